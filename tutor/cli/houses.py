"""The options --house and --table, and the house rules that a command runs under."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from engines import all_games
from engines.core.facts import Problem
from engines.core.game import Game
from engines.core.judging.house import HouseRules, house_pairs
from engines.core.parsing.values import Raw
from engines.text.catalogue import say
from tutor.activities.options import about_option
from tutor.cli.base import F, completing
from tutor.content.items.houses import Stated, laid_over, read_stated
from tutor.content.wording.phrases import game_name
from tutor.progress.settings import Settings, load_settings
from tutor.terminal.output import warn

if TYPE_CHECKING:
    from tutor.content.items.house_styles import HouseStyle

_STYLE_GIVEN = "tutor.table"


class Given(NamedTuple):
    """What this run says. `style` takes the place of the saved house rules, and `rules` are laid over either."""

    style: "HouseStyle | None" = None
    rules: dict[str, Raw] = {}  # noqa: RUF012

    @property
    def says_anything(self) -> bool:
        return bool(self.style or self.rules)

    def by_game(self) -> Stated:
        with about_option("house"):
            return laid_over(self.style.house if self.style else {}, read_stated(self.rules))


def _house_choices() -> list[str]:
    options = [option for game in all_games() for option in game.options.values()]
    return [f"{option.name}={choice}" for option in options for choice in option.choices]


def style_names() -> list[str]:
    from tutor.progress.house_styles import all_house_styles

    return [style.name for style in all_house_styles(saved_settings())]


def _note_style(ctx: click.Context, param: click.Parameter, name: str | None) -> None:
    if name is not None and not ctx.resilient_parsing:
        from tutor.progress.house_styles import find_house_style

        with about_option("table"):
            ctx.meta[_STYLE_GIVEN] = find_house_style(name, saved_settings())


def _read_given(ctx: click.Context, param: click.Parameter, texts: tuple[str, ...]) -> Given:
    with about_option("house"):
        rules = {name: value for text in texts for name, value in house_pairs(text).items()}
    return Given(ctx.meta.get(_STYLE_GIVEN), rules)


def house_options() -> Callable[[F], F]:
    """The command gets both as `house`."""
    house = click.option(
        "--house", metavar="KEY=VALUE", multiple=True, callback=_read_given, shell_complete=completing(_house_choices)
    )
    table = click.option(
        "--table", metavar="NAME", is_eager=True, expose_value=False, callback=_note_style,
        shell_complete=completing(style_names),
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
    """For a command about one game. `base` gives the house rules where no house style is named for it."""
    style = given.style
    if style and game.id in style.house:
        below = game.read_house(dict(style.house[game.id]))
    else:
        if style:
            warn(say("app.table.other-game", name=style.name, game=game_name(game.id)))
        below = base()
    with about_option("house"):
        return game.read_house(given.rules, below)


def usual_house(game: Game[Any], given: Given, settings: Settings | None = None) -> HouseRules:
    """The learner's saved house rules, under those given for this run."""
    return house_over(game, given, lambda: saved_house(game, settings))


def usual_houses(given: Given, settings: Settings | None = None) -> dict[Game[Any], HouseRules]:
    """The same for every game, each taking the given house rules that are its own."""
    stated = given.by_game()
    styled = given.style.house if given.style else {}
    houses = {}
    for game in all_games():
        below = None if game.id in styled else saved_house(game, settings)
        houses[game] = game.read_house(dict(stated.get(game.id, {})), below)
    return houses
