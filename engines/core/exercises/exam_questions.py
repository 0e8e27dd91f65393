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
from engines.core.play.table import Table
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


def _moments(table: Table[Any]) -> list[tuple[str, Item]]:
    """Plays the game out. Each moment that is worth a question comes with the name of its sort."""
    game = table.game
    found = []
    while not table.finished:
        for seat in table.waiting[:1]:
            position = table.position(seat)
            test = game.exam.test_at(position) if _is_full(game, position) else None
            if test:
                sort, ask = test
                found.append((sort, Item(table.for_display(seat), ask)))
        step(table)
    return found


def _from_games(game: Game[Any], house: HouseRules, rng: SeededRandom) -> Iterator[Item]:
    """Each is of another sort of moment than those before it, for as long as new sorts turn up."""
    sorts: list[str] = []
    for number in range(_MOST_GAMES):
        table = game.table(Setup(house, game.usual_players, rng.between(0, _SEEDS - 1)))
        for sort, item in rng.shuffled(_moments(table)):
            if sorts.count(sort) <= number // _TRIES:
                sorts.append(sort)
                yield item
                break


def _from_drills(game: Game[Any], house: HouseRules, rng: SeededRandom) -> Iterator[Item]:
    yes_or_no = 0
    for rule in rng.shuffled(game.rules_played(house)):
        tried = islice(drills(game, rule.id, rng, house), _TRIES)
        full = [drill for drill in tried if _is_full(game, drill.position)]
        open_ended = [drill for drill in full if game.kind_of(drill.ask) is not Kind.YES_NO]
        if open_ended:
            yield Item(open_ended[0].position, open_ended[0].ask)
        elif full and yes_or_no < MOST_YES_OR_NO:
            yes_or_no += 1
            yield Item(full[0].position, full[0].ask)


def exam_items(game: Game[Any], house: HouseRules, seed: int) -> list[Item]:
    game.require(Part.EXAM)
    rng = SeededRandom(seed, "exam")
    drilled = list(islice(_from_drills(game, house, rng), QUESTIONS - FROM_GAMES))
    played = list(islice(_from_games(game, house, rng), QUESTIONS - len(drilled)))
    return rng.shuffled(drilled + played)
