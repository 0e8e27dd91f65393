"""Who sits where during an evening."""

from pathlib import Path

EVENING = """game: changchun
evening: [老王, 小李, Ann, Bo]
hands:
  - {winner: Ann, fans: [closed, middle-wait]}
  - {winner: none, kongs: {Bo: [open, big concealed]}}
  - {seats: [老王, 三姨, ann, Bo]}
  - {winner: 三姨, fan: 1, dealer: Bo}
"""


def checked(tutor, text):
    Path("e.yaml").write_text(text, "utf-8")
    return tutor("check", "e.yaml", "--json").objects[0]


def test_everyone_who_sat_down_is_in_the_totals_and_the_transfers(tutor):
    found = checked(tutor, EVENING)
    assert found["totals"] == {"老王": -30, "小李": -20, "Ann": 18, "Bo": 24, "三姨": 8}
    assert (found["hands"], found["dealer"]) == (3, "老王")
    assert {transfer["to"] for transfer in found["transfers"]} == {"Ann", "Bo", "三姨"}


def test_someone_who_has_left_cannot_win_and_the_fault_names_those_seated(tutor):
    Path("e.yaml").write_text(EVENING + "  - {winner: 小李, fan: 1}\n", "utf-8")
    said = tutor("check", "e.yaml").err
    assert said.startswith("e.yaml:8:") and "三姨" in said


def test_the_deal_stays_with_its_player_or_else_with_their_seat(tutor):
    start = "game: sichuan\nevening: [A, B, C, D]\ndealer: B\nhands:\n  - seats: "
    dealers = [checked(tutor, start + seats)["dealer"] for seats in ("[B, A, C, D]", "[A, E, C, D]", "[C, D, A]")]
    assert dealers == ["B", "E", "C"]
