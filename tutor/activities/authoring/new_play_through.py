"""Writing a play-through: from a game that is played for it now, or from one that is on record."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from engines import load_game
from engines.core.advice.strategy import Level
from engines.core.exercises.aids import Aids
from engines.core.facts import Problem, Unreadable
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.core.parsing.seats import read_seat
from engines.core.parts import Part
from engines.core.play.match import Match
from engines.core.play.runner import Runner
from engines.core.play.state import Setup
from engines.text.catalogue import say, sentences
from engines.text.names import seated
from tutor.activities.activity import Activity, BrokenOff, Quit, Script, Working
from tutor.activities.analysis.findings import Findings
from tutor.activities.authoring.keeping_a_stretch import StretchKeeper
from tutor.activities.choosing import choose_game
from tutor.activities.games.match import MatchPlay
from tutor.activities.games.playing import Playing
from tutor.activities.learner import Learner
from tutor.activities.options import about_option, seed_or_new
from tutor.activities.progress.past_games import number_named
from tutor.activities.views.elements import GAP, Note
from tutor.content.faults import Fault, Place
from tutor.content.items.records import Record
from tutor.content.saving.games import records_in, was_played
from tutor.content.saving.writing import as_argument
from tutor.progress.history import file_of


class StoryDraft(NamedTuple):
    """What the options give. `record` is a file or a number in the history. With none, a game is played."""

    game: str | None
    house_of: Callable[[Game[Any]], HouseRules]
    texts: Mapping[str, str]
    file: str | None = None
    record: str | None = None
    seed: int | None = None
    seat: str | None = None
    decisions: str | None = None


class NewPlayThrough(Activity[bool]):
    """Its result is whether a file was written."""

    def __init__(self, learner: Learner, draft: StoryDraft) -> None:
        super().__init__(learner)
        self.draft = draft

    def script(self) -> Script[bool]:
        try:
            record = _on_record(self.draft.record) if self.draft.record else (yield from self._play())
            with seated(record.names):
                file = yield from self._keep(record)
        except Quit:
            yield Note(say("app.not-saved"))
            return False
        yield Note(say("app.new.saved", file=as_argument(file)))
        return True

    def _seat(self, game: Game[Any], players: int) -> int | None:
        with about_option("seat"):
            return read_seat(self.draft.seat, game.id, players) if self.draft.seat else None

    def _play(self) -> Script[Record]:
        draft = self.draft
        game = load_game(draft.game or (yield from choose_game(say("app.new.which-game"))))
        game.require(Part.PLAY, Part.ADVICE)
        seat = self._seat(game, game.usual_players) or 1
        table = game.table(Setup(draft.house_of(game), game.usual_players, seed_or_new(draft.seed)))
        playing = Playing(self.learner, game, Match(1, Runner(table, seat, Level.NORMAL, decoys=0.0)), Aids.ALL)
        greeting = say("through.new.play")
        hand = MatchPlay(playing, self.learner.has_table_screen, greeting)
        hand.counts_as_progress = False
        yield Note(sentences([greeting, say(f"{game.id}.how.play")]))
        try:
            yield from hand.script()
        except BrokenOff:
            raise
        except Quit:
            yield GAP
        table = playing.table
        places = [Place("")] * len(table.lines)
        return Record(game, table.setup, table.lines, places, Place(""), seat, unfinished=not table.finished)

    def _keep(self, record: Record) -> Script[str]:
        draft = self.draft
        seat = self._seat(record.game, record.setup.players) or record.seat
        if seat is None:
            raise Unreadable("through.new.which-seat")
        yield Working(say("waiting.reading"))
        findings = Findings(record, seat)
        yield from findings.weigh_the_rest()
        keeper = StretchKeeper(findings, seat)
        if not keeper.decisions:
            raise Problem("through.new.nothing-to-ask")
        if draft.decisions is None:
            first, end = yield from keeper.ask_which()
        else:
            with about_option("decisions"):
                first, end = keeper.numbered(draft.decisions)
        return (yield from keeper.keep(first, end, draft.texts, draft.file, is_an_interview=draft.decisions is None))


def _on_record(source: str) -> Record:
    """Of a match, the hand that was played last."""
    number = number_named(source)
    file = source if number is None else file_of(number)
    records = list(filter(was_played, records_in(file)))
    if not records:
        raise Fault(Place(file), Unreadable("app.analyse.not-a-record"))
    return records[-1]
