"""Reading what the learner types: with completion on a terminal, and a line at a time from a pipe."""

import os
import sys
from collections import deque
from collections.abc import Iterable
from typing import TYPE_CHECKING

from engines.text.catalogue import say
from engines.text.safety import harmless
from tutor.activities.activity import Quit
from tutor.content.syntax.decoding import text_from
from tutor.terminal.output import fitted, is_plain
from tutor.terminal.pasting import ends_its_line, pasted_lines
from tutor.terminal.screen import Screen

if TYPE_CHECKING:
    from prompt_toolkit import PromptSession
    from prompt_toolkit.key_binding import KeyPressEvent

_LONGEST_LINE = 10_000


class Prompt:
    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.interactive = bool(sys.stdin and sys.stdin.isatty())
        self._session: PromptSession[str] | None = None
        # Answers that came before their questions, and the last line of a paste if it has no ending.
        self._waiting: deque[str] = deque()
        self._unfinished = ""
        # FORCE_COLOR makes rich take a pipe for a terminal, but a line cannot be edited there.
        self._editable = self.interactive and sys.stdout.isatty() and screen.console.is_terminal and not is_plain()
        if self._editable:
            screen.pause = self._pause

    def _pause(self) -> None:
        """Whatever is typed here, such as `quit`, is kept for the next prompt."""
        if not self._waiting:
            line = self._ask(say("app.prompt.more"), (), erase=True).strip()
            if line:
                self._waiting.appendleft(line)
        self.screen.unread = 0

    def read(self, label: str, words: Iterable[str] = ()) -> str:
        """Raises `Quit` at Ctrl-C, Ctrl-D or the end of the input."""
        self.screen.prompted()
        if self._waiting:
            line = self._waiting.popleft()
            self.screen.write(f"{label} › {harmless(line)}")
        else:
            line = self._ask(fitted(f"{label} › "), words)
        return line.strip()[:_LONGEST_LINE]

    def drop_waiting_lines(self) -> int:
        """How many there were. They must not answer a question that comes long after."""
        count = len(self._waiting) + bool(self._unfinished)
        self._waiting.clear()
        self._unfinished = ""
        return count

    def _ask(self, label: str, words: Iterable[str], erase: bool = False) -> str:
        try:
            if self._editable:
                return self._edit(label, words, erase)
            while True:
                line = self._read_line(label)
                if line is not None:
                    return line
                self.screen.write(say("screen.undecodable"))
        except (EOFError, KeyboardInterrupt):
            raise Quit from None

    def _edit(self, label: str, words: Iterable[str], erase: bool) -> str:
        from prompt_toolkit.completion import WordCompleter

        self._session = self._session or self._new_session()
        self._session.app.erase_when_done = erase
        completer = WordCompleter(list(dict.fromkeys(words)), ignore_case=True, WORD=True)
        begun = self._unfinished
        self._unfinished = ""
        return self._session.prompt(label, completer=completer, default=begun)

    def _new_session(self) -> "PromptSession[str]":
        from prompt_toolkit import PromptSession
        from prompt_toolkit.key_binding import KeyBindings
        from prompt_toolkit.keys import Keys
        from prompt_toolkit.shortcuts import CompleteStyle

        # Nothing here needs the cursor's position, and asking for it stalls a terminal that does not reply.
        os.environ.setdefault("PROMPT_TOOLKIT_NO_CPR", "1")
        bindings = KeyBindings()
        bindings.add(Keys.BracketedPaste)(self._paste)
        # Unlike `enable_suspend`, this does not type a control character where nothing can be suspended.
        bindings.add("c-z")(lambda event: event.app.suspend_to_background())
        # Completions are listed on Tab, as a shell does: a menu would push the cards off a small screen.
        return PromptSession(
            complete_style=CompleteStyle.READLINE_LIKE, complete_while_typing=False, key_bindings=bindings
        )

    def _paste(self, event: "KeyPressEvent") -> None:
        """One line waits for Enter. Several are an answer each, as from a pipe."""
        buffer = event.current_buffer
        first, *others = pasted_lines(event.data) or [""]
        buffer.insert_text(first)
        if not others:
            return
        unended = "" if ends_its_line(event.data) else others.pop()
        self._unfinished = unended + buffer.delete(len(buffer.text))
        self._waiting.extend(others)
        buffer.validate_and_handle()

    def _read_line(self, label: str) -> str | None:
        """None if the line is not text."""
        sys.stdout.write(label)
        sys.stdout.flush()
        data = b""
        try:
            data = sys.stdin.buffer.readline() if sys.stdin else b""
        finally:
            line = text_from(data)
            if not (self.interactive and sys.stdout.isatty() and data):
                sys.stdout.write(harmless((line or "").strip()) + "\n")
        if not data:
            raise EOFError
        return line
