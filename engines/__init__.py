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


@cache
def load_game(name: str) -> Game[Any]:
    """The game with this id, Chinese name or pinyin name."""
    from engines.core.reading import word
    from engines.text.words import vocabulary

    package = word(name, vocabulary("game", GAME_NAMES), "game")
    game: Game[Any] = import_module(f"engines.{package}.game").GAME
    return game


def game_named(name: str) -> str | None:
    """The id of the game that answers to this name, if any does."""
    from engines.core.reading import slug
    from engines.text.words import vocabulary

    return vocabulary("game", GAME_NAMES).get(slug(name))


def all_games() -> list[Game[Any]]:
    return [load_game(name) for name in GAME_NAMES]


def explain(game: Game[Any], verdict: Verdict, language: str = "en") -> str:
    """Why the verdict is what it is, in words."""
    from engines.core.explaining import explanation
    from engines.core.reading import read_language
    from engines.text.languages import in_language

    with in_language(read_language(language)):
        return explanation(game, verdict)
