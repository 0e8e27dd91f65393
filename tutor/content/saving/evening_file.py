"""An evening's file while the score is being kept. Another tutor, or an editor, may change it at any time."""

import codecs
import os
from collections.abc import Callable

from engines.core.facts import Problem, Unreadable
from engines.text.names import seated
from tutor.content.faults import Fault, Place
from tutor.content.files import context_at
from tutor.content.items.evenings import Evening
from tutor.content.saving import disk
from tutor.content.saving.evening_text import MARK, Change, EveningText, Renaming, new_text, read_evening_text
from tutor.content.saving.seals import encoded
from tutor.content.syntax.decoding import decode, read_text

# What someone wants done, put so that it can be done to the evening as it is by then. Raises `Problem`.
Edit = Callable[[EveningText], Change | Renaming]


class EveningFile:
    """`written` is the file as it was last seen, with the edits that could not be saved yet.

    `fault` says why the latest save failed. `copies` are the names under which the file has been kept as it was.
    `given_up` are unsaved changes that no longer fit what the file holds.
    """

    def __init__(self, written: EveningText, seen: bytes | None) -> None:
        self.name = written.file
        self.written = written
        self.fault: Fault | None = None
        self.copies: list[str] = []
        self.given_up: list[Change | Renaming] = []
        self._seen = seen
        self._unsaved: list[tuple[Edit, Change | Renaming]] = []
        self._needs_a_copy = seen is not None and _would_be_altered(written, seen)

    @classmethod
    def begun(cls, name: str, evening: Evening) -> "EveningFile":
        return cls(new_text(name, context_at(name), evening), None)

    @classmethod
    def opened(cls, name: str) -> "EveningFile":
        if not os.path.isfile(name):
            raise Fault(Place(name), Unreadable("app.score.not-an-evening"))
        # This refuses a file that is too large before any of it is read.
        read_text(name)
        seen = disk.contents(name) or b""
        return cls(read_evening_text(decode(seen, name), name, context_at(name)), seen)

    @property
    def evening(self) -> Evening:
        return self.written.evening

    def take_in_changes(self) -> None:
        """Raises `Fault` if what the file now holds cannot be gone on with. A file that is gone is written again."""
        now = disk.contents(self.name)
        if now is None or now == self._seen:
            self._seen = now
            return
        theirs = read_evening_text(decode(now, self.name), self.name, context_at(self.name))
        if theirs.evening.game is not self.evening.game:
            raise Fault(Place(self.name), Unreadable("app.score.other-evening"))
        waiting = self._unsaved
        self._unsaved = []
        self.written = theirs
        for edit, change in waiting:
            try:
                with seated(theirs.evening.seats_now.names):
                    self.written = self.written.after(edit(self.written))
            except Problem:
                self.given_up.append(change)
            else:
                self._unsaved.append((edit, change))
        self._seen = now
        self._needs_a_copy = _would_be_altered(theirs, now)

    def make(self, edit: Edit) -> Change | Renaming:
        """Raises `Problem`, and changes nothing, for an edit that cannot be made. One that cannot be saved waits."""
        while True:
            try:
                self.take_in_changes()
                change = edit(self.written)
                self._write(self.written.after(change))
            except disk.Changed:
                continue
            except Fault as fault:
                change = edit(self.written)
                self.written = self.written.after(change)
                self._unsaved.append((edit, change))
                self.fault = fault
            return change

    def save(self) -> None:
        """For a new evening, and for edits that are waiting."""
        while True:
            try:
                self.take_in_changes()
                self._write(self.written)
            except disk.Changed:
                continue
            except Fault as fault:
                self.fault = fault
            return

    def set_stake(self, stake: str) -> None:
        """Raises `Fault`."""
        self._write(self.written.with_stake(stake))

    def _write(self, written: EveningText) -> None:
        is_newly_rewritten = written.is_rewritten and not self.written.is_rewritten
        if self._seen is not None and (self._needs_a_copy or is_newly_rewritten):
            self.copies.append(disk.keep_copy(self.name, self._seen))
            self._needs_a_copy = False
        data = _saved_like(self._seen or b"", written.text)
        disk.replace(self.name, data, self._seen)
        self.written = written
        self.fault = None
        self._seen = data
        self._unsaved.clear()


def _saved_like(before: bytes, text: str) -> bytes:
    """In UTF-8, with the line endings and the byte order mark that the file had."""
    start = codecs.BOM_UTF8 if before.startswith(codecs.BOM_UTF8) else b""
    return start + encoded(text.replace("\n", "\r\n") if b"\r" in before else text)


def _would_be_altered(written: EveningText, seen: bytes) -> bool:
    """Is the file someone's own, or in a layout or an encoding that saving does not keep?"""
    return MARK.encode() not in seen or _saved_like(seen, written.text).rstrip() != seen.rstrip()
