"""Telling the scorekeeper what became of the evening's file, and seeing that nothing typed is lost with it."""

from contextlib import suppress

from engines.text.catalogue import say, sentences
from engines.text.safety import harmless
from tutor.activities.activity import Script
from tutor.activities.views.elements import Elements, Note, Tone, Verbatim, warning
from tutor.content.faults import Fault
from tutor.content.saving.evening_file import EveningFile
from tutor.content.saving.writing import as_argument
from tutor.progress.unsaved import SpareCopy, left_from_before

_MOST_NAMED = 5


def _in_a_line(lines: str) -> str:
    return " ".join(lines.split()).removeprefix("- ")


class ScoreSaving:
    def __init__(self, file: EveningFile) -> None:
        self.file = file
        self._spare = SpareCopy(file.name)
        self._is_spare_kept = False
        self._earlier: str | None = None

    def mention_earlier_failures(self) -> Elements:
        for spare in left_from_before(self.file.name):
            yield warning(say("save.evening.left-over", file=self.file.name, spare=spare))

    def take_in_changes(self) -> Script[bool]:
        """True if the hands or the money have been changed from elsewhere. A fault is told of at the next save."""
        before = self.file.written
        with suppress(Fault):
            self.file.take_in_changes()
        yield from self._tell_what_was_given_up()
        was = before.evening
        now = self.file.evening
        if was is now or was.is_scored_like(now):
            return False
        yield Note(say("save.evening.changed", count=now.hand_count))
        # An editor that had the file open for a while saves it without what was entered meanwhile.
        lost = before.not_kept_in(self.file.written)
        for at in lost[:_MOST_NAMED]:
            yield Note(
                say("save.evening.hand-was", number=was.numbers[at], text=_in_a_line(before.hands[at])), indent=2
            )
        if lost:
            yield from self._keep_apart(before.text)
        return True

    def _keep_apart(self, text: str) -> Elements:
        spare = SpareCopy(self.file.name, is_only_earlier=True)
        with suppress(Fault):
            spare.keep(text)
            self._earlier = spare.name
            yield Note(say("save.kept", file=spare.name))

    def _tell_what_was_given_up(self) -> Elements:
        if self.file.given_up:
            # The spare copy is the only one that has them, so it is left, and later failures get another.
            self._spare = SpareCopy(self.file.name)
        while self.file.given_up:
            change = self.file.given_up.pop(0)
            yield warning(say("save.evening.given-up", text=_in_a_line(change.text)))

    def after_saving(self) -> Elements:
        yield from self._tell_what_was_given_up()
        while self.file.copies:
            yield Note(say("save.kept", file=self.file.copies.pop(0)), Tone.QUIET)
        self._is_spare_kept = False
        with suppress(Fault):
            if self.file.fault:
                self._spare.keep(self.file.written.text)
                self._is_spare_kept = True
            else:
                self._spare.drop()
        if self.file.fault:
            where = say("save.evening.spare", spare=self._spare.name) if self._is_spare_kept else ""
            text = sentences([str(self.file.fault), say("save.evening.will-retry"), where])
            yield warning(text)

    def close(self) -> Script[bool]:
        """One last try, and a word on where the evening is. True if its own file holds it."""
        if self._earlier:
            yield Note(say("save.evening.reminder", spare=self._earlier))
        if self.file.fault:
            self.file.save()
        if not self.file.fault:
            yield from self.after_saving()
            yield Note(say("app.score.saved", file=as_argument(self.file.name)), Tone.QUIET)
            return True
        yield Note(say("save.evening.unsaved", why=str(self.file.fault)))
        if self._is_spare_kept:
            yield Note(say("save.evening.spare", spare=self._spare.name))
        else:
            yield Note(say("save.evening.copy-this"))
            yield Verbatim(harmless(self.file.written.text))
        return False
