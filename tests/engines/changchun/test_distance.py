import os
import subprocess
import sys
from collections import Counter
from random import Random

import pytest
from mahjong.shanten import Shanten

from engines import load_game
from engines.changchun import distance
from engines.changchun.rules.distances import files, shortcut, targets
from engines.changchun.rules.distances.search import search_for
from engines.changchun.rules.hands.notation import read_hand, write_hand
from engines.changchun.rules.hands.tiles import KINDS, Hand, Meld, counts_of
from engines.changchun.rules.wins import shortfall
from engines.changchun.rules.wins.examining import examine
from engines.changchun.rules.wins.requirements import in_force
from engines.core.facts import Impossible
from tests.helpers import environment, judged, random_house
from tests.reference import changchun as reference

GAME = load_game("changchun")


def near_win(random, changes):
    """Random sets from a few suits, some of them laid, with some tiles then changed."""
    while True:
        suits = random.choice(["mpsz", "mpsz", "mps", "mp", "m", "sz"])
        pool = [group for group in [*reference.PUNGS, *reference.CHOWS * 2, reference.DRAGONS] if group[0][1] in suits]
        sets = random.choices(pool, k=4)
        laid = []
        for _ in range(random.choice([0, 0, 1, 2, 3, 4])):
            tiles = sets.pop()
            kind = random.choice(["pung", "pung", "kong", "concealed"]) if tiles[0] == tiles[1] else "chow"
            meld = Meld(kind, tiles + tiles[:1] * (kind in ("kong", "concealed")))
            laid.append(Meld("whirlwind", ("1z", "2z", "4z")) if random.random() < 0.1 else meld)
        tiles = [*sum(sets, ()), *[random.choice(pool)[0]] * 2]
        if not laid and random.random() < 0.2:
            tiles = [group[0] for group in random.choices(pool, k=7)] * 2
        random.shuffle(tiles)
        tiles[:changes] = [random.choice(random.choice(pool)) for _ in tiles[:changes]]
        hand = Hand(tuple(tiles), tuple(laid))
        if max(Counter(hand.tiles + hand.laid_tiles).values()) <= 4:
            return hand


def cases(seed, count, most_changes):
    random = Random(seed)
    while count:
        hand = near_win(random, random.randint(0, most_changes))
        house = random_house("changchun", random)
        try:
            position = GAME.read_position({"hand": write_hand(hand)}, GAME.read_house(house))
        except Impossible:
            continue
        count -= 1
        yield hand, house, position.house


@pytest.mark.parametrize("seed", [0, 1, 3, 4])
def test_distance_equals_a_plain_search(sample, seed):
    found = set()
    for hand, written, house in cases(seed, sample(50, 1500), 4):
        hand = hand.minus(hand.tiles[0]) if seed % 2 else hand
        expected = reference.distance(list(hand.tiles), hand.laid, written)
        assert shortfall.distance(hand, house) == (shortfall.HOPELESS if expected is None else expected), (hand, house)
        found.add(expected)
    assert found >= {0, 1, 2, 3}


@pytest.mark.parametrize("minimum", ["yes", "no"])
def test_distance_of_wholly_random_hands_equals_a_plain_search(sample, minimum):
    random = Random(minimum)
    house = random_house("changchun", random, usual=1) | {"minimum": minimum}
    for _ in range(sample(3, 100)):
        tiles = random.sample(KINDS * 4, 14)
        assert distance(list(counts_of(tiles)), minimum == "yes") == reference.distance(tiles, [], house), tiles


def test_the_documented_function_counts_any_complete_hand_as_won():
    def counts(text):
        return list(counts_of(read_hand(text).tiles))

    assert distance(counts("34p 99m 789s 123m 222s")) == 1
    assert distance(counts("34p 99m 789s 123m 222s"), minimum=False) == 0
    assert distance(counts("345p 99m 789s 123m 222s")) == -1


def test_waits_wins_and_fan_equal_a_plain_search(sample):
    random = Random(6)
    wins = 0
    too_soft = 0
    for hand, house, _ in cases(6, sample(320, 5000), 1):
        last = hand.tiles[0]
        rest = hand.minus(hand.tiles[0])
        waits = reference.waits(list(rest.tiles), rest.laid, house)
        assert judged("changchun", "waits", house, hand=write_hand(rest))[0] == waits, (rest, house)
        won, rules = judged("changchun", "wins", house, hand=write_hand(rest), tile=last)
        assert won == (last in waits)
        too_soft += rules == ["minimum"]
        if won:
            wins += 1
            by = random.choice(["draw", "discard", "replacement", "robbed-kong"])
            fan = judged("changchun", "fan", house, hand=write_hand(rest), tile=last, by=by)[0]
            assert fan == reference.fan(list(rest.tiles), last, rest.laid, house, by), (hand, house)
    assert wins > 40 and too_soft > 5


def test_shape_distance_equals_the_mahjong_package(sample):
    random = Random(7)
    shanten = Shanten()
    house = GAME.read_house("dragon-chow=no")
    for number in range(sample(6000, 100_000)):
        pool = [KINDS, KINDS[:9], KINDS[9:27], KINDS[18:]][number % 4]
        fours = random.sample(pool, random.choice([0, 0, 1, 2, 3]))
        others = [tile for tile in pool if tile not in fours] * 4
        tiles = fours * 4 + random.sample(others, random.choice([13, 14]) - 4 * len(fours))
        expected = shanten.calculate_shanten_for_regular_hand(list(counts_of(tiles)))
        assert shortfall.shape_distance(Hand(tuple(tiles)), house) == expected, sorted(tiles)


def test_the_nearest_hand_wins_and_is_as_near_as_the_distance_says():
    found = set()
    for hand, _, house in cases(8, 400, 8):
        far = shortfall.distance(hand, house)
        if far not in (-1, shortfall.HOPELESS):
            _, leaving, coming, wait = shortfall.nearest(hand, house)
            finished = Hand((*hand.minus(*leaving).tiles, *coming, wait), hand.laid)
            assert examine(finished, house).legal and len(leaving) - 1 == len(coming) == far
            found.add(far)
    assert found >= {0, 1, 2, 3}


def test_useful_tiles_are_those_that_lessen_the_distance():
    for hand, _, house in cases(9, 100, 6):
        hand = hand.minus(hand.tiles[0])
        free = [tile for tile in KINDS if (hand.tiles + hand.laid_tiles).count(tile) < 4]
        expected = [
            tile for tile in free if shortfall.distance(hand.plus(tile), house) < shortfall.distance(hand, house)
        ]
        assert list(shortfall.useful(hand, house)) == expected


@pytest.mark.parametrize(
    "counts", [[1] * 13, [5, 4, 4] + [0] * 31, [0] * 34, [-1, 15] + [0] * 32, [0.5] * 34, 14, "123m"]
)
def test_the_documented_function_refuses_what_is_no_hand(counts):
    with pytest.raises(ValueError, match="34 whole numbers"):
        distance(counts)


def test_the_shipped_table_is_what_the_builder_makes():
    assert [files.read_part(number) for number in range(7)] == targets.build_parts()
    assert os.path.getsize(files.LOOKUP_PATH) < 1_000_000


def test_the_shipped_shortcut_is_what_the_builder_makes():
    shipped = [files.read_part(number, files.SHORTCUT_PATH) for number in range(3)]
    assert shipped == shortcut.build_parts()


@pytest.mark.parametrize("minimum", [True, False])
def test_the_documented_function_equals_the_search(sample, minimum):
    random = Random(10)
    house = GAME.read_house({"minimum": "yes" if minimum else "no"})
    search = search_for((), house, in_force(house))
    found = set()
    for number in range(sample(2000, 100_000)):
        pool = [KINDS, KINDS[:9], KINDS[18:], KINDS[27:]][number % 4]
        hand = near_win(random, random.randint(0, 3))
        tiles = random.sample(pool * 4, 14) if hand.laid else hand.tiles
        counts = counts_of(tiles[random.randint(0, 1) :])
        expected = search.distance(bytes(counts))
        found.add(expected)
        assert distance(list(counts), minimum) == expected, tiles
    assert found >= set(range(-1, 6))


def test_the_documented_function_loads_none_of_the_rules():
    program = "import sys, engines.changchun as game; game.distance([1] * 14 + [0] * 20); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], env=environment(), text=True).split()
    assert "engines.changchun.counts" in loaded and "engines.core" not in loaded
