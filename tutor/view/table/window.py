"""The prompt_toolkit application round a frame: it draws lines, and passes on keys and clicks."""

import asyncio
import os
import signal
from collections.abc import Callable, Coroutine
from typing import Any, Protocol

from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.mouse_events import MouseEvent, MouseEventType
from prompt_toolkit.output import ColorDepth

from tutor.view.prompt import Quit
from tutor.view.table.pieces import Line, Target
from tutor.view.terminal import narrowed

_ALWAYS = ("left", "right", "up", "down", "pageup", "pagedown", "tab", "s-tab", "escape", "c-c", "c-d")
# These are keys of their own only while nothing has been typed.
_BEFORE_TYPING = (" ", "?", "+", "-")
_ROWS_BELOW = 2


class Client(Protocol):
    def lines(self, width: int, height: int) -> list[Line]: ...

    def label(self) -> str: ...

    def keys(self) -> str: ...

    def press(self, key: str) -> None: ...

    def enter(self, typed: str) -> None: ...

    def click(self, target: Target) -> None: ...


class TableWindow:
    def __init__(self, client: Client, ticks: bool) -> None:
        """With `ticks` it is redrawn as time passes, for a clock."""
        # Nothing here needs the cursor's position, and asking for it stalls a terminal that does not reply.
        os.environ.setdefault("PROMPT_TOOLKIT_NO_CPR", "1")
        self.client, self.typed = client, Buffer(multiline=False)
        typing = BufferControl(self.typed, [BeforeInput(lambda: narrowed(f"{client.label()} › "))])
        rows = [
            Window(FormattedTextControl(self._fragments)),
            Window(typing, height=1),
            Window(FormattedTextControl(lambda: narrowed(client.keys())), height=1),
        ]
        self.app: Application[None] = Application(
            Layout(HSplit(rows), typing),
            key_bindings=self._bindings(),
            full_screen=True,
            mouse_support=True,
            color_depth=ColorDepth.DEPTH_1_BIT if os.environ.get("NO_COLOR") else ColorDepth.DEPTH_4_BIT,
            refresh_interval=0.5 if ticks else None,
        )
        self.app.ttimeoutlen = 0.05

    @property
    def size(self) -> tuple[int, int]:
        rows, columns = self.app.output.get_size()
        # The last column is left alone, since some terminals wrap when it is written to.
        return max(columns - 1, 20), max(rows - _ROWS_BELOW, 1)

    def _fragments(self) -> StyleAndTextTuples:
        fragments: StyleAndTextTuples = []
        for line in self.client.lines(*self.size):
            for text, style, target in line:
                fragments.append((style, narrowed(text), self._clicker(target)) if target else (style, narrowed(text)))
            fragments.append(("", "\n"))
        return fragments[:-1]

    def _clicker(self, target: Target) -> Callable[[MouseEvent], None]:
        def clicked(event: MouseEvent) -> None:
            if event.event_type is MouseEventType.MOUSE_UP:
                self.client.click(target)

        return clicked

    def _bindings(self) -> KeyBindings:
        bindings, is_empty = KeyBindings(), Condition(lambda: not self.typed.text)

        def pressing(key: str) -> Callable[[KeyPressEvent], None]:
            return lambda event: self.client.press(key)

        for key in _ALWAYS:
            bindings.add(key, filter=is_empty if key in ("left", "right") else True, eager=True)(pressing(key))
        for key in _BEFORE_TYPING:
            bindings.add(key, filter=is_empty)(pressing(key))

        @bindings.add("enter")
        def enter(event: KeyPressEvent) -> None:
            self.client.enter(self.typed.text.strip())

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
