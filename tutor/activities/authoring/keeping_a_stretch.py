"""Keeping a stretch of a game as a play-through: which decisions, what is said before each, and where."""

import re
from collections.abc import Mapping
from pathlib import Path

from engines.core.facts import Problem, Unreadable
from engines.core.parsing.values import fold, slug
from engines.core.play.table import has_choice
from engines.core.referee.analysis import mistakes
from engines.core.referee.story import Story
from engines.text.catalogue import complaint, move_name, say
from tutor.activities.activity import Quit, Script, ask
from tutor.activities.analysis.findings import Findings
from tutor.activities.authoring.files import ask_for_file, unused_name
from tutor.activities.commands import command_in
from tutor.activities.views.elements import GAP, Columns, Note, Tone
from tutor.content.saving.play_throughs import Excerpt, save_play_through


class StretchKeeper:
    """The findings must be weighed. `decisions` are the places, in the record, of the moves that could be asked."""

    def __init__(self, findings: Findings, seat: int) -> None:
        self.record = findings.record
        report = self.record.replay(watched=[seat])
        self.story = Story(report, self.record.lines, seat)
        self.accepted = report.accepted
        self.decisions = [
            at
            for at, table in report.tables_before.items()
            if at < self.accepted and table.known_position(seat) and has_choice(table, seat)
        ]
        self.mistakes = {found.moment.at for found in mistakes(findings.weighings) if found.moment.is_written}

    def numbered(self, written: str) -> tuple[int, int]:
        """From "3-8", the stretch that holds the third decision to the eighth. Nothing stands for the whole game."""
        count = len(self.decisions)
        found = re.fullmatch(r"(\d{1,6})(?:\s*(?:-|to|到|至)\s*(\d{1,6}))?", fold(written) or f"1-{count}")
        if not found or not 1 <= int(found[1]) <= int(found[2] or found[1]) <= count:
            raise Unreadable("through.new.no-such-stretch", text=written, count=count)
        first, last = int(found[1]), int(found[2] or found[1])
        # It opens just after the decision before, and ends just before the next.
        opens = self.decisions[first - 2] + 1 if first > 1 else 0
        return opens, self.decisions[last] if last < count else self.accepted

    def ask_which(self) -> Script[tuple[int, int]]:
        yield Note(say("through.new.decisions"))
        rows = [
            [str(number), self._move_at(at), say("through.new.mistake") if at in self.mistakes else ""]
            for number, at in enumerate(self.decisions, 1)
        ]
        yield Columns(rows)
        while True:
            try:
                return self.numbered((yield from _ask_unless_quit(say("through.new.which"))))
            except Problem as problem:
                yield Note(complaint(problem))

    def _move_at(self, at: int) -> str:
        return move_name(self.record.lines[at].move, self.record.game)

    def keep(
        self, first: int, end: int, texts: Mapping[str, str], file: str | None, is_an_interview: bool = True
    ) -> Script[str]:
        """Returns the file's name. Raises `Problem` for a stretch with nothing to ask, and `Fault`."""
        asked = [at for at in self.decisions if first <= at < end]
        if not asked:
            raise Problem("through.new.nothing-to-ask")
        title = texts.get("title") or ""
        narration = {}
        if is_an_interview:
            yield GAP
            title = title or (yield from _ask_unless_quit(say("app.new.title")))
            narration = yield from self._ask_for_narration(asked)
        title = title or say("through.untitled")
        if not file:
            file = (yield from ask_for_file(unused_name(title))) if is_an_interview else unused_name(title)
        excerpt = Excerpt(self.record, self.story, first, min(end, self.accepted), asked, self.mistakes, narration)
        save_play_through(file, excerpt, slug(Path(file).stem), {**texts, "title": title})
        return file

    def _ask_for_narration(self, asked: list[int]) -> Script[dict[int, str]]:
        yield Note(say("through.new.narration"), Tone.QUIET)
        narration = {}
        for at in asked:
            line = yield from _ask_unless_quit(say("through.new.before", move=self._move_at(at)))
            if command_in(line, ("done",)) == ("done", ""):
                break
            narration[at] = line
        return narration


def _ask_unless_quit(label: str) -> Script[str]:
    line = yield from ask(label)
    if command_in(line, ("quit",)) == ("quit", ""):
        raise Quit
    return line
