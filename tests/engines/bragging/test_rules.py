from fractions import Fraction
from random import Random

import pytest

from engines import load_game
from engines.bragging.rules.cards import read_cards
from engines.core.facts import Ambiguous, Impossible, Problem
from engines.core.parsing.seats import after
from tests.helpers import judged, random_house
from tests.reference import bragging as reference


def test_claims_match_the_plain_rules(sample):
    random = Random(1)
    for _ in range(sample(600, 20_000)):
        decks = random.randint(1, 2)
        wilds = random.choice(["courts", "none", "jokers", "courts-any"])
        rank = random.choice(reference.RANKS)
        house = f"decks={decks} wilds={wilds}"
        deck = reference.unplaced(decks, wilds, [])
        random.shuffle(deck)
        hand = deck[:15]
        seen = deck[15:20]
        claimed = random.randint(1, 4 * decks)
        last = {"seat": 2, "count": claimed, "held": claimed + random.randint(0, 12)}
        unplaced = deck[20:]
        chance = reference.chance(unplaced, rank, wilds, last["held"], claimed)
        fields = {"hand": hand, "seen": seen, "rank": rank, "last": last}
        assert judged("bragging", "odds", house, **fields)[0] == int(chance * 100 + Fraction(1, 2))
        assert judged("bragging", "provable", house, **fields)[0] == (chance == 0)
        laid = [card for card in deck if card in (rank, "J", "K", "joker", "2")][: random.randint(1, 3)]
        lie = not all(reference.serves(card, rank, wilds) for card in laid)
        shown = {"rank": rank, "last": {"seat": 2, "cards": laid, "held": len(laid)}}
        answers = [judged("bragging", ask, house, **shown)[0] for ask in ("lie", "takes-pile", "leads", "wins")]
        assert answers == ([True, 2, 1, False] if lie else [False, 1, 2, True])


def test_plays_match_the_plain_rules(sample):
    random = Random(2)
    legal = 0
    for _ in range(sample(2000, 50_000)):
        house = random_house("bragging", random)
        players = random.randint(3, 7)
        claimer = random.randint(1, players)
        passed = random.choice([0, players, random.randint(0, players)]) if house["passing"] == "yes" else 0
        seat = random.choice([after(claimer, players, passed + 1), random.randint(1, players)])
        hand = random.sample(reference.RANKS * 4, 10)
        cards = random.sample([*hand, "A"], random.choice([1, 2, 3, 4, 5, 8, 9]))
        rank = random.choice("AK")
        claim = random.choice("A2QK")
        passes = [after(claimer, players, step + 1) for step in range(passed)]
        fields = {"players": players, "seat": seat, "hand": hand, "rank": rank, "passes": passes}
        fields["last"] = {"seat": claimer, "count": 1}
        asks = (f"may play {' '.join(cards)} as {claim}", "may pass", "may challenge")
        answers = [judged("bragging", ask, house, **fields)[0] for ask in asks]
        assert answers == [
            reference.may_play(house, players, seat, hand, rank, claimer, passed, cards, claim),
            reference.may_pass(house, players, seat, claimer, passed),
            reference.may_challenge(house, players, seat, claimer, passed),
        ], (house, fields, cards, claim)
        legal += answers[0]
    assert legal > 200


FOLLOWING = {"hand": "3 5 9 9 K", "rank": "K", "last": {"seat": 4, "count": 1}}
ALL_PASSED = FOLLOWING | {"passes": [1, 2, 3, 4]}


@pytest.mark.parametrize(
    ("house", "ask", "fields", "usual", "changed"),
    [
        ("repeat-rank=yes", "may play 5 as K", ALL_PASSED, False, True),
        ("clear-pile=yes", "pile-stays", ALL_PASSED, True, False),
        ("opening=threes", "may play 5 as 5", {"hand": "3 5", "opening": True}, True, False),
        ("opening=threes", "may play 5 as 3", {"hand": "3 5", "opening": True}, True, True),
        ("opening=threes", "may play 5 as 5", {"hand": "3 5"}, True, True),
        ("lead-most=8", "most", {}, 3, 4),
        ("lead-most=6", "most", {"players": 6}, 3, 6),
        ("ranks=adjacent", "may play 5 as A", FOLLOWING, False, True),
        ("ranks=ascending", "may play 5", FOLLOWING, True, True),
        ("passing=no", "must play", FOLLOWING | {"last": None}, False, True),
        ("who-challenges=next", "challenger", {"last": {"seat": 2, "count": 1}, "challengers": [1, 4]}, 4, None),
        ("reveal=all", "all-see", {}, False, True),
        ("wilds=jokers", "jokers", {}, False, True),
        ("four-aside=never", "aside", {"hand": "5 5 9", "pile": "5 5"}, ["5"], []),
        ("four-aside=always", "aside", {"hand": "5 5 5 5 9", "opening": True}, [], ["5"]),
    ],
)
def test_house_rules(house, ask, fields, usual, changed):
    assert (judged("bragging", ask, **fields)[0], judged("bragging", ask, house, **fields)[0]) == (usual, changed)


def test_spellings():
    assert read_cards("a T 10 3d 3♦ ♠K kings Joker 33Q 方块3") == (
        "A",
        "10",
        "10",
        "3",
        "3",
        "K",
        "K",
        "joker",
        "3",
        "3",
        "Q",
        "3",
    )


@pytest.mark.parametrize("text", ["1", "11", "3x", "at", "14"])
def test_what_is_no_card_is_refused(text):
    with pytest.raises(Problem):
        read_cards(text)


@pytest.mark.parametrize(
    "fields",
    [
        {"hand": "K K K K K"},
        {"hand": "3d 3d"},
        {"hand": "joker"},
        {"hand": "K K K", "seen": "K K"},
        {"rank": "3", "last": "seat=5 count=1"},
        {"rank": "3", "last": "seat=1 count=1", "passes": "3"},
        {"rank": "3", "last": "seat=1 count=5"},
    ],
)
def test_impossible_positions_are_refused(fields):
    with pytest.raises(Impossible):
        load_game("bragging").read_position(fields)


def test_must():
    following = {"hand": "3 4", "rank": 3, "last": {"seat": 4, "count": 1}}
    assert judged("bragging", "must play", hand="3 4")[0] is True
    assert judged("bragging", "must play 3 as 3", hand="3")[0] is False
    assert judged("bragging", "must play", **following)[0] is False
    assert judged("bragging", "must challenge", **following | {"last": {"seat": 2, "count": 1}}) == (
        False,
        ["counting"],
    )


def test_a_lead_with_no_rank_named_may_be_made_but_must_be_named_to_be_played():
    assert judged("bragging", "may play 3 4", hand="3 4")[0] is True
    game = load_game("bragging")
    position = game.read_position({"hand": "3 3 4"})
    assert game.write_move(game.resolve(position, game.read_move("play 3 3")).move) == "play 3 3 as 3"
    with pytest.raises(Ambiguous):
        game.resolve(position, game.read_move("play 3 4"))


def test_the_highest_four_stay_when_nothing_else_would():
    assert judged("bragging", "aside", hand="K K A A", pile="K K A A")[0] == ["A"]
    assert judged("bragging", "aside", "decks=2", hand="5 5 5 5 5", pile="5 5 5")[0] == ["5"]


@pytest.mark.parametrize(
    ("said", "cards"),
    [("two 8s", "8 8"), ("three 10's", "10 10 10"), ("two Qs", "Q Q"), ("2 8s", "2 8"), ("two 8", "2 8")],
)
def test_a_number_in_words_counts_a_rank_in_the_plural(said, cards):
    assert load_game("bragging").read_cards(said) == tuple(cards.split())
