"""tutor play: a whole game against bots, with a coach."""

from typing import Any

import click

from engines.core.facts import Problem, Unreadable
from engines.core.game import Game
from engines.core.runner import Runner
from engines.core.seats import read_players, read_seat, require_seats
from engines.core.state import Setup
from engines.core.strategy import Level
from engines.core.table import Table
from engines.text.catalogue import say, sentences
from engines.text.names import seated
from tutor.cli import base
from tutor.cli.houses import Given, house_options, usual_house
from tutor.content.faults import Fault, Place
from tutor.content.files import Reader
from tutor.content.records import Record
from tutor.content.saving import RECORD_MARK
from tutor.content.writing import require_writable
from tutor.teaching.asking import Learner
from tutor.teaching.coach import Coach
from tutor.teaching.debrief import debrief
from tutor.teaching.post_mortem import offer_analysis
from tutor.text.wording import game_name, house_text
from tutor.view.prompt import Quit
from tutor.view.screen import QUIET

_USUAL_PLAYERS = 4


@click.command("play", cls=base.Command)
@base.game_argument(required=False)
@click.option("--players", metavar="N")
@base.seed_option()
@click.option("--seat", "written_seat", metavar="N")
@click.option("--dealer", "written_dealer", metavar="N")
@base.file_option("--save")
@base.file_option("--resume")
@base.choice_option("--level", Level, Level.NORMAL)
@click.option("--watch", is_flag=True)
@house_options()
def play(
    game: Game[Any] | None, players: str | None, seed: int | None, written_seat: str | None,
    written_dealer: str | None, save: str | None, resume: str | None, level: Level, watch: bool, house: Given,
) -> None:  # fmt: skip
    if save:
        require_writable(save, RECORD_MARK)
    if resume:
        if players or written_dealer or house.says_anything:
            raise Unreadable("app.play.resume-fixes-the-deal")
        game, table, saved_seat = _resumed(resume, game, seed)
        seat = _seat("seat", written_seat, game, table.setup.names) or saved_seat
    elif game is None:
        raise Unreadable("app.usage.missing", name="GAME")
    else:
        with base.about_option("players"):
            count, names = (_USUAL_PLAYERS, ()) if players is None else read_players(players, 0, 99)
        seat, dealer = _seat("seat", written_seat, game, names), _seat("dealer", written_dealer, game, names)
        require_seats("dealer", [dealer], count)
        seed = base.new_seed() if seed is None else seed
        table = game.table(Setup(usual_house(game, house), count, seed, starter=dealer, names=names))
    require_seats("seat", [seat], table.players)
    with seated(table.setup.names):
        _play(game, table, None if watch else seat or 1, save, level)


def _seat(option: str, written: str | None, game: Game[Any], names: tuple[str, ...]) -> int | None:
    with base.about_option(option), seated(names):
        return None if written is None else read_seat(written, game.id, 99)


def _resumed(file: str, game: Game[Any] | None, seed: int | None) -> tuple[Game[Any], Table[Any], int | None]:
    item = next(Reader().items([file]), None)
    if isinstance(item, Fault):
        raise item
    if not isinstance(item, Record) or game not in (None, item.game):
        raise Fault(Place(file), Unreadable("app.play.not-a-record"))
    if item.setup.start is not None and item.setup.dealt_after is None:
        seed = base.new_seed() if seed is None else seed
    elif seed is not None:
        raise Unreadable("app.play.resume-fixes-the-deal")
    report = item.replay()
    if not report.table.finished or item.setup.start is not None:
        # The steps after the last line are for the learner to take.
        report = item.replay(to_the_end=False)
    if report.foul:
        raise Fault(item.places[report.foul.at], Problem("app.play.record-has-foul", why=report.reasons[0]), item.game)
    try:
        table = report.table.playable(item.lines, len(item.lines) if seed is None else seed)
    except Problem as problem:
        raise Fault(item.place, problem, item.game) from None
    return item.game, table, item.seat


def _play(game: Game[Any], table: Table[Any], seat: int | None, file: str | None, level: Level) -> None:
    learner = Learner()
    screen, coach = learner.screen, Coach(learner, game, Runner(table, seat, level), file)
    screen.heading(game_name(game.id), "" if table.setup.seed is None else say("app.play.seed", seed=table.setup.seed))
    if rules := house_text(game, table.house):
        screen.write(say("app.house", rules=rules))
    if seat:
        screen.write(sentences([say("app.play.seat", seat=seat, players=table.players), say(f"{game.id}.how.play")]))
        screen.write(say("app.play.commands"), QUIET)
    screen.gap()
    try:
        coach.run()
    except (Quit, KeyboardInterrupt):
        screen.gap()
        screen.write(say("app.play.stopped"))
    if coach.file:
        screen.write(say("app.saved" if coach.table.finished else "app.play.saved-to-resume", file=coach.file))
    if seat and (coach.table.finished or coach.fouls):
        debrief(learner, coach.fouls)
    if seat and coach.table.finished:
        offer_analysis(learner, coach.table, seat)
    if seat and coach.table.next_starter:
        screen.write(
            say("app.play.next-hand", game=game.id, players=table.players, seat=coach.table.next_starter), QUIET
        )
