"""The functions of docs/api.md, given what they do not expect."""

import pytest

from engines import explain, load_game
from engines.arena import play
from engines.core.facts import Problem

EASY = ["easy"] * 4
SICHUAN = load_game("sichuan")
POSITION = SICHUAN.read_position({"hand": "1-3 4-5 5-5", "offered": "2-4"})
VERDICT = SICHUAN.judge(POSITION, SICHUAN.read_ask("must eat"))


@pytest.mark.parametrize("house", ["decks=2", "decks: 2", ["decks=2"], load_game("bragging").read_house("decks=2")])
def test_the_arena_takes_house_rules_however_they_are_written(house):
    assert play("bragging", EASY, 1, house) == play("bragging", EASY, 1, {"decks": 2}) != play("bragging", EASY, 1)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: play("sichuan", EASY, house="x=y"), 'There is no house rule "x"'),
        (lambda: play("sichuan", EASY, house={1: 2}), 'There is no house rule "1"'),
        (lambda: play("sichuan", EASY, house=3), "`house` should be this game's house rules"),
        (lambda: play("bragging", EASY, house=SICHUAN.default_house), "`house` should be this game's house rules"),
        (lambda: play("sichuan", 4), "`players` should be a list"),
        (lambda: play("sichuan", "easy"), "`players` should be a list"),
        (lambda: play("sichuan", [None] * 4), '"None" is not one of: easy'),
        (lambda: play("sichuan", ["easy", lambda position: "pass"]), "`players[1]` should be a function of"),
        (lambda: play("sichuan", EASY, seed=1.5), "`seed` should be a whole number, and not 1.5."),
        (lambda: play(SICHUAN, EASY), "`game` should be text"),
        (lambda: load_game(["sichuan"]), "`game` should be text, and not ['sichuan']."),
        (lambda: explain("sichuan", VERDICT), "`game` should be a game from `load_game`"),
        (lambda: explain(SICHUAN, True), "`verdict` should be a verdict"),
        (lambda: explain(load_game("bragging"), VERDICT), "`verdict` should be a verdict from this game's"),
        (lambda: explain(SICHUAN, VERDICT, None), "`language` should be text, and not None."),
        (lambda: SICHUAN.read_position("hand: 1-3"), "`fields` should be a mapping"),
        (lambda: SICHUAN.read_position({"players": 4}), "`players` should be text, and not 4."),
        (lambda: SICHUAN.read_position({}, "sevens=free"), "`house` should be house rules from"),
        (lambda: SICHUAN.read_house(None), "`house` should be"),
        (lambda: SICHUAN.read_ask(None), "`ask` should be text"),
        (lambda: SICHUAN.judge({"hand": "1-3"}, SICHUAN.read_ask("spare")), "`position` should be a position"),
        (lambda: SICHUAN.judge(POSITION, "must eat"), "`ask` should be a question"),
        (lambda: SICHUAN.judge(POSITION, load_game("changchun").read_ask("fans")), "`ask` should be a question"),
        (lambda: load_game("bragging").legal_moves(POSITION), "`position` should be a position"),
        (lambda: SICHUAN.write_move("eat"), "`move` should be one of"),
    ],
)
def test_a_wrong_argument_is_named(call, cause):
    with pytest.raises(Problem) as raised:
        call()
    assert cause in str(raised.value)
