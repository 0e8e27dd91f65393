"""Analysing a written game, or one from the history."""

import os
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from engines import game_named
from engines.core.facts import Unreadable
from engines.core.parsing.seats import read_seat
from engines.core.referee.analysis import Weighing
from engines.text.catalogue import say
from engines.text.names import seated
from tutor.activities.activity import Activity, Quit, Script, Working
from tutor.activities.analysis.findings import USUALLY_SHOWN, Findings
from tutor.activities.analysis.post_mortem import PostMortem
from tutor.activities.analysis.replay import Replay
from tutor.activities.games.match import play_on
from tutor.activities.learner import Learner
from tutor.activities.options import about_option
from tutor.activities.progress.past_games import games_of, number_named, pick_game
from tutor.activities.questions.mistakes import as_scenario
from tutor.activities.views.elements import GAP, Heading, Note, Tone, Trouble
from tutor.content.faults import Fault, Place
from tutor.content.items.records import Record
from tutor.content.saving import seals
from tutor.content.saving.games import records_in, was_played
from tutor.content.saving.scenarios import save_scenarios
from tutor.content.wording.phrases import game_name
from tutor.content.wording.pointers import pointer
from tutor.progress.history import file_of


class Wanted(NamedTuple):
    """`source` is a file, the number of a game in the history, a game's name, or nothing for any game."""

    source: str | None = None
    seat: str | None = None
    most: int = USUALLY_SHOWN
    save: str | None = None
    is_at_a_glance: bool = False


class Analysis(Activity[list[Findings]]):
    """A program gives `report_to`, which gets each hand. Nothing is then asked or shown but trouble."""

    def __init__(self, learner: Learner, wanted: Wanted, report_to: Callable[[Findings], None] | None = None) -> None:
        super().__init__(learner)
        self.wanted = wanted
        self.report_to = report_to
        self._was_stopped = False

    def script(self) -> Script[list[Findings]]:
        try:
            records = yield from self._records()
        except Quit:
            return []
        hands = []
        with suppress(Quit):
            for number, record in enumerate(records, 1):
                hands.append((yield from self._analyse(record, number, len(records))))
                if self._was_stopped:
                    break
        if self.wanted.save:
            outcome = _save(self.wanted.save, [mistake for hand in hands for mistake in hand.costliest])
            if not self.report_to:
                yield Note(outcome)
        return hands

    def _analyse(self, record: Record, number: int, count: int) -> Script[Findings]:
        with seated(record.names):
            hand = yield from self._weigh(record)
            if self.report_to:
                self.report_to(hand)
            else:
                yield from self._go_over(hand, number, count)
            if hand.report.foul:
                yield Trouble(hand.foul_in_words())
        return hand

    def _records(self) -> Script[list[Record]]:
        source = self.wanted.source
        if source is None or (game_named(source) and not os.path.exists(source)):
            return (yield from self._records_from_the_history(game_named(source or "")))
        number = number_named(source)
        file = source if number is None else file_of(number)
        records = records_in(file)
        if not records:
            raise Fault(Place(file), Unreadable("app.analyse.not-a-record"))
        return records

    def _records_from_the_history(self, game: str | None) -> Script[list[Record]]:
        """Unless a game is picked by its number, only the hand that was played last."""
        may_ask = self.learner.is_present and not self.report_to
        picked = yield from pick_game(games_of(game, self.learner.warn), "history.prompt.analyse", may_ask)
        if picked is None:
            raise Unreadable("app.analyse.no-game")
        played = list(filter(was_played, picked.game.hands)) or picked.game.hands
        return played if picked.is_named else played[-1:]

    def _weigh(self, record: Record) -> Script[Findings]:
        players = record.setup.players
        with about_option("seat"):
            seat = read_seat(self.wanted.seat, record.game.id, players) if self.wanted.seat else record.seat
        yield Working(say("waiting.reading"))
        findings = Findings(record, seat, self.wanted.most)
        yield from findings.weigh_the_rest()
        return findings

    def _go_over(self, hand: Findings, number: int, count: int) -> Script[None]:
        yield Heading(game_name(hand.record.game.id), say("app.analyse.name"))
        yield from hand.show_summary()
        if hand.seat:
            hand.keep_for_review(self.learner)
        if self.wanted.is_at_a_glance:
            yield from self._replay(hand, number, count)
        else:
            post_mortem = PostMortem(self.learner, hand)
            yield from post_mortem.script()
            self._was_stopped = post_mortem.was_stopped
        if hand.costliest:
            yield GAP
            yield Note(pointer("app.analyse.after") if hand.seat else say("app.analyse.all-seats"), Tone.QUIET)

    def _replay(self, hand: Findings, number: int, count: int) -> Script[None]:
        name = say(f"{hand.record.game.id}.short-name")
        if count > 1:
            name = say("screen.hand-of", name=name, number=number, count=count)
        way_out = say("replay.prompt.next-hand" if number < count else "replay.prompt.leave")
        try:
            goes_on = yield from Replay(self.learner, hand, play_on, name, way_out).script()
        except Quit:
            goes_on = False
        self._was_stopped = not goes_on


def _save(file: str, found: list[Weighing]) -> str:
    if not found:
        return say("app.not-saved")
    scenarios = list(map(as_scenario, found))
    for number, scenario in enumerate(scenarios, 1):
        scenario.texts = {"title": {"": say("app.analyse.title", number=number)}}
    save_scenarios(file, scenarios, seals.MISTAKES)
    return say("app.saved", file=file)
