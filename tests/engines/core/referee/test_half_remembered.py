"""Bots' games, cut at a random point and partly forgotten."""

import json
from random import Random

import pytest

from engines import GAME_NAMES
from engines.core.facts import Problem
from engines.core.play.bots import step
from engines.core.play.state import Line
from engines.core.referee.report import referee
from engines.core.verdict import Ask, Move
from engines.text.catalogue import tell
from tests.engines.core.referee import hiding
from tests.helpers import read_record

LONGEST_CUT = 60


def cut(name, seed):
    """A game, a random source, and the lines at which a record of it could start and stop."""
    game = hiding.played(name, seed // 5)
    random = Random(seed)
    starts = [at for at, moment in enumerate(game.moments) if hiding.can_start(moment)]
    first = random.choice(starts or [None])
    return (
        game,
        random,
        first,
        None if first is None else min(first + random.randint(1, LONGEST_CUT), len(game.moments)),
    )


def remembered(name, seed):
    (game, table, moments), random, first, last = cut(name, seed)
    if first is None:
        return None
    lines = [line for line in table.lines[first:last] if line.move.verb != "draw" or seed % 3]
    return hiding.Memory(game, random, table.players).record(moments[first], lines)


@pytest.mark.parametrize("name", GAME_NAMES)
def test_no_foul_is_ever_reported_in_a_legal_game(name, sample):
    unchecked = 0
    for seed in range(sample(35, 3000)):
        data = remembered(name, seed)
        if data:
            report = read_record(json.dumps(data)).replay()
            assert report.foul is None, (
                seed,
                data,
                report.foul.at,
                [tell(reason, report.table.game) for reason in report.reasons],
            )
            assert all(tell(told, report.table.game) for told in (*report.story, *filter(None, [report.question])))
            unchecked += len(report.unchecked)
    assert unchecked > 100


def illegal_moves(game, table, seat):
    position = table.position(seat)
    cards = [card for group in game.reference(table.house)[0] for card in group]
    if game.id == "bragging":
        held = set(position.hand)
        return [Move("play", (card,), position.rank or "3") for card in "23456789" if card not in held]
    verbs = [verb for verb in game.verbs if table.expects(Move(verb)) and verb not in ("pass", "keep", "whirlwind")]
    tries = [Move(verb, (card,)) for verb in verbs if verb in ("discard", "ready", "eat", "conceal") for card in cards]
    tries += [Move(verb) for verb in verbs if verb in ("win", "pung", "kong", "chow", "swallow", "check")]
    return [move for move in tries if not game.judge(position, Ask("may", move)).answer]


@pytest.mark.parametrize("name", GAME_NAMES)
def test_an_illegal_move_by_a_known_hand_is_caught_at_its_line(name, sample):
    planted = 0
    for seed in range(sample(35, 3000)):
        (game, table, moments), random, first, last = cut(name, seed)
        if first is None:
            continue
        lines = table.lines[first:last]
        if name == "bragging":
            # After a challenge, a hand may hold cards of the pile that nobody remembers.
            lines = lines[: next((at for at, line in enumerate(lines) if line.move.verb == "challenge"), None)]
        chosen = [at for at, line in enumerate(lines) if line.move.verb not in ("draw", "flip", "steal", "look")]
        if not chosen:
            continue
        at = random.choice(chosen)
        seat = lines[at].seat
        moment = moments[first + at]
        wrong = illegal_moves(game, moment, seat)
        treasure_is_secret = name == "changchun" and moment.treasure is None and moment.state.seats[seat].ready
        if not wrong or treasure_is_secret:
            continue
        lines[at] = Line(seat, random.choice(wrong))
        data = hiding.Memory(game, random, table.players, whole=[seat]).record(moments[first], lines)
        if name == "changchun":
            data["moves"].append("1 draw ?")
        report = read_record(json.dumps(data)).replay()
        assert report.foul and (report.foul.at, report.foul.seat) == (at, seat), (seed, data, at)
        planted += 1
    assert planted > sample(25, 60)


@pytest.mark.parametrize("name", GAME_NAMES)
def test_play_goes_on_to_the_end_and_its_record_replays(name, sample):
    finished = 0
    cuts = sample(12, 600)
    for seed in range(cuts):
        data = remembered(name, seed)
        if not data:
            continue
        record = read_record(json.dumps(data))
        try:
            table = record.replay(to_the_end=False).table.playable(record.lines, seed)
        except Problem as problem:
            assert problem.fact.key == "core.start.too-few-cards"
            continue
        while not table.finished:
            step(table)
        again = referee(record.game, table.setup, table.lines)
        assert (again.foul, again.table.winner, again.table.pay) == (None, table.winner, table.pay), (seed, data)
        finished += 1
    assert finished > 0.8 * cuts
