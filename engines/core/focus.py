"""Choosing a deal in which a rule comes up for the learner, by playing deals through with a bot in their seat."""

from collections.abc import Iterator
from typing import Any

from engines.core.bots import Player, bot, step
from engines.core.drills import drills
from engines.core.facts import Fact, Impossible
from engines.core.game import Game
from engines.core.seeded import SeededRandom
from engines.core.state import Setup
from engines.core.strategy import Level
from engines.core.table import Table

# Nobody knows how the learner will play, so the rule must come up for each of these.
_STAND_INS = (Level.EASY, Level.STRONG)
# A stacked deal shows its rule early or not at all, so several can be tried in the time of one whole game.
_EARLY, _STACKED_FOR_ONE = 36, 4
_SEEDS = 10**6


def begin(game: Game[Any], setup: Setup) -> Table[Any]:
    table = game.table(setup)
    return table if setup.hands is None else table.playable((), 0)


def comes_up(
    game: Game[Any], setup: Setup, rule: str, seat: int, players: tuple[Player, Player], most: int | None = None
) -> bool:
    """`players` are the learner's stand-in, and the others. The game is given up after `most` events."""
    table, signs, told = begin(game, setup), game.focusing.signs.get(rule), 0

    def is_sign(fact: Fact | None) -> bool:
        return fact is not None and (fact.key in signs if signs else fact.rule == rule)

    while not any(is_sign(event.seen_by(seat)) for event in table.events[told:]):
        told, is_theirs = len(table.events), table.waiting[:1] == [seat]
        if table.finished or (most and told > most):
            return False
        if is_theirs and any(is_sign(each) for ruling in game.rulings(table.position(seat)) for each in ruling.reasons):
            return True
        step(table, players[not is_theirs])
    return True


def _candidates(game: Game[Any], usual: Setup, rule: str, seat: int) -> Iterator[Setup]:
    focusing, rng = game.focusing, SeededRandom(usual.seed or 0, "focus")
    if stack := focusing.stacks.get(rule):
        for _, drill in zip(
            range(focusing.most_games * _STACKED_FOR_ONE), drills(game, rule, rng, usual.house), strict=False
        ):
            yield stack(usual, seat, drill.position, rng)
    else:
        yield usual
        yield from (usual._replace(seed=rng.between(0, _SEEDS - 1)) for _ in range(focusing.most_games))


def require_possible(game: Game[Any], setup: Setup, rule: str) -> None:
    if rule not in [each.id for each in game.rules_played(setup.house)]:
        raise Impossible("core.focus.not-played", rule=rule)
    if setup.players < (fewest := game.focusing.fewest_players.get(rule, 0)):
        raise Impossible("core.focus.players", rule=rule, count=fewest)


def focused(game: Game[Any], usual: Setup, rule: str, seat: int, level: Level) -> Setup | None:
    """A deal to take the place of the usual one. None if the search finds none."""
    if rule in game.focusing.in_every_hand:
        return usual
    if rule in game.focusing.too_rare:
        return None
    others, second_best = bot(game, level), None
    for setup in _candidates(game, usual, rule, seat):
        most = _EARLY if setup.hands else None
        trials = (comes_up(game, setup, rule, seat, (bot(game, each), others), most) for each in _STAND_INS)
        if next(trials):
            if all(trials):
                return setup
            second_best = second_best or setup
    return second_best
