"""Bots' games, written down from the deal."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engines import GAME_NAMES
from engines.core.play.bots import step
from engines.core.play.state import Line
from engines.core.referee.report import referee
from engines.core.verdict import Move
from tests.engines.bot_games import played

IMPLIED = ("pass", "keep", "draw", "look", "flip", "steal")


@pytest.mark.parametrize("name", GAME_NAMES)
def test_what_follows_from_the_rest_may_be_left_out(name):
    for seed in range(24):
        table = played(name, seed)
        game = table.game
        report = referee(game, table.setup, [line for line in table.lines if line.move.verb not in IMPLIED])
        assert (report.foul, report.table.winner, report.pay) == (None, table.winner, table.pay), seed


@pytest.mark.parametrize("name", GAME_NAMES)
@settings(max_examples=60)
@given(seed=st.integers(0, 11), data=st.data())
def test_an_illegal_move_is_caught_at_its_line(name, seed, data):
    table = played(name, seed)
    game = table.game
    at = data.draw(st.sampled_from([at for at, line in enumerate(table.lines) if line.move.verb not in IMPLIED]))
    seat, move = table.lines[at]
    before = referee(game, table.setup, table.lines[:at], to_the_end=False).table
    while seat not in before.waiting or not before.expects(move):
        step(
            before,
            lambda position, verbs, rng: before.idle_move(position.seat if name != "sichuan" else before.waiting[0]),
        )
    position = before.position(seat)
    cards = [card for group in game.reference(table.house)[0] for card in group]
    verbs = [verb for verb in game.verbs if before.expects(Move(verb)) and verb not in ("pass", "wait", "lead", "keep")]
    tries = [
        Move(verb, (card,), "7" if verb == "play" else None) for verb in verbs for card in cards if verb != "challenge"
    ]
    data.draw(st.randoms(use_true_random=True)).shuffle(tries)
    illegal = (
        tried for tried in tries if not game.judge(position, game.read_ask(f"may {game.write_move(tried)}")).answer
    )
    wrong = next(illegal, Move("play", ("A",) * 9, "7"))
    report = referee(game, table.setup, [*table.lines[:at], Line(seat, wrong), *table.lines[at + 1 :]])
    assert report.foul and (report.foul.at, report.accepted) == (at, at) and report.rules


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_record_may_stop_anywhere(name):
    table = played(name, 4)
    game = table.game
    for stop in range(0, len(table.lines) - 1, 3):
        report = referee(game, table.setup, table.lines[:stop])
        assert (report.foul, report.accepted) == (None, stop)
