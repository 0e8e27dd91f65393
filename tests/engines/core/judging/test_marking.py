"""Answers in fewer words than the engine's."""

import pytest

from engines import load_game
from engines.core.facts import Ambiguous
from engines.core.judging.answers import read_answer
from engines.core.judging.marking import claim_holds, mark_typed

ONE_CHOW = ("changchun", "moves", {"hand": "34p 123m 789m 119s 12z", "tile": "5p", "from": "4"})
TWO_CHOWS = ("changchun", "moves", {"hand": "346p 123m 789m 119s 1z", "tile": "5p", "from": "4"})
A_PUNG = ("changchun", "moves", {"hand": "55p 123m 789m 119s 12z", "tile": "5p", "from": "2"})
ONE_EAT = ("sichuan", "moves", {"hand": "1-3 4-5 5-5", "offered": "2-4"})
TWO_EATS = ("sichuan", "moves", {"hand": "1-3 2-2 5-5", "offered": "2-4"})
TWO_SIXES = ("sichuan", "spare", {"hand": "2-4 3-3"})
A_LEAD = ("bragging", "best", {"hand": "3 3 7 9"})
RIGHT = "right"
WRONG = "wrong"
ASKED = "asked which"


def marks(name, ask, fields, text):
    """As a learner's answer, and as an author's."""
    game = load_game(name)
    position = game.read_position(fields)
    ask = game.read_ask(ask)
    right = game.judge(position, ask).answer
    holds = claim_holds(game, position, ask, read_answer(game, ask, text), right)
    try:
        return RIGHT if mark_typed(game, position, ask, text, right).right else WRONG, holds
    except Ambiguous:
        return ASKED, holds


@pytest.mark.parametrize(
    ("question", "text", "mark", "holds"),
    [
        (ONE_CHOW, "chow, pass", RIGHT, True),
        (ONE_CHOW, "吃，过", RIGHT, True),
        (ONE_CHOW, "chow 34p, pass", RIGHT, True),
        (ONE_CHOW, "chow", WRONG, False),
        (ONE_CHOW, "chow 456p, pass", WRONG, False),
        (ONE_CHOW, "chow, pung, pass", WRONG, False),
        (TWO_CHOWS, "chow, pass", ASKED, False),
        (TWO_CHOWS, "chow, chow, pass", ASKED, False),
        (TWO_CHOWS, "chow 4p, pass", ASKED, False),
        (TWO_CHOWS, "chow 345p, pass", WRONG, False),
        (TWO_CHOWS, "chow 345p, chow 456p, pass", RIGHT, True),
        (A_PUNG, "pung 5p, pass", RIGHT, True),
        (A_PUNG, "pung 1s, pass", WRONG, False),
        (A_PUNG, "pung, pung 1s, pass", WRONG, False),
        (ONE_EAT, "eat", RIGHT, True),
        (ONE_EAT, "吃", RIGHT, True),
        (ONE_EAT, "eat 4", RIGHT, True),
        (ONE_EAT, "eat 2-2", WRONG, False),
        (TWO_EATS, "eat", ASKED, False),
        (TWO_EATS, "eat 4", ASKED, True),
        (TWO_EATS, "eat 1-3", WRONG, False),
        (TWO_SIXES, "6", ASKED, True),
        (TWO_SIXES, "6 6", RIGHT, True),
        (TWO_SIXES, "2-4 6", RIGHT, True),
        (TWO_SIXES, "2-4 3-3 1-5", WRONG, False),
        (A_LEAD, "play", ASKED, False),
        (A_LEAD, "play 3 7", ASKED, False),
    ],
)
def test_an_answer_is_marked_by_what_it_can_mean(question, text, mark, holds):
    assert marks(*question, text) == (mark, holds)


def test_the_rank_that_is_claimed_is_part_of_a_move():
    following = ("bragging", "best", {"hand": "3", "rank": "3", "last": "seat=4 count=1"})
    assert [marks(*following, f"play 3 as {rank}") for rank in "34"] == [(RIGHT, True), (WRONG, False)]


def test_a_last_card_need_not_be_named():
    assert marks("bragging", "best", {"hand": "3", "rank": "3", "last": "seat=4 count=1"}, "play") == (RIGHT, True)


def test_a_file_and_a_quiz_take_a_bare_verb(tutor, tmp_path):
    file = tmp_path / "eat.yaml"
    file.write_text("game: sichuan\nposition: {hand: 1-3 4-5 5-5, offered: 2-4}\nask: moves\nanswer: eat\n")
    assert tutor("check", file).code == 0 and "Right: " in tutor("quiz", file, typed="eat\n").out
