"""The words that work at any prompt, in any language."""

from collections.abc import Collection
from typing import Any

from engines.core.game import Game
from engines.core.judging.judge import Kind
from engines.core.parsing.values import slug
from engines.core.play.scene import FACE_DOWN
from engines.core.verdict import Ask
from engines.text.catalogue import card_name, say
from engines.text.words import Word, vocabulary


def command_in(line: str, allowed: tuple[str, ...], cards: Collection[str] = ()) -> tuple[str | None, str]:
    """The command that a line starts with, if it is one of these, and the rest of the line.

    In Bragging a q may be the queen, so a line that starts with one of `cards` is no command.
    """
    first, *rest = line.split(maxsplit=1) or [""]
    command = vocabulary("command").get(slug(first))
    return (command, "".join(rest)) if command in allowed and first.upper() not in cards else (None, line)


def command_words(allowed: tuple[str, ...]) -> list[str]:
    return [str(Word("command", name)) for name in allowed]


def move_words(game: Game[Any], position: Any) -> list[str]:
    """Every verb, and the cards in view: completion must not tell which moves are legal."""
    verbs = list(map(str, game.verb_words.choices))
    shown = game.layout(position, None).cards
    return verbs + _card_words(game, shown)


def _card_words(game: Game[Any], cards: list[str]) -> list[str]:
    face_up = [card for card in dict.fromkeys(cards) if card != FACE_DOWN]
    names = [card_name(card, game) for card in face_up]
    return list(dict.fromkeys(names + face_up))


def answer_words(game: Game[Any], position: Any, ask: Ask) -> list[str]:
    kind = game.kind_of(ask)
    if kind is Kind.YES_NO:
        return [say("core.yes"), say("core.no")]
    if kind in (Kind.MOVES, Kind.BEST):
        return move_words(game, position)
    if kind is Kind.CARDS:
        return [
            *_card_words(game, [card for group in game.reference(position.house)[0] for card in group]),
            say("core.none"),
        ]
    known = game.questions[ask.name].words if kind is Kind.WORDS else None
    if known:
        return [*map(str, known.choices), say("core.none")]
    return []
