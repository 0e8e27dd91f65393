"""The options --house and --table, and the house rules that a command runs under."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from engines import all_games
from engines.core.facts import Problem
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.core.parsing.values import Raw, pairs
from engines.text.catalogue import say
from tutor.cli.base import F, about_option, completing
from tutor.content.items.houses import Stated, laid_over, read_stated
from tutor.content.wording.phrases import game_name
from tutor.progress.settings import Settings, load_settings
from tutor.terminal.output import complain

if TYPE_CHECKING:
    from tutor.content.items.house_styles import HouseStyle

_TABLE_GIVEN = "tutor.table"


class Given(NamedTuple):
    """What this run says. The table takes the place of the saved house rules, and `rules` are laid over either."""

    table: "HouseStyle | None" = None
    rules: dict[str, Raw] = {}  # noqa: RUF012

    @property
    def says_anything(self) -> bool:
        return bool(self.table or self.rules)

    def by_game(self) -> Stated:
        with about_option("house"):
            return laid_over(self.table.house if self.table else {}, read_stated(self.rules))


def _house_choices() -> list[str]:
    options = [option for game in all_games() for option in game.options.values()]
    return [f"{option.name}={choice}" for option in options for choice in option.choices]


def table_names() -> list[str]:
    from tutor.progress.house_styles import all_tables

    return [table.name for table in all_tables(saved_settings())]


def _note_table(ctx: click.Context, param: click.Parameter, name: str | None) -> None:
    if name is not None and not ctx.resilient_parsing:
        from tutor.progress.house_styles import find_table

        with about_option("table"):
            ctx.meta[_TABLE_GIVEN] = find_table(name, saved_settings())


def _read_given(ctx: click.Context, param: click.Parameter, texts: tuple[str, ...]) -> Given:
    with about_option("house"):
        return Given(ctx.meta.get(_TABLE_GIVEN), {name: value for text in texts for name, value in pairs(text).items()})


def house_options() -> Callable[[F], F]:
    """The command gets both as `house`."""
    house = click.option(
        "--house", metavar="KEY=VALUE", multiple=True, callback=_read_given, shell_complete=completing(_house_choices)
    )
    table = click.option(
        "--table", metavar="NAME", is_eager=True, expose_value=False, callback=_note_table,
        shell_complete=completing(table_names),
    )  # fmt: skip
    return lambda command: house(table(command))


def saved_settings() -> Settings:
    """`main` has already warned of a settings file that cannot be used."""
    try:
        return load_settings()
    except Problem:
        return Settings()


def saved_house(game: Game[Any], settings: Settings | None = None) -> HouseRules:
    try:
        return game.read_house(dict((settings or saved_settings()).house.get(game.id, {})))
    except Problem as problem:
        raise Problem("app.settings.bad-house", game=game.id, why=problem.fact) from None


def house_over(game: Game[Any], given: Given, base: Callable[[], HouseRules]) -> HouseRules:
    """For a command about one game. `base` gives the house rules where no table is named for it."""
    table = given.table
    if table and game.id not in table.house:
        complain(say("app.warning", text=say("app.table.other-game", name=table.name, game=game_name(game.id))))
    below = game.read_house(dict(table.house[game.id])) if table and game.id in table.house else base()
    with about_option("house"):
        return game.read_house(given.rules, below)


def usual_house(game: Game[Any], given: Given, settings: Settings | None = None) -> HouseRules:
    """The learner's saved house rules, under those given for this run."""
    return house_over(game, given, lambda: saved_house(game, settings))


def usual_houses(given: Given, settings: Settings | None = None) -> dict[Game[Any], HouseRules]:
    """The same for every game, each taking the given house rules that are its own."""
    stated = given.by_game()
    at_table = given.table.house if given.table else {}
    return {
        game: game.read_house(
            dict(stated.get(game.id, {})), None if game.id in at_table else saved_house(game, settings)
        )
        for game in all_games()
    }
