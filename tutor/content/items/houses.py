"""House rules as files and options state them, for one game or for several."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from engines import all_games, game_named, load_game
from engines.core.facts import Problem, Unreadable
from engines.core.game import Game
from engines.core.judging.house import HouseRules, house_pairs
from engines.core.judging.judge import Judge
from engines.core.parsing.values import Raw, word
from engines.text.words import vocabulary

# By game, and then by name: each house rule that is stated, as it is written.
Stated: TypeAlias = Mapping[str, Mapping[str, str]]


def _owner(name: str) -> Game[Any]:
    owners = {option: game for game in all_games() for option in game.options}
    return owners[word(name, vocabulary("house-rule", tuple(owners)), "house-rule")]


def read_stated(raw: Raw, only: Game[Any] | None = None) -> Stated:
    """Flat, or with a map for each game. With `only`, a flat house rule must be that game's."""
    stated: dict[str, dict[str, str]] = {}
    for name, value in house_pairs(raw).items():
        try:
            named = game_named(name)
            if named:
                game = load_game(named)
                rules = house_pairs(value)
            else:
                game = only or _owner(name)
                rules = {name: value}
            house = game.read_house(rules)
            own = stated.setdefault(game.id, {})
            for rule, written in rules.items():
                option = game.option_named(rule)
                if option.name in own:
                    raise Unreadable("core.repeated-key", text=rule)
                own[option.name] = written if isinstance(written, str) else option.written(house)
        except Problem as problem:
            problem.field = name
            raise
    return stated


def laid_over(base: Stated, later: Stated) -> Stated:
    return {game: {**base.get(game, {}), **later.get(game, {})} for game in {**base, **later}}


def flat(stated: Stated) -> dict[str, str]:
    """No two games have a house rule of the same name."""
    return {name: value for rules in stated.values() for name, value in rules.items()}


@lru_cache(maxsize=256)
def _house(game: Judge[Any], rules: tuple[tuple[str, str], ...]) -> HouseRules:
    return game.read_house(dict(rules))


class Context(NamedTuple):
    """What the run, the pack and the file have so far said of the format and the house rules. Later ones win."""

    format: int | None = None
    stated: Stated = {}  # noqa: RUF012

    def then(self, format: int | None, stated: Stated) -> "Context":
        return Context(format or self.format, laid_over(self.stated, stated) if stated else self.stated)

    def rules(self, game: Judge[Any]) -> dict[str, str]:
        """The house rules that hold here whatever the defaults are."""
        older_defaults = game.format_1_house if self.format == 1 else {}
        return {**older_defaults, **self.stated.get(game.id, {})}

    def house(self, game: Judge[Any]) -> HouseRules:
        return _house(game, tuple(self.rules(game).items()))

    def to_write(self, game: Judge[Any], house: HouseRules) -> dict[str, str]:
        """The house rules that a new file here must state, to be read under `house` both here and elsewhere."""
        house_here = self._replace(format=None).house(game)
        return game.write_house(house) | game.write_house(house, house_here)
