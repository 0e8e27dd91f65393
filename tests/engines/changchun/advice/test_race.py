"""The race's arithmetic, against plain sums over every way that the rounds could go."""

from itertools import product
from math import prod

import numpy as np
import pytest

from engines import load_game
from engines.changchun.advice.ahead.fate import Fate
from engines.changchun.advice.ahead.race import Race, Wait
from engines.changchun.advice.ahead.routes import Progress, Route, ready_by
from engines.changchun.advice.ahead.supply import Supply
from engines.changchun.advice.stakes import Gains
from engines.changchun.rules.hands.tiles import KINDS

GAME = load_game("changchun")
EVEN = Supply(dict.fromkeys(KINDS, 3), dict.fromkeys(KINDS, 1 / 34), dict.fromkeys(KINDS, 1 / 34))


def chance_of_taking(steps, draws):
    """Each draw takes the step that is next, or does not."""
    total = 0.0
    for takes in product((False, True), repeat=draws):
        chances = []
        for draw, is_taken in enumerate(takes):
            taken = sum(takes[:draw])
            chance = steps[taken] if taken < len(steps) else 0.0
            chances.append(chance if is_taken else 1 - chance)
        total += prod(chances) * (sum(takes) == len(steps))
    return total


def test_the_steps_of_a_route_are_taken_one_a_round_and_in_order():
    steps = [0.5, 0.3, 0.1]
    found = ready_by(Progress(Route.OPEN, 3, steps, by_claim=0.4), discards_first=3, rounds=8)
    assert found == pytest.approx([chance_of_taking(steps, draws) for draws in range(8)])


def test_with_no_discard_before_your_draw_the_first_round_has_no_claim():
    assert ready_by(Progress(Route.OPEN, 1, [0.5], by_claim=0.4), 0, 3) == pytest.approx([0, 0.3, 0.3 + 0.7 * 0.5])


def race_with_no_rivals(wall):
    race = Race(GAME.read_position({"hand": "13m 456p 55p 789s 222s", "wall": str(wall)}), EVEN, ahead=3)
    nothing = np.zeros(race.rounds)
    race.rivals = race.rivals._replace(hazard=nothing, ready=nothing)
    return race


def winnings_tile_by_tile(wall, wait, treasure):
    """Seat 1 has just declared, and the wall's tiles go round from seat 2."""
    alive = 1.0
    winnings = 0.0
    for turn, left in enumerate(range(wall, 14, -1), 1):
        ways = [(wait.thrown, wait.paid.discard)] if left > 18 else []
        if turn % 4 == 0:
            if turn == 4:
                winnings += alive * wait.drawn * wait.paid.match
                alive *= 1 - wait.drawn
            ways = [(wait.drawn, wait.paid.draw), (treasure, wait.paid.treasure)]
        winnings += alive * sum(chance * stakes for chance, stakes in ways)
        alive *= 1 - sum(chance for chance, _ in ways)
    return winnings, 1 - alive


@pytest.mark.parametrize("wall", [17, 18, 19, 21, 22, 23, 40, 83])
def test_a_ready_hand_wins_by_discard_draw_treasure_and_match_until_the_wall_ends(wall):
    race = race_with_no_rivals(wall)
    wait = Wait(0.04, 0.03, Gains(10, 16, 32, 64))
    fate = Fate.of(race.declared([wait])[0, 0])
    assert race.treasure == pytest.approx(2 / 102)
    assert (fate.winnings, fate.wins) == pytest.approx(winnings_tile_by_tile(wall, wait, race.treasure))
    assert fate.drawn == pytest.approx(1 - fate.wins)
