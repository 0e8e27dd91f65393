"""Choosing a deal in which a rule comes up for the learner, by playing deals through with a bot in their seat."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from engines.core.advice.strategy import Level
from engines.core.effort import Effort, Progress
from engines.core.exercises.drills import drills
from engines.core.facts import Fact, Impossible, fact, rule_named
from engines.core.game import Game
from engines.core.play.bots import Player, bot, step
from engines.core.play.state import Setup
from engines.core.play.table import Table
from engines.core.seeded import SeededRandom
from engines.core.verdict import Move

# A stacked deal shows its rule within so many events, or not at all. With many players, a turn is longer in coming.
_EARLY = 36
_EARLY_FOR_A_PLAYER = 9
# In steps of a table, of which 4,000 take about a second: to find any deal, and then one that suits every stand-in.
_FOR_ANY_DEAL = 12_000
_FOR_A_SURE_DEAL = 20_000
# Making a drill, and dealing.
_DEAL_EFFORT = 6
_SEEDS = 10**6


def begin(game: Game[Any], setup: Setup) -> Table[Any]:
    table = game.table(setup)
    return table if setup.hands is None else table.playable((), 0)


def comes_up(
    game: Game[Any], setup: Setup, rule: str, seat: int, players: tuple[Player, Player], most: int | None = None,
    effort: Effort | None = None,
) -> bool:  # fmt: skip
    """`players` are the learner's stand-in, and the others. The game is given up after `most` events."""
    table = begin(game, setup)
    stand_in, others = players
    told = 0

    def is_shown_by(facts: Iterable[Fact | None]) -> bool:
        return any(fact and game.focusing.shows(fact, rule) for fact in facts)

    while not is_shown_by(event.seen_by(seat) for event in table.events[told:]):
        told = len(table.events)
        if table.finished or (most and told > most):
            return False
        is_learners_turn = table.waiting[:1] == [seat]
        if is_learners_turn and any(is_shown_by(ruling.reasons) for ruling in game.rulings(table.position(seat))):
            return True
        if effort:
            effort.spend(1)
        step(table, stand_in if is_learners_turn else others)
    return True


def _candidates(game: Game[Any], usual: Setup, rule: str, seat: int) -> Iterator[Setup]:
    rng = SeededRandom(usual.seed or 0, "focus")
    while True:
        special = game.focusing.special_deal(usual, rule, seat, rng)
        if special is None:
            break
        yield special
    stack = game.focusing.stacks.get(rule)
    if stack:
        for drill in drills(game, rule, rng, usual.house):
            yield stack(usual, seat, drill.position, rng)
    else:
        yield usual
        while True:
            yield usual._replace(seed=rng.between(0, _SEEDS - 1))


def _obstacle(game: Game[Any], setup: Setup, rule: str, seat: int) -> Fact | None:
    if rule not in [played.id for played in game.rules_played(setup.house)]:
        return fact("core.focus.not-played", rule=rule_named(rule))
    fewest = game.focusing.fewest_players.get(rule, 0)
    if setup.players < fewest:
        return fact("core.focus.players", rule=rule_named(rule), count=fewest)
    return game.focusing.obstacle(setup, rule, seat)


def require_possible(game: Game[Any], setup: Setup, rule: str, seat: int = 1) -> None:
    obstacle = _obstacle(game, setup, rule, seat)
    if obstacle:
        raise Impossible.saying(obstacle)


def can_deal_for(game: Game[Any], setup: Setup, rule: str, seat: int) -> bool:
    """Is it worth looking for a deal in which this rule comes up for this seat?"""
    return rule not in game.focusing.too_rare and not _obstacle(game, setup, rule, seat)


def _counted_bot(game: Game[Any], level: Level, effort: Effort) -> Player:
    choose = bot(game, level)

    def counted(position: Any, verbs: list[str], rng: SeededRandom) -> Move:
        effort.spend(game.focusing.choice_effort[level])
        return choose(position, verbs, rng)

    return counted


def focused(
    game: Game[Any], usual: Setup, rule: str, seat: int, level: Level, progress: Progress | None = None
) -> Setup | None:
    """A deal to take the place of the usual one. None if the search finds none.

    `progress` is told from time to time what share of the longest search is done, from 0 to 1.
    """
    effort = Effort(_FOR_ANY_DEAL + _FOR_A_SURE_DEAL, progress)
    found = None
    if can_deal_for(game, usual, rule, seat):
        found = usual if rule in game.focusing.in_every_hand else _search(game, usual, rule, seat, level, effort)
    effort.finish()
    return found


def _search(game: Game[Any], usual: Setup, rule: str, seat: int, level: Level, effort: Effort) -> Setup | None:
    others = _counted_bot(game, level, effort)
    # Nobody knows how the learner will play, so the rule must come up for a weak stand-in and for a strong one.
    weak = _counted_bot(game, Level.EASY, effort)
    strong = _counted_bot(game, Level.STRONG, effort)

    def suits(stand_in: Player, setup: Setup) -> bool:
        effort.spend(_DEAL_EFFORT)
        most = max(_EARLY, _EARLY_FOR_A_PLAYER * setup.players) if setup.hands else None
        return comes_up(game, setup, rule, seat, (stand_in, others), most, effort)

    likely = (setup for setup in _candidates(game, usual, rule, seat) if suits(weak, setup))
    found = None
    with effort.at_most(_FOR_ANY_DEAL):
        found = next(likely)
    if found:
        with effort.at_most(_FOR_A_SURE_DEAL):
            found = next(setup for setup in chain([found], likely) if suits(strong, setup))
    return found
