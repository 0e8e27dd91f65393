"""tutor play: a hand or a match against bots, with a coach."""

from typing import Any

import click

from engines.core.advice.strategy import Level
from engines.core.exercises.aids import Aids
from engines.core.facts import Unreadable
from engines.core.game import Game
from engines.core.parsing.seats import read_players, require_seats
from engines.core.play.state import Setup
from tutor.activities.games.play import MOST_SEATS, NewPlay, Play, Wishes, seat_named
from tutor.activities.games.resuming import ResumedPlay
from tutor.activities.options import about_option, seed_or_new
from tutor.cli import base
from tutor.cli.houses import Given, house_options, usual_house
from tutor.cli.playing.play_options import front_end_options
from tutor.content.items.records import MOST_HANDS
from tutor.terminal.loop import at_the_keyboard, run
from tutor.terminal.output import has_full_screen
from tutor.terminal.pace import Pace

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
    resume: str | None, watch: bool, no_decoys: bool, plain: bool, pace: Pace, house: Given,
) -> int:  # fmt: skip
    wishes = Wishes(
        hands=hands, level=level, focus=focus, seed=seed, seat=written_seat, save=save, is_watched=watch,
        has_decoys=not no_decoys, is_at_a_glance=has_full_screen() and not plain,
    )  # fmt: skip
    learner = at_the_keyboard(aids)
    activity: Play
    if resume is not None:
        if players or written_dealer or house.says_anything:
            raise Unreadable("app.play.resume-fixes-the-deal")
        activity = ResumedPlay(learner, resume, game, wishes)
    elif game is None:
        raise Unreadable("app.usage.missing", name="GAME")
    else:
        activity = NewPlay(learner, game, _setup(game, players, written_dealer, seed, house), wishes)
    is_saved = run(activity, pace)
    return OK if is_saved else NOT_SAVED


def _setup(game: Game[Any], players: str | None, written_dealer: str | None, seed: int | None, house: Given) -> Setup:
    with about_option("players"):
        count, names = read_players(str(game.usual_players) if players is None else players, 0, MOST_SEATS)
    dealer = seat_named("dealer", written_dealer, game, names)
    require_seats("dealer", [dealer], count)
    return Setup(usual_house(game, house), count, seed_or_new(seed), starter=dealer, names=names)
