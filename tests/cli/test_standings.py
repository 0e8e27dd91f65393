from pathlib import Path

import pytest

FRIDAY = """game: changchun
evening: [Ann, "no", "C[b]y", Di]
stake: 0.5
hands:
  - {winner: Ann, from: Di, fan: 1, from-ready: no}
  - {seats: [Ann, "no", Ed, Di]}
  - {pay: {Ann: -1, Ed: 1}}
  - {winner: none}
"""


@pytest.fixture(autouse=True)
def season(tutor):
    Path("season").mkdir()
    Path("season/friday.yaml").write_text(FRIDAY)
    Path("season/saturday.yaml").write_text("game: sichuan\nevening: [ann, Di, Ed]\nhands: [{winner: Di}]\n")
    Path("season/table.yaml").write_text("game: sichuan\nhouse: {foul-pay: 2}\n")


def test_evenings_are_added_up_by_player_and_a_file_counts_once(tutor):
    ran = tutor("standings", "season", "./season/friday.yaml", "--json")
    assert ran.code == 0 and list(ran.objects[0]) == [
        "name",
        "evenings",
        "hands",
        "wins",
        "dealt-in",
        "stakes",
        "money",
    ]
    assert [list(player.values()) for player in ran.objects] == [
        ["Ann", 2, 3, 1, 0, 14, "7.5"],
        ["Ed", 2, 2, 0, 0, 0, "0.5"],
        ["no", 1, 2, 0, 0, 0, "0.0"],
        ["C[b]y", 1, 1, 0, 0, 0, "0.0"],
        ["Di", 2, 3, 1, 1, -14, "-8.0"],
    ]


def test_a_bad_file_is_placed_and_the_rest_is_still_shown(tutor):
    Path("bad.yaml").write_text(FRIDAY.replace("fan: 1", "fan: x"))
    ran = tutor("standings", "bad.yaml", "season/table.yaml", "season")
    assert ran.code == 2 and ran.err.startswith("bad.yaml:5:") and "not one evening's score" in ran.err
    assert "C[b]y" in ran.out and "+7.5" in ran.out and "1 evening with no stake" in ran.out
