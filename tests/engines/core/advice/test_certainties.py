"""What is certain is worked out exactly, and a move that another surely beats is never right."""

import pytest

from engines import load_game
from engines.core.advice.strategy import Level
from engines.core.seeded import SeededRandom

LAST_CARDS = {
    "hand": "A A 2 2 3 3 4 4 5 5 6 6 8 8 9 9 10 10",
    "rank": "7",
    "last": "seat=4 count=1 held=1",
    "pile-size": "3",
    "history": "4: honest 6 plays 9, 2: held 3, 3: held 4",
}
SEVENS_GONE = "1-6 1-6 1-6 1-6 2-5 2-5 2-5 2-5 3-4 3-4 3-4 3-4"
OFFERED_1M = {
    "hand": "23667m 24p 4559s 44z",
    "tile": "1m",
    "seat": "2",
    "from": "1",
    "dealer": "1",
    "from-ready": "no",
    "history": "1: discarded 2z, 2: discarded 8s, 3: discarded 2z, 4: discarded 3m",
}


def ranking(name, fields, house=""):
    game = load_game(name)
    return game, game.strategy().rank(game.read_position(fields, game.read_house(house)))


def values(name, fields, house=""):
    game, ranked = ranking(name, fields, house)
    return {game.write_move(weighed.move): weighed.value for weighed in ranked}


def good_moves(name, fields):
    game, ranked = ranking(name, fields)
    return [game.write_move(weighed.move) for weighed in ranked if game.strategy().is_good(weighed, ranked)]


def test_a_true_last_play_is_worth_exactly_a_win_and_nothing_else_is_right():
    fields = {"hand": "7", "rank": "7", "last": "seat=4 count=4 held=9", "pile-size": "20"}
    found = values("bragging", fields)
    assert found["play 7 as 7"] == 100 > found["challenge"]
    assert good_moves("bragging", fields) == ["play 7 as 7"]


def test_catching_a_provable_lie_and_then_leading_every_card_is_a_sure_win_too():
    fields = {"hand": "J J J", "rank": "J", "last": "seat=4 count=2 held=9", "pile-size": "12"}
    assert good_moves("bragging", fields) == ["play J J J as J", "challenge"]


def test_letting_last_cards_stand_is_never_right_however_likely_they_are_true():
    found = values("bragging", LAST_CARDS)
    assert found["challenge"] - found["pass"] < load_game("bragging").strategy().margin
    assert good_moves("bragging", LAST_CARDS) == ["challenge"]


def test_where_only_you_may_challenge_last_cards_that_stand_have_won():
    assert values("bragging", LAST_CARDS, "who-challenges=next")["pass"] == 0


@pytest.mark.parametrize("level", [Level.NORMAL, Level.STRONG])
def test_a_bot_never_lets_last_cards_stand(level):
    game = load_game("bragging")
    position = game.read_position(LAST_CARDS)
    chosen = {game.strategy().choose(level, position, ["challenge", "wait"], SeededRandom(seed)) for seed in range(30)}
    assert [move.verb for move in chosen] == ["challenge"]


def test_a_card_whose_partners_are_all_gone_is_the_only_right_discard():
    assert good_moves("sichuan", {"hand": "1-2 3-6", "shown": SEVENS_GONE}) == ["discard 1-2"]


def test_two_sets_that_are_both_owed_are_worth_the_same_in_either_order():
    found = values("sichuan", {"hand": "1-6 2-5 3-4 3-3 3-3 3-3 1-1 5-5"})
    assert found["swallow"] == found["conceal 3-3"]


def test_the_wall_follows_from_the_discards():
    # 136 tiles, less four hands of 13, the four discards and the one on offer.
    assert values("changchun", OFFERED_1M) == values("changchun", OFFERED_1M | {"wall": "79"})
    assert values("changchun", OFFERED_1M) != values("changchun", OFFERED_1M | {"wall": "50"})
