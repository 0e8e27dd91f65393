"""tutor score: keep a real evening's score."""

import os
import time
from functools import partial
from typing import Any

import click

from engines import game_named, load_game
from engines.core.facts import Unreadable
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.text.names import seated
from tutor.activities.evening.opening import Wanted, latest_of_today
from tutor.activities.evening.scorekeeper import Scorekeeper
from tutor.activities.options import about_option
from tutor.cli import base
from tutor.cli.checking.check_files import reader_for
from tutor.cli.houses import Given, house_options, house_over, usual_house
from tutor.content.faults import Fault, Place
from tutor.content.items.accounts import evening_json
from tutor.content.items.evenings import Evening, read_stake
from tutor.terminal.loop import at_the_keyboard, run
from tutor.terminal.output import write_json

OK = 0
NOT_SAVED = 2


@click.command("score", cls=base.Command)
@click.argument("file", required=False, metavar="FILE", type=click.Path(readable=False))
@click.option("--game", "written_game", metavar="GAME", shell_complete=base.completing(base.game_names))
@click.option("--players", metavar="NAMES")
@click.option("--stake", metavar="MONEY")
@click.option("--new", "is_new", is_flag=True)
@base.json_option()
@house_options()
def score(
    file: str | None, written_game: str | None, players: str | None, stake: str | None, is_new: bool, as_json: bool,
    house: Given,
) -> int:  # fmt: skip
    if file and not os.path.exists(file) and game_named(file):
        written_game = file
        file = None
    with about_option("game"):
        game = load_game(written_game) if written_game else None
    with about_option("stake"):
        money = read_stake(stake) if stake else None
    wanted = Wanted(partial(_house_for, house), file, game, players, money, is_new)
    if as_json:
        _write_totals(file or latest_of_today(time.time(), wanted), wanted, house)
        return OK
    is_saved = run(Scorekeeper(at_the_keyboard(), wanted))
    return OK if is_saved else NOT_SAVED


def _house_for(given: Given, game: Game[Any], own: HouseRules | None) -> HouseRules:
    return usual_house(game, given) if own is None else house_over(game, given, lambda: own)


def _write_totals(file: str, wanted: Wanted, house: Given) -> None:
    """Nothing is saved, so another stake or other house rules may be tried."""
    items = list(reader_for(house).items([file])) if not os.path.isdir(file) and file != "-" else []
    for item in items:
        if isinstance(item, Fault):
            raise item
    evening = items[0] if len(items) == 1 else None
    if not isinstance(evening, Evening):
        raise Fault(Place(file), Unreadable("app.score.not-an-evening"))
    if not wanted.has_the_players_of(evening):
        raise Fault(Place(file), Unreadable("app.score.other-evening"))
    evening.stake = wanted.stake or evening.stake
    with seated(evening.names):
        write_json(evening_json(evening))
