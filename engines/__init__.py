"""The rules of each game. No terminal, clock or sentences: only positions in and verdicts out."""

from __future__ import annotations

from functools import cache
from importlib import import_module

# `typing` takes longer to import than a thousand distances take to work out.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engines.core.game import Game
    from engines.core.verdict import Verdict

# Listed here so that finding a game by name imports no other game.
GAME_NAMES = ("bragging", "sichuan", "changchun")


def load_game(name: str) -> Game[Any]:
    """The game with this id, Chinese name or pinyin name."""
    if not isinstance(name, str):
        from engines.core.judging.arguments import wrong_argument

        raise wrong_argument("game", name, "text")
    return _loaded(name)


@cache
def _loaded(name: str) -> Game[Any]:
    from engines.core.parsing.values import word
    from engines.text.words import vocabulary

    package = word(name, vocabulary("game", GAME_NAMES), "game")
    game: Game[Any] = import_module(f"engines.{package}.game").GAME
    return game


def game_named(name: str) -> str | None:
    """The id of the game that answers to this name, if any does."""
    from engines.core.parsing.values import slug
    from engines.text.words import vocabulary

    return vocabulary("game", GAME_NAMES).get(slug(name))


def all_games() -> list[Game[Any]]:
    return [load_game(name) for name in GAME_NAMES]


def explain(game: Game[Any], verdict: Verdict, language: str = "en") -> str:
    """Why the verdict is what it is, in words."""
    from engines.core.game import Game
    from engines.core.judging.arguments import require_argument, wrong_argument
    from engines.core.judging.explaining import explanation
    from engines.core.parsing.values import read_language
    from engines.core.verdict import Verdict
    from engines.text.languages import in_language

    require_argument("game", game, Game, "game")
    require_argument("verdict", verdict, Verdict, "verdict")
    require_argument("language", language, str, "text")
    if any(rule.partition(".")[0] != game.id for rule in verdict.rules):
        raise wrong_argument("verdict", verdict.rules, "verdict")
    with in_language(read_language(language)):
        return explanation(game, verdict)
