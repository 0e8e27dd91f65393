"""The small questions of keeping score. Any of them can be backed out of."""

import re
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from engines.core.facts import Problem, Unreadable
from engines.core.game import Game
from engines.core.parsing.values import any_of, fold, number, phrase_in, slug
from engines.core.scoring.seats import known_as
from engines.text.catalogue import complaint, say
from engines.text.safety import harmless
from engines.text.words import synonyms, vocabulary
from tutor.activities.activity import Script, ask
from tutor.activities.commands import command_in
from tutor.activities.views.elements import Elements, Note, Tone

T = TypeVar("T")
_WAYS_OUT = ("quit", "undo", "skip", "back")


class Cancelled(Exception):
    """What was being asked about is not to be entered after all."""


class SaidInstead(Cancelled):
    """A new line was typed in place of a choice."""

    def __init__(self, line: str) -> None:
        self.line = line


def starts_with_a_name(line: str, names: Sequence[str]) -> bool:
    """A player may be called Q, or 看."""
    words = line.split()
    return any(known_as(" ".join(words[:count]), tuple(names)) for count in range(1, min(len(words), 20) + 1))


def ask_about(label: str, names: Sequence[str], takes_enter: bool = False) -> Script[str]:
    line = yield from ask(label, names)
    is_a_way_out = command_in(line, _WAYS_OUT)[0] or phrase_in(line, vocabulary("score-reply")) == "cancel"
    if (is_a_way_out and not starts_with_a_name(line, names)) or not (line or takes_enter):
        raise Cancelled
    return line


def ask_until_read(
    game: Game[Any], label: str, names: Sequence[str], read: Callable[[str], T], takes_enter: bool = False
) -> Script[T]:
    while True:
        line = yield from ask_about(label, names, takes_enter)
        try:
            return read(line)
        except Problem as problem:
            if command_in(line, ("done",))[0]:
                raise SaidInstead(line) from None
            yield Note(complaint(problem, game))


def show_choices(question: str, choices: Sequence[str]) -> Elements:
    if question:
        yield Note(question, Tone.STRONG)
    for at, choice in enumerate(choices, 1):
        yield Note(f"{at}  {harmless(choice)}", indent=2)


def chosen_in(line: str, choices: Sequence[str]) -> int | None:
    """Its place from 0, by its number or its words. Raises `Cancelled` for 0."""
    written = known_as(line, tuple(choices))
    if written:
        return choices.index(written)
    try:
        chosen = number(fold(line).rstrip("."), 0, len(choices))
    except Problem:
        return None
    if not chosen:
        raise Cancelled
    return chosen - 1


def choose(game: Game[Any], question: str, choices: Sequence[str], takes_a_new_line: bool = False) -> Script[int]:
    def read(line: str) -> int:
        chosen = chosen_in(line, choices)
        if chosen is None and takes_a_new_line and not fold(line).isdigit():
            raise SaidInstead(line)
        if chosen is None:
            raise Unreadable("evening.no-choice", text=line, count=len(choices))
        return chosen

    yield from show_choices(question, choices)
    return (yield from ask_until_read(game, say("evening.ask.choice", count=len(choices)), choices, read))


def choose_name(game: Game[Any], question: str, names: Sequence[str]) -> Script[str]:
    return names[(yield from choose(game, question, names))]


def count_of(unit: str, line: str, low: int = 0) -> int:
    """A number, with or without the word for what it counts."""
    words = any_of([unit, *synonyms("score-unit", unit)])
    return number(slug(re.sub(rf"(?:{words})[.!]?$", "", fold(line))), low)
