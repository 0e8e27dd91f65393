"""tutor play: a hand or a match against bots, with a coach."""

from functools import partial
from typing import Any

import click

from engines.core.advice.strategy import Level
from engines.core.exercises.aids import Aids
from engines.core.facts import Unreadable
from engines.core.game import Game
from engines.core.parsing.seats import read_players, read_seat, require_seats
from engines.core.play.focus import begin, can_deal_for, focused, require_possible
from engines.core.play.match import Match
from engines.core.play.runner import DECOYS, Runner
from engines.core.play.state import Setup
from engines.core.play.table import Table
from engines.text.catalogue import say, sentences
from engines.text.names import seated
from tutor.activities.courses.mastery import aids_for, weakest
from tutor.activities.games.debrief import debrief
from tutor.activities.games.match import MatchPlay
from tutor.activities.games.playing import Playing
from tutor.activities.questions.question import Learner
from tutor.cli import base
from tutor.cli.houses import Given, house_options, usual_house
from tutor.cli.playing.play_options import front_end_options, pace_for
from tutor.cli.playing.play_resume import find_match, keep_going, table_of
from tutor.content.items.records import MOST_HANDS
from tutor.content.saving.games import GameFile
from tutor.content.wording.phrases import game_name, house_text, rule_name
from tutor.terminal.output import complain
from tutor.terminal.prompt import Quit
from tutor.terminal.screen import QUIET
from tutor.terminal.waiting import waiting

_USUAL_PLAYERS = 4
OK = 0
NOT_SAVED = 2


@click.command("play", cls=base.Command)
@base.game_argument(required=False)
@click.option("--players", metavar="N")
@base.number_option("--hands", low=1, high=MOST_HANDS)
@base.choice_option("--level", Level)
@base.choice_option("--aids", Aids)
@click.option("--focus", metavar="RULE", shell_complete=base.completing(base.rule_ids))
@base.seed_option()
@click.option("--seat", "written_seat", metavar="N")
@click.option("--dealer", "written_dealer", metavar="N")
@base.file_option("--save")
@base.file_option("--resume", is_flag=False, flag_value="")
@click.option("--watch", is_flag=True)
@click.option("--no-decoys", is_flag=True)
@front_end_options()
@house_options()
def play(
    game: Game[Any] | None, players: str | None, hands: int | None, level: Level | None, aids: Aids | None,
    focus: str | None, seed: int | None, written_seat: str | None, written_dealer: str | None, save: str | None,
    resume: str | None, watch: bool, no_decoys: bool, plain: bool, pace: float | None, house: Given,
) -> int:  # fmt: skip
    new_file = GameFile.for_a_new_game(save) if save and resume is None else None
    learner = Learner()
    earlier: list[Table[Any]] = []
    table: Table[Any] | None = None
    resumed = None
    if resume is not None:
        if players or written_dealer or house.says_anything:
            raise Unreadable("app.play.resume-fixes-the-deal")
        try:
            resumed = find_match(learner, resume, game)
        except Quit:
            return OK
        *before, last = resumed.hands
        game = last.game
        with waiting(say("waiting.reading")) as work:
            earlier = [table_of(hand) for hand in work.through(before, len(before))]
            table = table_of(last, seed)
        setup = table.setup
        seat = _seat("seat", written_seat, game, last.names) or last.seat or 1
        hands = max(hands or last.match or 1, len(earlier) + 1)
        level = level or Level(last.level or Level.NORMAL)
    elif game is None:
        raise Unreadable("app.usage.missing", name="GAME")
    else:
        setup = _setup(game, players, written_dealer, seed, house)
        seat = _seat("seat", written_seat, game, setup.names) or 1
    require_seats("seat", [seat], setup.players)
    level = level or Level.NORMAL
    memories = learner.store.memories()
    rules = [rule.id for rule in game.rules_played(setup.house)]
    # A seed stands for one deal, whoever asks for it.
    usual = [] if seed is not None or watch else weakest(memories, rules)
    rule = _focus(game, setup, seat, focus, usual)
    deal = partial(_deal, learner, game, rule, seat, level)
    runner = Runner(table or deal(setup), None if watch else seat, level, 0.0 if no_decoys else DECOYS)
    playing = Playing(learner, game, Match(hands or 1, runner, earlier), aids or aids_for(memories, rules))
    if resumed:
        keep_going(playing.keeper, resumed, save, learner.screen)
    elif new_file:
        playing.keeper.save_to(new_file)
    is_picked = rule and rule not in game.focusing.too_rare and not resumed
    greeting = say("app.play.focus", name=rule_name(rule)) if rule and is_picked else ""
    _play(MatchPlay(playing, None if watch else pace_for(plain, pace), deal, greeting))
    return NOT_SAVED if playing.keeper.file_fault and playing.keeper.is_file_asked_for else OK


def _seat(option: str, written: str | None, game: Game[Any], names: tuple[str, ...]) -> int | None:
    with base.about_option(option), seated(names):
        return None if written is None else read_seat(written, game.id, 99)


def _setup(game: Game[Any], players: str | None, written_dealer: str | None, seed: int | None, house: Given) -> Setup:
    with base.about_option("players"):
        count, names = (_USUAL_PLAYERS, ()) if players is None else read_players(players, 0, 99)
    dealer = _seat("dealer", written_dealer, game, names)
    require_seats("dealer", [dealer], count)
    return Setup(
        usual_house(game, house), count, base.new_seed() if seed is None else seed, starter=dealer, names=names
    )


def _focus(game: Game[Any], setup: Setup, seat: int, written: str | None, usual: list[str]) -> str | None:
    if written is None:
        return next((rule for rule in usual if can_deal_for(game, setup, rule, seat)), None)
    if written == "none":
        return None
    with base.about_option("focus"):
        require_possible(game, setup, rule := game.read_rule(written), seat)
    return rule


def _deal(learner: Learner, game: Game[Any], rule: str | None, seat: int, level: Level, usual: Setup) -> Table[Any]:
    table = game.table(usual)
    if rule is None or rule in game.focusing.in_every_hand:
        return table
    if rule not in game.focusing.too_rare and not can_deal_for(game, usual, rule, seat):
        return table
    learner.screen.write(say("app.play.finding", name=rule_name(rule)), QUIET)
    with waiting(say("waiting.deal")) as work:
        found = focused(game, usual, rule, seat, level, work.reached)
    if found:
        return begin(game, found)
    learner.screen.write(say("app.play.not-found", game=game.id, rule=rule))
    return table


def _introduce(match: MatchPlay) -> None:
    screen = match.learner.screen
    game = match.playing.game
    table = match.playing.table
    screen.heading(game_name(game.id), "" if table.setup.seed is None else say("app.play.seed", seed=table.setup.seed))
    rules = house_text(game, table.house)
    if rules:
        screen.write(say("app.house", rules=rules))
    if match.seat and not match.pace:
        screen.write(
            sentences([say("app.play.seat", seat=match.seat, players=table.players), say(f"{game.id}.how.play")])
        )
        screen.write(say("app.play.commands"), QUIET)
    screen.gap()


def _play(match: MatchPlay) -> None:
    playing = match.playing
    screen = match.learner.screen
    with match.as_the_learner_sees_it():
        _introduce(match)
        try:
            match.run()
        except (Quit, KeyboardInterrupt):
            screen.pause = None
            screen.gap()
            screen.write(say("app.play.stopped"))
        is_over = playing.match.is_over
        table = playing.table
        if playing.keeper.warning:
            complain(playing.keeper.warning)
        if playing.keeper.where_it_is():
            screen.write(playing.keeper.where_it_is())
        if match.seat and (is_over or playing.fouls):
            debrief(match.learner, playing.fouls)
        if match.findings and is_over:
            match.findings.offer()
        if match.seat and is_over and table.next_starter:
            screen.write(
                say("app.play.next-hand", game=table.game.id, players=table.players, seat=table.next_starter), QUIET
            )
