"""The words that work at any prompt, in either language."""

from typing import Any

from engines.core.game import Game, Kind
from engines.core.reading import slug, spellings
from engines.core.verdict import Ask
from engines.text.catalogue import card_name, lookup, say
from engines.text.languages import language

_COMMANDS = spellings({
    "hint": ("?", "h", "提示"), "skip": ("跳过",), "back": ("返回", "上一题"), "quit": ("q", "exit", "退出"),
    "help": ("帮助",), "rules": ("rule", "规则"), "undo": ("悔棋", "撤销", "悔牌"),
    "save": ("保存",), "table": ("牌桌",),
})  # fmt: skip


def command_in(line: str, allowed: tuple[str, ...]) -> tuple[str | None, str]:
    """The command that a line starts with, if it is one of these, and the rest of the line."""
    first, *rest = line.split(maxsplit=1) or [""]
    command = _COMMANDS.get(slug(first))
    return (command, "".join(rest)) if command in allowed else (None, line)


def command_words(allowed: tuple[str, ...]) -> list[str]:
    return [say(f"app.command.{name}") for name in allowed]


def move_words(game: Game[Any], position: Any) -> list[str]:
    """Every verb, and the cards in view: completion must not tell which moves are legal."""
    verbs = [verb if language() == "en" else lookup(f"{game.id}.verb.{verb}") or verb for verb in game.verbs]
    shown = game.layout(position, None).cards
    return verbs + _card_words(game, shown)


def _card_words(game: Game[Any], cards: list[str]) -> list[str]:
    names = (card_name(card, game).partition("(")[0].strip().replace(" ", "-") for card in cards)
    return [word for word in (*cards, *names) if word != "?"]


def answer_words(game: Game[Any], position: Any, ask: Ask) -> list[str]:
    kind = game.kind_of(ask)
    if kind is Kind.YES_NO:
        return [say("core.yes"), say("core.no")]
    if kind is Kind.MOVES:
        return move_words(game, position)
    if kind is Kind.CARDS:
        return [
            *_card_words(game, [card for group in game.reference(position.house)[0] for card in group]),
            say("core.none"),
        ]
    if kind is Kind.WORDS:
        names = game.questions[ask.name].words or {}
        return [*(name for name in names if name.isascii() == (language() == "en")), say("core.none")]
    return []
