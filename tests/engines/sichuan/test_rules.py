from collections import Counter
from itertools import product
from random import Random

import pytest

from engines import load_game
from engines.core.facts import Ambiguous, Impossible, Problem
from engines.sichuan.rules import bare_points
from engines.sichuan.rules.cards import BARE, DECK, KINDS, KINDS_OF, POINTS, read_cards
from engines.sichuan.rules.display import in_pairs
from engines.text.catalogue import tell
from tests.helpers import judged, random_house
from tests.reference import sichuan as reference

GAME = load_game("sichuan")


def crowded_deck(random):
    """A deck of a few point values, so that sets and duties are common."""
    values = random.sample([(2, 12, 8), (4, 6), (11, 9), (3, 7, 0), (5,), (10,), (0, 3)], random.randint(1, 3))
    deck = [card for card in DECK if POINTS[card] in sum(values, ())]
    random.shuffle(deck)
    return deck


def test_the_deck_has_84_cards_of_21_kinds_and_two_wilds():
    assert (len(DECK), len(KINDS), Counter(DECK)["1-2"]) == (84, 21, 2)


def test_legal_moves_match_the_plain_rules(sample):
    random = Random(1)
    seen = Counter()
    for _ in range(sample(2000, 100_000)):
        deck = crowded_deck(random)
        house = random_house("sichuan", random)
        sets = []
        for laid in ([deck[0]] * 3, ["god", "1-2", "1-2"]):
            if random.random() < 0.25 and not Counter(laid) - Counter(deck) and len(deck) > 7:
                sets.append(laid)
                deck = list((Counter(deck) - Counter(laid)).elements())
                random.shuffle(deck)
        card = deck.pop()
        small = random.random() < 0.15
        hand = deck[: random.randint(1, 9)]
        rest = deck[9:]
        checked = [other for other in rest[: random.choice((0, 0, 1, 2))] if other not in reference.WILDS and not small]
        hand = hand[: 5 - 2 * len(sets)] if small else hand
        fields = {"hand": hand, "checked": checked, "sets": sets, "small": small}
        on_offer = judged("sichuan", "moves", house, offered=card, **fields)[0]
        assert set(on_offer) == reference.on_offer(house, hand, checked, sets, card, small), (fields, card)
        on_turn = judged("sichuan", "moves", house, **fields)[0]
        assert set(on_turn) == reference.on_turn(house, hand, checked, sets), fields
        checks = judged("sichuan", "must check", house, stolen=card, passed=rest[2:4], discarded=rest[4:5], **fields)[0]
        assert checks == (not small and reference.must_check(house, hand, checked, card, rest[2:4], rest[4:5])), (
            fields,
            card,
        )
        seen.update(move.split()[0] for move in on_offer + on_turn)
    assert set(seen) == set(GAME.verbs) - {"check", "keep"}


def test_bare_points_are_judged_exactly_when_every_card_agrees(sample):
    random = Random(2)
    outcomes = Counter()
    asks = [
        "must eat",
        "may pass",
        "may pung",
        "must conceal",
        "may swallow",
        "may kong",
        "wins",
        "may discard 6",
        "may discard 2-4",
    ]
    for _ in range(sample(900, 20_000)):
        cards = crowded_deck(random)[: random.randint(2, 6)]
        written = [str(POINTS[card]) if str(POINTS[card]) in BARE and random.random() < 0.7 else card for card in cards]
        ask = random.choice(asks)
        offering = random.random() < 0.6

        def answer(cards, ask=ask, offering=offering):
            return judged("sichuan", ask, hand=cards[offering:], offered=cards[0] if offering else None)[0]

        answers = set()
        for choice in product(*(KINDS_OF[BARE[card]] if card in BARE else [card] for card in written)):
            if max(Counter(choice).values()) <= 4:
                answers.add(answer(list(choice)))
        outcomes[len(answers)] += 1
        if len(answers) == 1:
            assert {answer(written)} == answers, (written, ask, offering)
        else:
            with pytest.raises(Ambiguous):
                answer(written)
    assert outcomes[1] > 100 and outcomes[2] > 20


def test_sixteen_bare_cards_take_few_readings():
    position = GAME.read_position({"hand": "4 4 4 6 6 6 7 7 7 8 8 8 9 9 9", "offered": "5"})
    assert len(list(bare_points.possibilities(position, None))) <= 100


def test_answers_about_bare_cards_are_given_in_points():
    assert judged("sichuan", "moves", hand="4 9 5", offered="6") == (["eat 4"], ["must-eat"])
    assert judged("sichuan", "spare", hand="4 6 6")[0] == ["6"]


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("4-2 2:4 24 42", ["2-4"] * 4),
        ("11 12 2 3 10 66", ["5-6", "6-6", "1-1", "1-2", "10", "6-6"]),
        ("Long Three, red_nine, God of Wealth, 1-3", ["3-3", "4-5", "god", "1-3"]),
        ("天牌地牌 拐子 板凳、听用", ["6-6", "1-1", "2-3", "2-2", "listen"]),
        ("２－４　４：６", ["2-4", "4-6"]),
    ],
)
def test_spellings(text, cards):
    assert list(read_cards(text)) == cards


@pytest.mark.parametrize("text", ["1", "011", "7-1", "2-4-6", "4x", "mann"])
def test_what_is_no_card_is_refused(text):
    with pytest.raises(Problem):
        read_cards(text)


@pytest.mark.parametrize(
    "fields",
    [
        {"hand": "3 3 3"},
        {"hand": "god wild listen"},
        {"hand": "2-4 2-4", "sets": ["2-4 2-4 2-4"]},
        {"hand": "4", "sets": ["1-5 2-4 3-3"]},
        {"hand": "4", "offered": "6", "stolen": "5"},
        {"hand": "4 4 4 4 4 4 4 4 4"},
    ],
)
def test_impossible_positions_are_refused(fields):
    with pytest.raises(Impossible):
        GAME.read_position(fields)


def test_eat_matches_a_win_only_with_a_card_that_could_eat():
    winning = {"hand": "1-3 4-5 5-6", "offered": "2-4"}
    assert [judged("sichuan", ask, **winning)[0] for ask in ("must eat", "may eat 1-3", "may eat 4-5")] == [
        True,
        True,
        False,
    ]


@pytest.mark.parametrize("ask", ["may conceal 2-4", "may conceal wild", "may discard 4-5"])
def test_the_wild_kong_is_what_bars_every_other_move(ask):
    assert judged("sichuan", ask, hand="god listen 1-2 1-2 2-4 2-4 2-4 4-5") == (False, ["wild-kong"])


def test_a_claim_may_name_its_card():
    assert judged("sichuan", "taker", source=1, claims={2: "eat 1-3", 4: "pung"})[0] == 4


def test_a_forgotten_check_lets_the_partner_pass():
    assert judged("sichuan", "moves", hand="1-3 4-5 5-5", passed="2-4", unchecked=True, offered="3-3") == (
        ["pass"],
        ["check-foul"],
    )


@pytest.mark.parametrize(
    ("house", "ask", "fields", "usual", "changed"),
    [
        ("fives-tens=owed", "must conceal", {"hand": "1-4 1-4 1-4 3-6"}, False, True),
        ("fives-tens=owed", "must pung", {"hand": "1-4 1-4 3-6", "offered": "1-4"}, False, False),
        ("sevens=free", "moves", {"hand": "1-6 2-5 3-6", "offered": "3-4"}, ["swallow"], ["swallow", "pass"]),
        ("sevens=free", "moves", {"hand": "1-6 2-5 3-4 3-4", "offered": "3-4"}, *[["pung", "swallow"]] * 2),
        ("wild-eats=must", "must eat", {"hand": "god 3-6 3-3", "offered": "4-4"}, False, True),
        ("kong-steals=1", "steals", {"hand": "2-4 2-4 2-4", "offered": "2-4"}, 2, 1),
        ("own-discards=no", "must check", {"hand": "4-5", "stolen": "1-3", "discarded": "2-4"}, True, False),
        ("set-pay=2", "win-pay", {"sets": ["2-4 2-4 2-4", "7 7 7"]}, 1, 5),
        ("foul-pay=3", "foul-pay", {}, 1, 3),
    ],
)
def test_house_rules(house, ask, fields, usual, changed):
    assert (judged("sichuan", ask, **fields)[0], judged("sichuan", ask, house, **fields)[0]) == (usual, changed)


@pytest.mark.parametrize(("hand", "label"), [("6-6 6-6 6-6 4-4", "12s spare"), ("6-6 6-6 1-1 4-4", "2, 12 spare")])
def test_a_label_names_only_the_points_that_are_held(hand, label):
    [group] = in_pairs(GAME.read_position({"hand": hand}))
    assert tell(group.tag) == label
