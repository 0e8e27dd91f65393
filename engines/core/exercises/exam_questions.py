"""The questions of an exam that an engine can judge: from whole games, from drills, and those that a game sets."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from engines.core.exercises.drills import drills
from engines.core.exercises.exam_topics import Topic, Wanted
from engines.core.facts import Problem
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.core.judging.judge import Kind
from engines.core.parts import Part
from engines.core.play.bots import step
from engines.core.play.state import Setup
from engines.core.play.table import Table
from engines.core.seeded import SeededRandom
from engines.core.verdict import BEST, PASS, Ask

_ON_MOVES = 5
_MOST_DRILLED = 2
_MOST_YES_OR_NO = 1
_CHOICES = 3
# Between two moves, knowing that the answer is never to pass would be enough.
_FEWEST_OPTIONS = 3
_SEEDS = 10**6
_MOST_GAMES = 60
_TRIES = 6
_MOST_DRAFTS = 200


class Item(NamedTuple):
    """With no `ask`, the task is to make a move, and any legal one but a pass is right."""

    position: Any
    ask: Ask | None
    topic: Topic = Topic.MOVES


def _is_full(game: Game[Any], position: Any) -> bool:
    layout = game.layout(position, None)
    shows_a_hand = any(row.is_own_hand for row in layout.rows)
    return not shows_a_hand or len(layout.cards) >= game.exam.fewest_cards


def _needs_more_than_a_pass(game: Game[Any], item: Item) -> bool:
    if item.ask:
        return bool(game.judge(item.position, item.ask).answer != [PASS])
    legal = game.legal_moves(item.position)
    return PASS not in legal or any(move.cards for move in legal)


def _deals(game: Game[Any], house: HouseRules, rng: SeededRandom) -> Iterator[Table[Any]]:
    for _ in range(_MOST_GAMES):
        yield game.table(Setup(house, game.usual_players, rng.between(0, _SEEDS - 1)))


def _positions(table: Table[Any]) -> list[tuple[Any, Any]]:
    """Plays the game out. Each decision's position comes whole, and as it is displayed."""
    found = []
    while not table.finished:
        found += [(table.position(seat), table.for_display(seat)) for seat in table.waiting[:1]]
        step(table)
    return found


def _from_games(game: Game[Any], house: HouseRules, rng: SeededRandom) -> Iterator[Item]:
    """Each is of another sort of moment than those before it, for as long as new sorts turn up."""
    sorts: list[str] = []
    for number, table in enumerate(_deals(game, house, rng)):
        for position, displayed in rng.shuffled(_positions(table)):
            test = game.exam.test_at(position)
            if test is None or sorts.count(test[0]) > number // _TRIES:
                continue
            sort, ask = test
            if _is_full(game, position) and _needs_more_than_a_pass(game, Item(displayed, ask)):
                sorts.append(sort)
                yield Item(displayed, ask)
                break


def _from_drills(game: Game[Any], house: HouseRules, rng: SeededRandom, set_already: set[Ask | None]) -> Iterator[Item]:
    """On what a game does not show by itself. Sums are left to the questions on counting."""
    yes_or_no = 0
    for rule in rng.shuffled(game.rules_played(house)):
        tried = (Item(drill.position, drill.ask) for drill in islice(drills(game, rule.id, rng, house), _TRIES))
        for item in tried:
            assert item.ask is not None
            kind = game.kind_of(item.ask)
            if item.ask in set_already or kind is Kind.WORDS or (kind is Kind.YES_NO and yes_or_no >= _MOST_YES_OR_NO):
                continue
            if _is_full(game, item.position) and _needs_more_than_a_pass(game, item):
                yes_or_no += kind is Kind.YES_NO
                yield item
                break


def _as_wanted(game: Game[Any], house: HouseRules, rng: SeededRandom, wanted: Wanted, taken: list[Item]) -> list[Item]:
    """One, or none if these house rules allow no such question."""
    found = []
    for _ in range(_MOST_DRAFTS):
        proposal = wanted.make(rng)
        with suppress(Problem):
            position = game.read_position(proposal.fields, house)
            ask = game.read_ask(proposal.ask)
            verdict = game.judge(position, ask)
            item = Item(position, ask, wanted.topic)
            if item not in taken:
                found = [item]
                if wanted.suits(position, verdict):
                    break
    return found


def _is_a_clear_choice(game: Game[Any], position: Any) -> bool:
    """Most moves are costly, passing too, and a learner could see why."""
    strategy = game.strategy()
    if len(game.legal_moves(position)) < _FEWEST_OPTIONS:
        return False
    ranked = strategy.rank(position)
    sound = [weighed for weighed in ranked if ranked[0].value - weighed.value < game.exam.costly]
    effortless = (PASS, game.exam.throwing_back(position))
    if 2 * len(sound) > len(ranked) or any(weighed.move in effortless for weighed in sound):
        return False
    return bool(ranked[0].move.cards) and strategy.is_plain_case(ranked[0], ranked[len(sound)])


def _choices(game: Game[Any], house: HouseRules, rng: SeededRandom) -> Iterator[Item]:
    """One from a game at most, since its positions are alike."""
    for table in _deals(game, house, rng):
        for position, _ in rng.shuffled(_positions(table)):
            if _is_a_clear_choice(game, position):
                yield Item(position, BEST, Topic.CHOICE)
                break


def exam_items(game: Game[Any], house: HouseRules, seed: int) -> list[Item]:
    """Topic by topic."""
    game.require(Part.EXAM)
    rng = SeededRandom(seed, "exam")
    set_by_the_game: list[Item] = []
    for wanted in game.exam.wanted(house):
        set_by_the_game += _as_wanted(game, house, rng, wanted, set_by_the_game)
    drilled = list(islice(_from_drills(game, house, rng, {item.ask for item in set_by_the_game}), _MOST_DRILLED))
    played = list(islice(_from_games(game, house, rng), _ON_MOVES - len(drilled)))
    items = rng.shuffled([*played, *drilled, *set_by_the_game, *islice(_choices(game, house, rng), _CHOICES)])
    return sorted(items, key=lambda item: list(Topic).index(item.topic))
