"""Judging a position that is written as a command's options."""

from typing import Any

from engines.core.facts import Problem
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.core.parsing.values import Raw
from engines.core.verdict import Summary
from engines.text.words import Word
from tutor.content.faults import Fault, Place
from tutor.content.limits import brief


def placed(problem: Problem, game: Game[Any], field: str | None = None) -> Fault:
    """A problem with a written position, placed at the option that it came from."""
    field = field or problem.field
    if field is None:
        return Fault(Place("tutor"), problem, game)
    name = Word("field", field)
    return Fault(Place(str(name) if field == "hand" else f"--{name}"), problem, game)


def _read_with_question(game: Game[Any], fields: dict[str, Raw], house: HouseRules) -> tuple[Any, str | None]:
    try:
        brief(fields)
        return game.read_with_question(fields, house)
    except Problem as problem:
        raise placed(problem, game) from None


def read_written(game: Game[Any], fields: dict[str, Raw], house: HouseRules) -> Any:
    position, _ = _read_with_question(game, fields, house)
    return position


def judge_written(game: Game[Any], fields: dict[str, Raw], asked: str | None, house: HouseRules) -> tuple[Any, Summary]:
    position, asked_in_words = _read_with_question(game, fields, house)
    asked = asked_in_words if asked is None else asked
    try:
        ask = None if asked is None else game.read_ask(asked)
    except Problem as problem:
        raise placed(problem, game, "ask") from None
    try:
        summary = game.summary(position) if ask is None else Summary(ask, game.judge(position, ask))
    except Problem as problem:
        raise placed(problem, game) from None
    return position, summary
