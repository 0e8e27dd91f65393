"""tutor settings: the saved language and house rules."""

from typing import Any

import click

from engines import all_games
from engines.core.game import Game
from engines.core.judging.house import settings_in_words
from engines.core.parsing.values import one_of
from engines.text.catalogue import say
from engines.text.words import Word
from tutor.activities.options import about_option
from tutor.cli import base
from tutor.cli.houses import Given, house_options, usual_house, usual_houses
from tutor.content.wording.phrases import game_name
from tutor.progress.home import home
from tutor.progress.settings import Settings, change_settings, start_afresh_if_unusable
from tutor.terminal.screen import Screen

SYMBOLS = ("narrow", "wide")


@click.command("settings", cls=base.Command)
@base.game_argument(required=False)
@house_options()
@click.option("--symbols", metavar="narrow|wide", shell_complete=base.completing(lambda: SYMBOLS))
@click.option("--clear", is_flag=True)
@click.pass_context
def settings(ctx: click.Context, game: Game[Any] | None, house: Given, symbols: str | None, clear: bool) -> None:
    screen = Screen()
    language = ctx.meta.get(base.LANGUAGE_GIVEN)
    with about_option("symbols"):
        width = symbols and one_of(symbols, SYMBOLS)
    clears_all = clear and game is None

    def change(saved: Settings) -> None:
        if clears_all:
            # Saved house styles took an interview to make, so they are spared.
            saved.language = None
            saved.house = {}
            saved.symbols = SYMBOLS[0]
        elif clear and game:
            saved.house.pop(game.id, None)
        saved.language = language or saved.language
        saved.symbols = width or saved.symbols
        if house.says_anything:
            houses = {game: usual_house(game, house, saved)} if game else usual_houses(house, saved)
            saved.house |= {played.id: played.write_house(rules) for played, rules in houses.items()}

    copy = start_afresh_if_unusable() if clears_all else None
    if copy:
        screen.write(say("save.kept", file=copy))
    saved = change_settings(change)
    spoken = Word("language", saved.language) if saved.language else say("app.settings.by-locale")
    screen.write(say("app.settings.language", language=spoken))
    if saved.symbols == "wide":
        screen.write(say("app.settings.wide"))
    for listed in all_games():
        rules = settings_in_words(saved.house.get(listed.id, {}))
        screen.write(say("core.labelled", label=game_name(listed.id), value=rules or say("app.settings.defaults")))
    screen.write(say("app.settings.home", folder=home()))
