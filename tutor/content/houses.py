"""House rules given for a whole run or a whole pack, which may span several games."""

from collections.abc import Mapping
from typing import Any

from engines import all_games
from engines.core.facts import Problem, Unreadable
from engines.core.game import Game
from engines.core.house import HouseRules
from engines.core.reading import Raw, closest, pairs, text_of


def house_settings(raw: Raw) -> dict[str, Raw]:
    """House rules for whichever games have them. Each must be some game's, with a value that it takes."""
    settings = pairs(raw)
    for name, value in settings.items():
        owners = [game for game in all_games() if name in game.options]
        if not owners:
            names = [option for game in all_games() for option in game.options]
            problem: Problem = Unreadable("core.unknown.house-rule", text=name, choices=", ".join(names))
            raise problem.suggesting(closest(name, names)).at(name)
        owners[0].read_house({name: value})
    return {name: text_of(value) for name, value in settings.items()}


def own_settings(game: Game[Any], settings: Mapping[str, Raw]) -> dict[str, Raw]:
    return {name: value for name, value in settings.items() if name in game.options}


def shared_house(game: Game[Any], settings: Mapping[str, Raw]) -> HouseRules:
    return game.read_house(own_settings(game, settings)) if settings else game.default_house
