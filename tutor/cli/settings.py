"""tutor settings: the saved language and house rules."""

from typing import Any

import click

from engines import all_games
from engines.core.game import Game
from engines.core.reading import Raw
from tutor.cli import base
from tutor.progress.home import home
from tutor.progress.settings import Settings, load_settings, save_settings
from tutor.text.catalogue import say
from tutor.text.wording import game_name


@click.command("settings", cls=base.Command)
@base.game_argument(required=False)
@base.house_option()
@click.option("--clear", is_flag=True)
@click.pass_context
def settings(ctx: click.Context, game: Game[Any] | None, house: dict[str, Raw], clear: bool) -> None:
    from tutor.content.faults import file_fault
    from tutor.view.screen import Screen

    saved = Settings() if clear and not game else load_settings()
    language = ctx.meta.get(base.LANGUAGE_GIVEN)
    if clear and game:
        saved.house.pop(game.id, None)
    saved.language = language or saved.language
    if house:
        houses = {game: base.usual_house(game, house, saved)} if game else base.usual_houses(house, saved)
        saved.house |= {each.id: each.write_house(rules) for each, rules in houses.items()}
    if clear or house or language:
        try:
            save_settings(saved)
        except OSError as error:
            raise file_fault(home(), error) from None
    screen = Screen()
    screen.write(say("app.settings.language", language=saved.language or say("app.settings.by-locale")))
    for each in all_games():
        rules = [f"{name}={value}" for name, value in saved.house.get(each.id, {}).items()]
        screen.write(say("core.labelled", label=game_name(each.id), value=rules or say("app.settings.defaults")))
    screen.write(say("app.settings.home", folder=home()))
