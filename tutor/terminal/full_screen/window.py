"""The prompt_toolkit application round a frame: it draws lines, and passes on keys, pastes and clicks."""

import asyncio
import os
import signal
from collections.abc import Callable, Coroutine, Iterable
from typing import TYPE_CHECKING, Any, Protocol

from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.key_binding.bindings.mouse import load_mouse_bindings, typical_mouse_events
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.mouse_events import MouseEvent, MouseEventType
from prompt_toolkit.output import ColorDepth

from tutor.activities.activity import Quit
from tutor.terminal.full_screen.clicks import Clicks, Picture
from tutor.terminal.full_screen.pieces import Line, Target
from tutor.terminal.output import narrowed
from tutor.terminal.pasting import pasted_lines

if TYPE_CHECKING:
    from prompt_toolkit.key_binding.key_bindings import NotImplementedOrNone

_ALWAYS = ("left", "right", "up", "down", "pageup", "pagedown", "tab", "s-tab", "escape", "c-c", "c-d")
# These are keys of their own only while nothing has been typed.
_BEFORE_TYPING = (" ", "?", "+", "-")
_WHEEL = {MouseEventType.SCROLL_UP: -1, MouseEventType.SCROLL_DOWN: 1}
_ROWS_BELOW = 2
# Any wait at all lets the event loop read the keyboard.
_AN_INSTANT = 0.001


class Client(Protocol):
    """`moment` changes whenever the same Enter or click would come to mean something else."""

    moment: int

    def lines(self, width: int, height: int) -> list[Line]: ...

    def label(self) -> str: ...

    def keys(self) -> str: ...

    def press(self, key: str) -> None: ...

    def enter(self, typed: str) -> None: ...

    def click(self, target: Target) -> None: ...

    def scroll(self, step: int) -> None: ...

    def refuse_paste(self, lines: int) -> None: ...


def _is_unlisted(report: str) -> bool:
    """prompt_toolkit raises on an old-style mouse report that it does not list, such as a click with Ctrl held."""
    return report.startswith("\x1b[M") and ord(report[3]) not in typical_mouse_events


class TableWindow:
    def __init__(self, client: Client, ticks: bool) -> None:
        """With `ticks` it is redrawn as time passes, for a clock."""
        # Nothing here needs the cursor's position, and asking for it stalls a terminal that does not reply.
        os.environ.setdefault("PROMPT_TOOLKIT_NO_CPR", "1")
        self.client = client
        self.typed = Buffer(multiline=False)
        self._clicks = Clicks()
        self._keys = self._bindings()
        typing = BufferControl(self.typed, [BeforeInput(lambda: narrowed(f"{client.label()} › "))])
        rows = [
            Window(FormattedTextControl(self._fragments)),
            Window(typing, height=1),
            Window(FormattedTextControl(lambda: narrowed(client.keys())), height=1),
        ]
        self.app: Application[None] = Application(
            Layout(HSplit(rows), typing),
            key_bindings=self._keys,
            full_screen=True,
            mouse_support=True,
            color_depth=ColorDepth.DEPTH_1_BIT if os.environ.get("NO_COLOR") else ColorDepth.DEPTH_4_BIT,
            refresh_interval=0.5 if ticks else None,
            after_render=self._take_the_mouse,
        )
        self.app.ttimeoutlen = 0.05

    @property
    def size(self) -> tuple[int, int]:
        rows, columns = self.app.output.get_size()
        # The last column is left alone, since some terminals wrap when it is written to.
        return max(columns - 1, 20), max(rows - _ROWS_BELOW, 1)

    @property
    def is_up_to_date(self) -> bool:
        """False for input that arrives before what it would answer has been drawn."""
        return self._clicks.drawn is not None and self._clicks.drawn.moment == self.client.moment

    async def catch_up(self) -> None:
        """Takes the keys that were pressed while the program was busy, so that they do not answer what comes next."""
        await asyncio.sleep(_AN_INSTANT)

    def _picture(self) -> Picture:
        size = self.size
        rows = max(self.app.output.get_size().rows - _ROWS_BELOW, 0)
        return Picture(self.client.lines(*size)[:rows], size, self.client.moment)

    def _fragments(self) -> StyleAndTextTuples:
        picture = self._picture()
        self._clicks.note_drawn(picture)
        fragments: StyleAndTextTuples = []
        for line in picture.lines:
            fragments += [(piece.style, narrowed(piece.text)) for piece in line]
            fragments.append(("", "\n"))
        return fragments[:-1]

    def _take_the_mouse(self, app: Application[None]) -> None:
        """prompt_toolkit's own windows would move a click on blank space to the nearest text."""
        rows, columns = app.output.get_size()
        app.renderer.mouse_handlers.set_mouse_handler_for_range(0, columns, 0, rows, self._mouse)

    def _mouse(self, event: MouseEvent) -> "NotImplementedOrNone":
        if event.event_type is MouseEventType.MOUSE_MOVE:
            self._clicks.move_to(event.position)
            # Nothing needs to be redrawn.
            return NotImplemented
        target = self._clicks.button(event, self._picture())
        if target:
            self.client.click(target)
        elif event.event_type in _WHEEL:
            self.client.scroll(_WHEEL[event.event_type])
        return None

    def _pressing(self, key: str) -> Callable[[KeyPressEvent], None]:
        return lambda event: self.client.press(key)

    def take_keys(self, keys: Iterable[str], when: Callable[[], bool]) -> None:
        """More keys for the client, which at other times are for typing."""
        for key in keys:
            self._keys.add(key, filter=Condition(when), eager=True)(self._pressing(key))

    def _bindings(self) -> KeyBindings:
        bindings = KeyBindings()
        is_empty = Condition(lambda: not self.typed.text)
        [usual_mouse] = load_mouse_bindings().get_bindings_for_keys((Keys.Vt100MouseEvent,))

        for key in _ALWAYS:
            bindings.add(key, filter=is_empty if key in ("left", "right") else True, eager=True)(self._pressing(key))
        for key in _BEFORE_TYPING:
            bindings.add(key, filter=is_empty)(self._pressing(key))

        @bindings.add("enter")
        def enter(event: KeyPressEvent) -> None:
            self.client.enter(self.typed.text.strip())

        @bindings.add(Keys.BracketedPaste)
        def paste(event: KeyPressEvent) -> None:
            lines = pasted_lines(event.data)
            if len(lines) > 1:
                self.client.refuse_paste(len(lines))
            else:
                self.typed.insert_text("".join(lines))

        @bindings.add("c-z")
        def suspend(event: KeyPressEvent) -> None:
            event.app.suspend_to_background()

        @bindings.add(Keys.Vt100MouseEvent)
        def mouse(event: KeyPressEvent) -> "NotImplementedOrNone":
            return NotImplemented if _is_unlisted(event.data) else usual_mouse.handler(event)

        return bindings

    def run(self, alongside: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """A fault in `alongside` or in a key's handler is raised once the terminal has been restored."""

        async def guarded() -> None:
            try:
                await alongside()
            except Exception as error:
                self.close(error)

        def start() -> None:
            loop = asyncio.get_running_loop()
            loop.set_exception_handler(lambda _, context: self.close(context.get("exception")))
            if os.name == "posix":
                loop.add_signal_handler(signal.SIGTERM, self.close, Quit())
            self.app.create_background_task(guarded())

        self.app.run(pre_run=start, set_exception_handler=False)

    def close(self, error: BaseException | None = None) -> None:
        if not self.app.is_running or self.app.is_done:
            return
        if error:
            self.app.exit(exception=error)
        else:
            self.app.exit()
