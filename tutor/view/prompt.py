"""Reading what the learner types: with completion on a terminal, and a line at a time from a pipe."""

import os
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING

from engines.text.catalogue import say
from engines.text.safety import harmless
from tutor.view.screen import Screen
from tutor.view.terminal import fitted, is_plain

if TYPE_CHECKING:
    from prompt_toolkit import PromptSession

_LONGEST_LINE = 10_000


class Quit(Exception):
    """The learner asked to stop, pressed Ctrl-C or Ctrl-D, or the input ended."""


class Prompt:
    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.interactive = bool(sys.stdin and sys.stdin.isatty())
        self._session: PromptSession[str] | None = None
        self._typed_ahead = ""
        # FORCE_COLOR makes rich take a pipe for a terminal, but a line cannot be edited there.
        self._editable = self.interactive and sys.stdout.isatty() and screen.console.is_terminal and not is_plain()
        if self._editable:
            screen.pause = self._pause

    def _pause(self) -> None:
        """Whatever is typed here, such as `quit`, is kept for the next prompt."""
        self._typed_ahead = self._typed_ahead or self._ask(say("app.prompt.more"), (), erase=True).strip()
        self.screen.unread = 0

    def read(self, label: str, words: Iterable[str] = ()) -> str:
        self.screen.prompted()
        line, self._typed_ahead = self._typed_ahead, ""
        if line:
            self.screen.write(f"{label} › {harmless(line)}")
        return (line or self._ask(fitted(f"{label} › "), words).strip())[:_LONGEST_LINE]

    def _ask(self, label: str, words: Iterable[str], erase: bool = False) -> str:
        try:
            if self._editable:
                return self._edit(label, words, erase)
            return self._read_line(label)
        except (EOFError, KeyboardInterrupt):
            raise Quit from None

    def _edit(self, label: str, words: Iterable[str], erase: bool) -> str:
        from prompt_toolkit import PromptSession
        from prompt_toolkit.completion import WordCompleter
        from prompt_toolkit.shortcuts import CompleteStyle

        # Nothing here needs the cursor's position, and asking for it stalls a terminal that does not reply.
        os.environ.setdefault("PROMPT_TOOLKIT_NO_CPR", "1")
        # Completions are listed on Tab, as a shell does: a menu would push the cards off a small screen.
        self._session = self._session or PromptSession(
            complete_style=CompleteStyle.READLINE_LIKE, complete_while_typing=False
        )
        self._session.app.erase_when_done = erase
        return self._session.prompt(
            label, completer=WordCompleter(list(dict.fromkeys(words)), ignore_case=True, WORD=True)
        )

    def _read_line(self, label: str) -> str:
        sys.stdout.write(label)
        sys.stdout.flush()
        data = b""
        try:
            data = sys.stdin.buffer.readline() if sys.stdin else b""
        finally:
            line = _decoded(data).strip()
            if not (self.interactive and sys.stdout.isatty() and data):
                sys.stdout.write(harmless(line) + "\n")
        if not data:
            raise EOFError
        return line


def _decoded(data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("gb18030", errors="replace")
