"""The rules of each game. No terminal, clock or sentences: only positions in and verdicts out."""

from __future__ import annotations

from functools import cache
from importlib import import_module

# `typing` takes longer to import than a thousand distances take to work out.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engines.core.game import Game

# Listed here so that finding a game by name imports no other game.
GAME_NAMES: dict[str, tuple[str, ...]] = {
    "bragging": ("吹牛", "chuiniu", "chui-niu", "chuīniú"),
    "sichuan": ("川牌", "四川长牌", "长牌", "四川", "chuanpai", "chuan-pai", "chuānpái", "changpai"),
    "changchun": (
        "长春麻将", "長春麻將", "长春", "麻将", "changchun-majiang", "changchunmajiang", "chángchūn",
        "chángchūn-májiàng", "changchun-mahjong", "majiang", "mahjong",
    ),
}  # fmt: skip


@cache
def load_game(name: str) -> Game[Any]:
    """The game with this id, Chinese name or pinyin name."""
    from engines.core.reading import spellings, word

    game: Game[Any] = import_module(f"engines.{word(name, spellings(GAME_NAMES), 'game')}.game").GAME
    return game


def game_named(name: str) -> str | None:
    """The id of the game that answers to this name, if any does."""
    from engines.core.reading import slug, spellings

    return spellings(GAME_NAMES).get(slug(name))


def all_games() -> list[Game[Any]]:
    return [load_game(name) for name in GAME_NAMES]
