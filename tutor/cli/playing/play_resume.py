"""tutor play --resume: a match as its file, or the history, left it."""

import os
from contextlib import suppress
from typing import Any, NamedTuple

from engines import game_named, load_game
from engines.core.facts import Problem, Unreadable
from engines.core.game import Game
from engines.core.play.table import Table
from engines.text.catalogue import say
from tutor.activities.games.keeping import Keeper, so_far
from tutor.activities.games.past_games import games_of, number_named, pick_game
from tutor.activities.questions.question import Learner
from tutor.cli import base
from tutor.content.faults import Fault, Place
from tutor.content.files import Reader
from tutor.content.items.records import Record
from tutor.content.limits import FILE_BYTES
from tutor.content.saving import disk, seals
from tutor.content.saving.games import GameFile
from tutor.progress.history import file_of
from tutor.terminal.screen import QUIET, Screen


class Resumed(NamedTuple):
    """`number` is the game's in the history, if it was picked from there."""

    file: str
    number: int | None
    held: bytes | None
    hands: list[Record]


def find_match(learner: Learner, written: str, game: Game[Any] | None) -> Resumed:
    """By its file or its number. With neither, or with a game's name, one of the unfinished games. Raises `Quit`."""
    if game_named(written) and not os.path.exists(written):
        game = game or load_game(written)
        written = ""
    number = number_named(written) if written else _picked(learner, game)
    file = written if number is None else file_of(number)
    # Taken first, so that a change made while the file is being read counts as someone else's.
    held = disk.contents(file) if os.path.isfile(file) and os.path.getsize(file) <= FILE_BYTES else None
    if seals.EXAM_HANDS.is_on(held or b""):
        raise Unreadable("history.exam-is-over")
    return Resumed(file, number, held, read_match(file, game))


def _picked(learner: Learner, game: Game[Any] | None) -> int:
    unfinished = (past for past in games_of(game.id if game else None) if past.can_go_on)
    past, _ = pick_game(learner, unfinished, "history.prompt.resume")
    if past is None:
        raise Unreadable("history.none-unfinished")
    return past.number


def keep_going(keeper: Keeper, resumed: Resumed, save: str | None, screen: Screen) -> None:
    """Say where the moves to come are saved. The resumed file gets them, unless that would lose something."""
    match = so_far(keeper.match)
    file = GameFile(resumed.file, resumed.held)
    with suppress(Fault):
        if match.seat and resumed.number is not None:
            keeper.entry.go_on_with(resumed.number, match)
        elif match.seat and resumed.held:
            keeper.entry.go_on_with_the_same(resumed.held, match)
    is_asked_for = save is not None and os.path.realpath(save) == os.path.realpath(resumed.file)
    if save and not (is_asked_for and file.was_saved_by_the_tutor):
        keeper.save_to(GameFile.for_a_new_game(save))
    elif save:
        if not file.holds_only(match):
            screen.write(say("save.kept", file=disk.keep_copy(file.name, resumed.held or b"")))
        keeper.save_to(file)
    elif match.seat and resumed.number is None and file.holds_only(match):
        keeper.file = file
    elif match.seat and resumed.number is None and not keeper.match.is_over:
        screen.write(say("save.game.file-is-left", file=file.name), QUIET)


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
