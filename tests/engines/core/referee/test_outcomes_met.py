"""Which of a move's outcomes came about."""

import pytest

from engines.core.referee.analysis import Scales
from tests.activities.games.deals import TO_CHECK
from tests.helpers import read_record

BRAGGING = "game: bragging\nplayers: 3\nstart: {turn: 1, seats: {1: 3 3 9 Q, 2: 4 5 6 7 8, 3: 3 5 6 7 8}}\n"
LAST_CARD = "game: bragging\nplayers: 3\nstart: {turn: 1, seats: {1: 9, 2: 4 5 6, 3: 4 5 6}}\n"
SICHUAN = "game: sichuan\nplayers: 2\nstart: {turn: 1, seats: {1: 1-3 2-4 1-4 3-6, 2: 2-3}}\n"
CHANGCHUN = """game: changchun
start:
  turn: 1
  dealer: 1
  wall: 40
  seats: {1: 147m 258p 3479s 1224z, 2: {hand: 111m 456p 46s 789s 55z, ready: yes}}
"""


def came_to(start, moves, seat):
    """For each of the seat's written moves."""
    stills = read_record(f"{start}moves: [{moves}]").replay(watched=[seat]).stills
    return [
        " ".join(still.table.outcomes_met(seat, still.moment.move, [later.table for later in stills[at + 1 :]]))
        for at, still in enumerate(stills)
        if still.moment and still.moment.is_written
    ]


@pytest.mark.parametrize(
    ("start", "moves", "seat", "expected"),
    [
        (BRAGGING, "1 play 9 as 3", 1, [""]),
        (BRAGGING, "1 play 9 as 3, 3 challenge", 1, ["challenged"]),
        (BRAGGING, "1 play 9 as 3, 2 play 4 as 3, 3 challenge", 1, ["stands"]),
        (BRAGGING, "1 play 9 as 3, 2 pass", 1, ["stands"]),
        (BRAGGING, "1 play 9 as 3, 2 pass", 2, ["goes-on"]),
        (BRAGGING, "1 play 9 as 3, 3 challenge", 3, ["lie"]),
        (BRAGGING, "1 play 3 as 3, 3 challenge", 3, ["true"]),
        (BRAGGING, "1 play 9 as 3, 3 challenge, 2 challenge", 3, ["another-catches"]),
        (BRAGGING, "1 play 3 as 3, 2 wait, 3 challenge", 2, ["another-errs goes-on"]),
        (LAST_CARD, "1 play 9 as 9, 2 wait, 3 wait", 1, ["stands"]),
        (LAST_CARD, "1 play 9 as 3, 2 wait, 3 wait", 2, ["they-win"]),
        (LAST_CARD, "1 play 9 as 3, 2 wait, 3 challenge", 2, ["another-catches"]),
        (LAST_CARD, "1 play 9 as 9, 3 challenge, 2 challenge", 3, ["another-errs true"]),
        (SICHUAN, "1 discard 3-6", 1, [""]),
        (SICHUAN, "1 discard 1-4, 2 win", 1, ["no-win"]),
        (SICHUAN, "1 discard 1-4, 2 win", 2, ["win"]),
        (CHANGCHUN.replace("3479s", "3579s"), "1 discard 5s, 2 win", 1, ["deal-in"]),
        (CHANGCHUN.replace("3479s", "3579s"), "1 discard 5s, 2 win", 2, ["win"]),
        (CHANGCHUN, "1 discard 4z, 2 draw 5s, 2 win", 1, ["lose"]),
        (
            CHANGCHUN,
            "1 discard 4z, 2 draw 3z, 2 discard 3z, 3 discard 3z, 4 discard 3z, 1 draw 5s, 1 discard 5s, 2 win",
            1,
            ["lose", "deal-in"],
        ),
        (
            CHANGCHUN.replace("3479s", "3579s"),
            "1 discard 4z, 2 draw 2z, 2 discard 2z, 1 pung, 1 discard 5s, 2 win",
            1,
            ["lose", "", "deal-in"],
        ),
    ],
)
def test_a_move_comes_to_the_outcome_that_the_record_shows(start, moves, seat, expected):
    assert came_to(start, moves, seat) == expected


def test_the_stills_stop_at_a_foul_though_the_table_played_on_from_it():
    report = read_record(f"{TO_CHECK}  - 1 keep\n  - 1 discard 1-4\n").replay(watched=[1])
    assert len(report.stills[-1].table.events) == report.foul.events < len(report.table.events)


def test_the_scales_weigh_one_decision_at_a_time():
    record = read_record(f"{BRAGGING}moves: [1 play 9 as 3, 2 play 4 as 3, 1 challenge]")
    scales = Scales(record.replay(watched=[1]).stills)
    scales.weigh_next()
    assert (scales.share, scales.is_done, [found.came_to for found in scales.weighings]) == (0.5, False, ["stands"])
    scales.weigh_next()
    assert scales.is_done and scales.weighings[1].came_to == "lie"
