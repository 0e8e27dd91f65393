"""Going on with a match as its file, or the history, left it."""

import os
from contextlib import suppress
from typing import Any, NamedTuple

from engines import game_named, load_game
from engines.core.advice.strategy import Level
from engines.core.facts import Problem, Unreadable
from engines.core.game import Game
from engines.core.play.match import Match
from engines.core.play.table import Table
from engines.text.catalogue import say
from tutor.activities.activity import Script, Working
from tutor.activities.games.keeping import Keeper, so_far
from tutor.activities.games.match import MatchPlay
from tutor.activities.games.play import Play, Wishes, seat_named
from tutor.activities.learner import Learner
from tutor.activities.options import seed_or_new
from tutor.activities.progress.past_games import games_of, number_named, pick_game
from tutor.activities.views.elements import Elements, Note, Tone
from tutor.content.faults import Fault, Place
from tutor.content.files import Reader
from tutor.content.items.records import Record
from tutor.content.limits import FILE_BYTES
from tutor.content.saving import disk, seals
from tutor.content.saving.games import GameFile
from tutor.progress.history import file_of


class Resumed(NamedTuple):
    """`number` is the game's in the history, if it was picked from there."""

    file: str
    number: int | None
    held: bytes | None
    hands: list[Record]


class ResumedPlay(Play):
    """`source` is a file or a number. With neither, or with a game's name, an unfinished game is picked."""

    def __init__(self, learner: Learner, source: str, game: Game[Any] | None, wishes: Wishes) -> None:
        super().__init__(learner, wishes)
        self.source = source
        self.game = game

    def _sit_down(self) -> Script[MatchPlay]:
        wishes = self.wishes
        resumed = yield from _find_match(self.learner, self.source, self.game)
        *before, last = resumed.hands
        work = Working(say("waiting.reading"))
        yield work
        earlier = [table_of(hand) for hand in work.through(before, len(before))]
        table = table_of(last, wishes.seed)
        seat = seat_named("seat", wishes.seat, last.game, last.names) or last.seat or 1
        level = wishes.level or Level(last.level or Level.NORMAL)
        length = max(wishes.hands or last.match or 1, len(resumed.hands))
        focus = self._focus(last.game, table.setup, seat, level)
        playing = self._playing(last.game, Match(length, self._runner(table, seat, level), earlier))
        yield from _keep_going(playing.keeper, resumed, wishes.save)
        match = MatchPlay(playing, self.is_at_a_glance, focus=focus)
        is_in_the_history = resumed.number is not None or playing.keeper.entry.number is not None
        match.is_taken_up_again = is_in_the_history and seat == last.seat
        return match


def _find_match(learner: Learner, written: str, game: Game[Any] | None) -> Script[Resumed]:
    if game_named(written) and not os.path.exists(written):
        game = game or load_game(written)
        written = ""
    if written:
        number = number_named(written)
    else:
        number = yield from _pick_unfinished(learner, game)
    file = written if number is None else file_of(number)
    # Taken first, so that a change made while the file is being read counts as someone else's.
    held = disk.contents(file) if os.path.isfile(file) and os.path.getsize(file) <= FILE_BYTES else None
    if seals.EXAM_HANDS.is_on(held or b""):
        raise Unreadable("history.exam-is-over")
    return Resumed(file, number, held, read_match(file, game))


def _pick_unfinished(learner: Learner, game: Game[Any] | None) -> Script[int]:
    unfinished = (past for past in games_of(game.id if game else None, learner.warn) if past.can_go_on)
    picked = yield from pick_game(unfinished, "history.prompt.resume", learner.is_present)
    if picked is None:
        raise Unreadable("history.none-unfinished")
    return picked.game.number


def _keep_going(keeper: Keeper, resumed: Resumed, save: str | None) -> Elements:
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
            yield Note(say("save.kept", file=disk.keep_copy(file.name, resumed.held or b"")))
        keeper.save_to(file)
    elif match.seat and resumed.number is None and file.holds_only(match):
        keeper.file = file
    elif match.seat and resumed.number is None and not keeper.match.is_over:
        yield Note(say("save.game.file-is-left", file=file.name), Tone.QUIET)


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
        seed = seed_or_new(seed)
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
