"""tutor settings: the saved language and house rules."""

from typing import Any

import click

from engines import all_games
from engines.core.game import Game
from engines.core.reading import one_of
from engines.text.catalogue import say
from tutor.cli import base
from tutor.cli.houses import Given, house_options, keep_settings, saved_settings, usual_house, usual_houses
from tutor.progress.home import home
from tutor.progress.settings import Settings, load_settings
from tutor.text.wording import game_name
from tutor.view.screen import Screen

SYMBOLS = ("narrow", "wide")


@click.command("settings", cls=base.Command)
@base.game_argument(required=False)
@house_options()
@click.option("--symbols", metavar="narrow|wide", shell_complete=base.completing(lambda: SYMBOLS))
@click.option("--clear", is_flag=True)
@click.pass_context
def settings(ctx: click.Context, game: Game[Any] | None, house: Given, symbols: str | None, clear: bool) -> None:
    # Saved tables took an interview to make, so clearing the settings spares them.
    saved = Settings(tables=saved_settings().tables) if clear and not game else load_settings()
    language = ctx.meta.get(base.LANGUAGE_GIVEN)
    if clear and game:
        saved.house.pop(game.id, None)
    saved.language = language or saved.language
    if symbols:
        with base.about_option("symbols"):
            saved.symbols = one_of(symbols, SYMBOLS)
    if house.says_anything:
        houses = {game: usual_house(game, house, saved)} if game else usual_houses(house, saved)
        saved.house |= {each.id: each.write_house(rules) for each, rules in houses.items()}
    if clear or house.says_anything or language or symbols:
        keep_settings(saved)
    screen = Screen()
    screen.write(say("app.settings.language", language=saved.language or say("app.settings.by-locale")))
    if saved.symbols == "wide":
        screen.write(say("app.settings.wide"))
    for each in all_games():
        rules = [f"{name}={value}" for name, value in saved.house.get(each.id, {}).items()]
        screen.write(say("core.labelled", label=game_name(each.id), value=rules or say("app.settings.defaults")))
    screen.write(say("app.settings.home", folder=home()))
