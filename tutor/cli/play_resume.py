"""tutor play --resume: a match as its file left it."""

from typing import Any

from engines.core.facts import Problem, Unreadable
from engines.core.game import Game
from engines.core.table import Table
from tutor.cli import base
from tutor.content.faults import Fault, Place
from tutor.content.files import Reader
from tutor.content.records import Record


def read_match(file: str, game: Game[Any] | None) -> list[Record]:
    """The file's first record and, if that is a hand of a match, those that follow it."""
    records: list[Record] = []
    for item in Reader().items([file]):
        if isinstance(item, Fault):
            raise item
        first = records[0] if records else item
        if not isinstance(item, Record) or not isinstance(first, Record) or game not in (None, item.game):
            break
        if (item.game, item.setup.players) != (first.game, first.setup.players):
            raise Fault(item.place, Unreadable("app.play.other-match"))
        records.append(item)
        if not first.match:
            break
    if not records:
        raise Fault(Place(file), Unreadable("app.play.not-a-record"))
    return records


def table_of(record: Record, seed: int | None = None) -> Table[Any]:
    """`seed` deals the cards that a half-remembered record leaves unknown."""
    if record.setup.start is not None and record.setup.dealt_after is None:
        seed = base.new_seed() if seed is None else seed
    elif seed is not None:
        raise Unreadable("app.play.resume-fixes-the-deal")
    report = record.replay()
    if not report.table.finished or record.setup.start is not None:
        # The steps after the last line are for the learner to take.
        report = record.replay(to_the_end=False)
    if report.foul:
        raise Fault(
            record.places[report.foul.at], Problem("app.play.record-has-foul", why=report.reasons[0]), record.game
        )
    try:
        return report.table.playable(record.lines, len(record.lines) if seed is None else seed)
    except Problem as problem:
        raise Fault(record.place, problem, record.game) from None
