import os
from collections import Counter
from random import Random

import pytest
from mahjong.shanten import Shanten

from engines import load_game
from engines.changchun import distance, shortfall
from engines.changchun.distances import profiles, targets
from engines.changchun.notation import write_hand
from engines.changchun.requirements import examine
from engines.changchun.tiles import KINDS, Hand, Meld, counts_of
from tests.helpers import judged
from tests.reference import changchun as reference

GAME = load_game("changchun")


def near_win(random, changes):
    """Random sets from a few suits, some of them laid, with some tiles then changed."""
    while True:
        suits = random.choice(["mpsz", "mpsz", "mps", "mp", "m", "sz"])
        pool = [group for group in [*reference.PUNGS, *reference.CHOWS * 2, reference.DRAGONS] if group[0][1] in suits]
        sets, laid = random.choices(pool, k=4), []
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


def random_house(random):
    names = ["three-suits", "dragon-chow", "sole-wait", "whirlwind-closed"]
    return " ".join(f"{name}={random.choice(['yes', 'yes', 'no'])}" for name in names)


def cases(seed, count, most_changes):
    random = Random(seed)
    while count:
        hand, house = near_win(random, random.randint(0, most_changes)), random_house(random)
        if GAME.read_house(house).dragon_chow or Meld("chow", reference.DRAGONS) not in hand.laid:
            count -= 1
            yield hand, house, GAME.read_house(house)


@pytest.mark.parametrize("seed", range(4))
def test_distance_equals_a_plain_search(sample, seed):
    for hand, _, house in cases(seed, sample(60, 1500), 5):
        hand = hand.minus(hand.tiles[0]) if seed % 2 else hand
        expected = reference.distance(list(hand.tiles), hand.laid, house)
        assert shortfall.distance(hand, house) == (shortfall.HOPELESS if expected is None else expected), (hand, house)


def test_distance_of_wholly_random_hands_equals_a_plain_search(sample):
    random = Random(5)
    for _ in range(sample(6, 200)):
        tiles = random.sample(KINDS * 4, 14)
        assert distance(list(counts_of(tiles))) == reference.distance(tiles, [], GAME.default_house), tiles


def test_waits_wins_and_fan_equal_a_plain_search(sample):
    wins = 0
    for hand, written, house in cases(6, sample(250, 5000), 1):
        last, rest = hand.tiles[0], hand.minus(hand.tiles[0])
        waits = reference.waits(list(rest.tiles), rest.laid, house)
        assert judged("changchun", "waits", written, hand=write_hand(rest))[0] == waits, (rest, written)
        assert judged("changchun", "wins", written, hand=write_hand(rest), tile=last)[0] == (last in waits)
        if last in waits:
            wins += 1
            fan = judged("changchun", "fan", written, hand=write_hand(rest), tile=last, source=2 if wins % 2 else None)[
                0
            ]
            assert fan == reference.fan(list(rest.tiles), last, rest.laid, house, drawn=not wins % 2), (hand, written)
    assert wins > 40


def test_shape_distance_equals_the_mahjong_package(sample):
    random, shanten, house = Random(7), Shanten(), GAME.read_house("dragon-chow=no")
    for number in range(sample(6000, 100_000)):
        pool = [KINDS, KINDS[:9], KINDS[9:27], KINDS[18:]][number % 4]
        fours = random.sample(pool, random.choice([0, 0, 1, 2, 3]))
        others = [tile for tile in pool if tile not in fours] * 4
        tiles = fours * 4 + random.sample(others, random.choice([13, 14]) - 4 * len(fours))
        expected = shanten.calculate_shanten_for_regular_hand(list(counts_of(tiles)))
        assert shortfall.shape_distance(Hand(tuple(tiles)), house) == expected, sorted(tiles)


def test_the_nearest_hand_wins_and_is_as_near_as_the_distance_says():
    for hand, _, house in cases(8, 400, 8):
        if (far := shortfall.distance(hand, house)) != shortfall.HOPELESS:
            target, leaving, coming = shortfall.nearest(hand, house)
            assert examine(target, house).readings and len(leaving) == len(coming) == far + 1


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
    assert [profiles.table_part(number) for number in range(5)] == targets.build_parts()
    assert os.path.getsize(profiles.TABLE_PATH) < 1_000_000
