"""The questions of an exam: positions from whole games, and drills on what a game does not show by itself."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from engines.core.exercises.drills import drills
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.core.judging.judge import Kind
from engines.core.parts import Part
from engines.core.play.bots import step
from engines.core.play.state import Setup
from engines.core.seeded import SeededRandom
from engines.core.verdict import Ask

QUESTIONS = 12
FROM_GAMES = 8
MOST_YES_OR_NO = 2
_SEEDS = 10**6
_MOST_GAMES = 60
_TRIES = 6


class Item(NamedTuple):
    """With no `ask`, the task is to make a move, and any legal one is right."""

    position: Any
    ask: Ask | None


def _is_full(game: Game[Any], position: Any) -> bool:
    layout = game.layout(position, None)
    shows_a_hand = any(row.is_own_hand for row in layout.rows)
    return not shows_a_hand or len(layout.cards) >= game.exam.fewest_cards


def _from_games(game: Game[Any], house: HouseRules, rng: SeededRandom) -> Iterator[Item]:
    """Each is of another sort of moment than those before it, for as long as new sorts turn up."""
    sorts: list[str] = []
    for number in range(_MOST_GAMES):
        table = game.table(Setup(house, game.usual_players, rng.between(0, _SEEDS - 1)))
        found = []
        while not table.finished:
            position = table.position(table.waiting[0]) if table.waiting else None
            if position and _is_full(game, position) and (test := game.exam.test_at(position)):
                found.append((test, table.for_display(table.waiting[0])))
            step(table)
        for (sort, ask), position in rng.shuffled(found):
            if sorts.count(sort) <= number // _TRIES:
                sorts.append(sort)
                yield Item(position, ask)
                break


def _from_drills(game: Game[Any], house: HouseRules, rng: SeededRandom) -> Iterator[Item]:
    yes_or_no = 0
    for rule in rng.shuffled(game.rules_played(house)):
        full = [each for each in islice(drills(game, rule.id, rng, house), _TRIES) if _is_full(game, each.position)]
        for drill in sorted(full, key=lambda each: game.kind_of(each.ask) is Kind.YES_NO)[:1]:
            is_yes_or_no = game.kind_of(drill.ask) is Kind.YES_NO
            if yes_or_no + is_yes_or_no <= MOST_YES_OR_NO:
                yes_or_no += is_yes_or_no
                yield Item(drill.position, drill.ask)


def exam_items(game: Game[Any], house: HouseRules, seed: int) -> list[Item]:
    game.require(Part.EXAM)
    rng = SeededRandom(seed, "exam")
    drilled = list(islice(_from_drills(game, house, rng), QUESTIONS - FROM_GAMES))
    return rng.shuffled([*drilled, *islice(_from_games(game, house, rng), QUESTIONS - len(drilled))])
