"""A match against bots, from the deal to the debrief."""

from abc import abstractmethod
from typing import Any, NamedTuple

from engines.core.advice.strategy import Level
from engines.core.exercises.focus import can_deal_for, require_possible
from engines.core.game import Game
from engines.core.parsing.seats import read_seat, require_seats
from engines.core.parts import Part
from engines.core.play.match import Match
from engines.core.play.runner import DECOYS, Runner
from engines.core.play.state import Setup
from engines.core.play.table import Table
from engines.text.catalogue import say, sentences
from engines.text.names import seated
from engines.text.words import vocabulary
from tutor.activities.activity import Activity, Quit, Script
from tutor.activities.analysis.post_mortem import offer_to_go_over
from tutor.activities.courses.mastery import aids_for, weakest
from tutor.activities.games.dealing import Focus, deal
from tutor.activities.games.debrief import debrief
from tutor.activities.games.match import MatchPlay
from tutor.activities.games.playing import Playing
from tutor.activities.learner import Learner
from tutor.activities.options import about_option
from tutor.activities.views.elements import GAP, Elements, Heading, Note, Tone, Trouble
from tutor.activities.views.verdicts import show_house
from tutor.content.saving.games import GameFile
from tutor.content.wording.phrases import game_name, rule_name
from tutor.content.wording.pointers import pointer

# The game's own limit is applied afterwards, with a message that names it.
MOST_SEATS = 99


class Wishes(NamedTuple):
    """What the options say. `seat` and `focus` are as they were written."""

    hands: int | None = None
    level: Level | None = None
    focus: str | None = None
    seed: int | None = None
    seat: str | None = None
    save: str | None = None
    is_watched: bool = False
    has_decoys: bool = True
    is_at_a_glance: bool = False


def seat_named(option: str, written: str | None, game: Game[Any], names: tuple[str, ...]) -> int | None:
    with about_option(option), seated(names):
        return None if written is None else read_seat(written, game.id, MOST_SEATS)


class Play(Activity[bool]):
    """Its result is False if a file that was asked for could not be kept up to date."""

    def __init__(self, learner: Learner, wishes: Wishes) -> None:
        super().__init__(learner)
        self.wishes = wishes
        self.is_at_a_glance = wishes.is_at_a_glance and not wishes.is_watched

    @abstractmethod
    def _sit_down(self) -> Script[MatchPlay]: ...

    def script(self) -> Script[bool]:
        try:
            match = yield from self._sit_down()
        except Quit:
            return True
        with match.as_the_learner_sees_it():
            yield from _show_introduction(match)
            try:
                yield from match.script()
            except (Quit, KeyboardInterrupt):
                yield GAP
                yield Note(say("app.play.stopped"))
            yield from _afterwards(match)
        keeper = match.playing.keeper
        return not (keeper.file_fault and keeper.is_file_asked_for)

    def _focus(self, game: Game[Any], setup: Setup, seat: int, level: Level) -> Focus | None:
        require_seats("seat", [seat], setup.players)
        written = self.wishes.focus
        if written is not None and vocabulary("value", ("none",)).get(written):
            return None
        if written is not None:
            with about_option("focus"):
                rule = game.read_rule(written)
                require_possible(game, setup, rule, seat)
            return Focus(rule, seat, level)
        # A seed stands for one deal, whoever asks for it.
        if self.wishes.seed is not None or self.wishes.is_watched:
            return None
        for rule in weakest(self.learner.store.memories(), _rules_played(game, setup)):
            if can_deal_for(game, setup, rule, seat):
                return Focus(rule, seat, level)
        return None

    def _runner(self, table: Table[Any], seat: int, level: Level) -> Runner:
        return Runner(table, None if self.wishes.is_watched else seat, level, DECOYS if self.wishes.has_decoys else 0.0)

    def _playing(self, game: Game[Any], match: Match) -> Playing:
        rules = _rules_played(game, match.runner.table.setup)
        return Playing(self.learner, game, match, self.learner.aids or aids_for(self.learner.store.memories(), rules))


class NewPlay(Play):
    def __init__(self, learner: Learner, game: Game[Any], setup: Setup, wishes: Wishes) -> None:
        super().__init__(learner, wishes)
        game.require(Part.PLAY, Part.ADVICE)
        self.game = game
        self.setup = setup

    def _sit_down(self) -> Script[MatchPlay]:
        game = self.game
        wishes = self.wishes
        file = GameFile.for_a_new_game(wishes.save) if wishes.save else None
        seat = seat_named("seat", wishes.seat, game, self.setup.names) or 1
        level = wishes.level or Level.NORMAL
        focus = self._focus(game, self.setup, seat, level)
        table = yield from deal(game, self.setup, focus)
        playing = self._playing(game, Match(wishes.hands or 1, self._runner(table, seat, level)))
        if file:
            playing.keeper.save_to(file)
        greeting = ""
        if focus and focus.rule not in game.focusing.too_rare:
            greeting = say("app.play.focus", name=rule_name(focus.rule))
        return MatchPlay(playing, self.is_at_a_glance, greeting, focus)


def _rules_played(game: Game[Any], setup: Setup) -> list[str]:
    return [rule.id for rule in game.rules_played(setup.house)]


def _show_introduction(match: MatchPlay) -> Elements:
    game = match.playing.game
    table = match.playing.table
    seed = table.setup.seed
    yield Heading(game_name(game.id), "" if seed is None else say("app.play.seed", seed=seed))
    yield from show_house(game, table.house)
    if match.seat and not match.is_at_a_glance:
        yield Note(
            sentences([say("app.play.seat", seat=match.seat, players=table.players), say(f"{game.id}.how.play")])
        )
        yield Note(sentences([say("app.play.commands"), say("screen.help-in-lines")]), Tone.QUIET)
    yield GAP


def _afterwards(match: MatchPlay) -> Script[None]:
    playing = match.playing
    table = playing.table
    is_over = playing.match.is_over
    if playing.keeper.warning:
        yield Trouble(playing.keeper.warning)
    where = playing.keeper.where_it_is()
    if where:
        yield Note(where)
    if match.seat and (is_over or playing.fouls):
        yield from debrief(playing.fouls)
    if match.findings and match.findings.scales.is_done and is_over:
        # At a glance, the replay was offered with the result.
        yield from offer_to_go_over(match.learner, match.findings, may_ask=not match.is_at_a_glance)
    if match.seat and is_over and table.next_starter:
        starter = {"seat": table.next_starter, "role": table.starter_key}
        next_hand = pointer("app.play.next-hand", game=table.game.id, players=table.players, **starter)
        yield Note(next_hand, Tone.QUIET)
