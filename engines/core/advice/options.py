"""The moves side by side: as a sheet for a person, and as data for a program."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from engines.core.advice.outcomes import Outcome, Weighed
from engines.core.facts import Fact, fact
from engines.core.verdict import Move, Sheet

_PLACES = 3


class Option(NamedTuple):
    """`figures` are the counts that a program gets, and `cells` the game's own columns of the sheet."""

    weighed: Weighed
    loss: float
    is_good: bool
    figures: dict[str, Any]
    cells: tuple[Any, ...]

    def as_json(self, write_move: Callable[[Move], str]) -> dict[str, Any]:
        return {
            "move": write_move(self.weighed.move),
            "value": round(self.weighed.value, 2),
            "loss": round(self.loss, 2),
            "good": self.is_good,
            "outcomes": _outcomes_json(self.weighed.outcomes),
            "figures": self.figures,
        }


def _mark(option: Option, is_first: bool, own: Move | None) -> Fact | str:
    if option.weighed.move == own:
        return fact("core.options.yours")
    if is_first:
        return fact("core.options.best")
    return fact("core.options.as-good") if option.is_good else ""


def options_sheet(options: Sequence[Option], header: tuple[Fact, ...], own: Move | None, most: int | None) -> Sheet:
    """Past the first `most`, only the learner's `own` move gets a row."""
    rows = []
    for at, option in enumerate(options):
        move = option.weighed.move
        if most is None or at < most or move == own:
            rows.append((move, _mark(option, at == 0, own), *option.cells))
    left_out = len(options) - len(rows)
    title = fact("core.options.title-of-some", count=left_out) if left_out else fact("core.options.title")
    return Sheet(title, rows, (fact("core.options.move"), fact("core.blank"), *header))


def _outcomes_json(outcomes: Sequence[Outcome]) -> list[dict[str, Any]]:
    chances = [round(100 * outcome.chance, _PLACES) for outcome in outcomes]
    # What rounding leaves over goes to the likeliest, so that they add up to 100.
    likeliest = chances.index(max(chances))
    chances[likeliest] = round(chances[likeliest] + 100 - sum(chances), _PLACES)
    return [
        {"id": str(outcome.id), "chance": chance, "worth": round(outcome.worth, _PLACES)}
        for outcome, chance in zip(outcomes, chances, strict=True)
    ]
