"""A house style: a named set of house rules. Users know it as a table."""

from typing import Any, NamedTuple

from engines import all_games
from engines.core.game import Game
from tutor.content.faults import Place
from tutor.content.items.houses import Context, Stated
from tutor.content.limits import FORMAT_VERSION
from tutor.content.syntax.entries import Entries
from tutor.content.wording.phrases import Prose

KEYS = ("title", "note", "author", "game", "house", "format")


class HouseStyle(NamedTuple):
    """`house` has an entry for each game that the style speaks of, even if it plays that game by the defaults."""

    name: str
    source: str
    house: Stated
    title: Prose = {}  # noqa: RUF012
    place: Place = Place("")
    game: Game[Any] | None = None


def stated_in(context: Context) -> Stated:
    """A style's house rules, with the older defaults that its format keeps."""
    games = [game for game in all_games() if game.id in context.stated or context.rules(game)]
    return {game.id: context.rules(game) for game in games}


def read_house_style(entries: Entries) -> HouseStyle:
    """From any item that has `house`, such as a scenario or a record."""
    entries.require("house")
    game = entries.read_game() if entries.has("game") else None
    context = entries.context(Context())
    house = {game.id: context.rules(game)} if game else stated_in(context)
    return HouseStyle(entries.place.file, "file", house, entries.prose("title"), entries.place)


def house_style_data(style: HouseStyle) -> dict[str, Any]:
    return {
        "format": str(FORMAT_VERSION),
        "title": style.title.get("") or style.title or style.name,
        "house": style.house,
    }
