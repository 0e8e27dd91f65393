"""Whatever a line is heard as, it is asked about, recorded and said back. Ann deals."""

from pathlib import Path

import pytest

from engines.core.facts import Unreadable
from engines.core.scoring.hearing import Heard
from tests.activities.driving import learner
from tests.activities.evening.keeping_score import FILE, saved, scorekeeper, wanted
from tutor.activities.evening import completing
from tutor.activities.evening.opening import stake_said
from tutor.activities.evening.scorekeeper import Scorekeeper

BO_DRAWS = {"winner": "Bo", "from": ""}
KONG = {"kongs": {"Bo": ["open"]}}


@pytest.fixture
def said(monkeypatch):
    """Gives a line that is heard as these readings."""
    lines = {}
    real = completing.Questions.hear
    monkeypatch.setattr(completing.Questions, "hear", lambda self, line: lines.get(line) or real(self, line))

    def line_for(*readings, certain=None, trouble=None):
        line = f"line {len(lines)}"
        lines[line] = Heard(list(readings), certain or {}, trouble)
        return line

    return line_for


@pytest.fixture
def evening(drive):
    return drive(scorekeeper("changchun"))


def test_a_win_is_said_back_with_its_tile_and_each_fan(evening, said):
    told = evening.do(said(BO_DRAWS | {"fans": ["closed", "self-draw", "middle-wait"], "tile": "5m"}))
    assert told.startswith("Hand 1: Ann -16, Bo +32, Cy -8, Di -8\nBo wins, self-drawn. The winning tile is 5m.")
    assert all(fan in told for fan in ("closed", "middle-wait", "self-draw"))
    assert saved().entries == [{"winner": "Bo", "fans": ["closed", "middle-wait"], "tile": "5m"}]


@pytest.mark.parametrize(
    ("more", "why", "answer", "fan"),
    [
        ({"fans": ["treasure-match"], "fan": "2"}, "too few", "4番", 4),
        ({"fan": "0"}, "too few", "一番", 1),
        ({"fan": "22"}, "has at most 9", "22", 22),
        ({"fans": ["closed"], "fan": "3"}, "those named come to 2", "2", 2),
        ({"fans": ["closed"], "fan": "3"}, "those named come to 2", "3", 3),
        ({"fans": ["edge-wait", "middle-wait"]}, "cannot go together", "站立 夹", 3),
        ({"fans": ["treasure-draw"]}, "", "edge wait", 3),
    ],
)
def test_a_fan_that_cannot_be_is_asked_about(evening, said, more, why, answer, fan):
    assert why in evening.do(said(BO_DRAWS | more)) and saved().entries == []
    evening.do(answer)
    assert saved().totals[3] == -(2**fan)


def test_several_readings_are_said_back_to_choose_from(evening, said):
    win = {"fan": "1", "from-ready": "no"}
    told = evening.do(said({"winner": "Bo", "from": "Cy"} | win, {"winner": "Cy", "from": "Bo"} | win | KONG))
    assert "2  Cy wins; Bo dealt in; the discarder had not declared; 1 fan; Bo has an open kong" in told
    evening.do("1")
    assert saved().totals == [0, 10, -10, 0]


def test_with_no_reading_the_trouble_comes_first_and_the_rest_is_asked(evening, said):
    line = said(certain={"from": "Cy"}, trouble=Unreadable("core.not-number", text="x"))
    assert evening.do(line).startswith('"x"') and "1  Cy dealt in" in evening.text
    assert evening.do("") == "Nothing was changed."
    assert "It is assumed that Cy" in evening.do(line, "1", "Bo", "1", "不记得了")
    evening.do(f"fix 1 {said({'from-ready': 'no'})}")
    assert saved().totals == [0, 10, -10, 0]


def test_a_line_typed_at_the_first_choice_is_a_new_line(evening):
    evening.do("", "drawn")
    assert saved().entries == [{"winner": "none"}]


def test_enter_alone_leads_through_a_hand(evening):
    evening.do("", "1", "2", "3", "2 3", "2", "7", "4", "2", "4", "1")
    assert saved().entries == [
        {"winner": "Bo", "from": "Cy", "fans": ["closed", "middle-wait"], "from-ready": "no", "kongs": {"di": ["open"]}}
    ]


def test_a_false_win_asks_what_each_is_paid(evening, said):
    assert "Bo called a false win" in evening.do(said({"false-win": "Bo"}), "8注")
    assert (saved().totals, evening.view.label) == ([8, -24, 8, 8], "hand 2")


def test_money_between_two_neither_ends_the_hand_nor_moves_the_deal(evening, said):
    told = evening.do(said(KONG), said({"pay": {"Cy": "-5", "Di": "5"}}))
    assert told.startswith("Entry 1.1:") and told.endswith("Ann deals.") and evening.view.label == "hand 1"
    evening.do("drawn", "remove 1.1")
    assert saved().entries == [{"kongs": {"bo": ["open"]}, "winner": "none"}]


def test_players_sit_out_come_back_and_change_places(evening, said):
    evening.do(said({"swap": ["Bo", ""]}), "三姨", "三姨 self-drawn 1 fan", said({"swap": ["Di", "bo"]}))
    assert evening.do(said({"swap": ["三姨", "Ann"]})).endswith("三姨 +8. 三姨 deals.")
    assert (saved().seats_now.names, evening.view.label) == (("三姨", "Ann", "Cy", "Bo"), "hand 2")
    assert "Ann pays 三姨 4 stakes." in evening.do("done")


def test_a_seat_taken_in_the_middle_of_a_hand_is_asked_about(evening, said):
    assert "no result yet" in evening.do(said(KONG), said({"swap": ["Bo", "Ed"]}))
    evening.do("1", "drawn")
    assert saved().totals == [-2, 0, -2, -2, 6]


def test_a_sichuan_table_may_shrink_and_grow(drive, said):
    evening = drive(scorekeeper(), said({"swap": ["Bo", ""]}), "4", "Ann won")
    evening.do(said({"swap": ["", "Bo"]}), "4", "Bo won")
    assert saved().totals == [1, 3, -2, -2]


def test_a_name_is_corrected_everywhere_and_comments_stay(drive, said):
    text = """# An evening scored with rules-tutor.
game: changchun
evening: [Li, Li Na, Cy, Di]  # Li hosts
dealer: li
hands:
  - {winner: Li, fan: 1, kongs: {Li: open, Li Na: open}}  # lucky
  - {seats: [Li Na, Li, Cy, Di]}
"""
    Path(FILE).write_text(text)
    evening = drive(scorekeeper("changchun", players=None), said({"rename": ["Li", "冬冬"]}))
    renamed = text.replace("Li,", "冬冬,").replace("Li:", "冬冬:").replace(": li", ": 冬冬")
    assert Path(FILE).read_text("utf-8") == renamed
    assert "someone else" in evening.do(said({"rename": ["Cy", "lina"]}))
    evening.do("undo")
    assert saved().names[0] == "Li"


def test_a_correction_shows_each_later_hand_whose_money_it_changed(evening, said):
    evening.do("drawn", "drawn", "Bo self-drawn 1 fan")
    told = evening.do(f"fix 1 {said({'dealer': 'Bo'})}")
    assert "Hand 3: Ann -4, Bo +12, Cy -4, Di -4\nThis changed too. It was: Ann -4, Bo +8, Cy -2, Di -2" in told
    assert "Hand 2" not in told and "Hand 3: Ann -4, Bo +8" in evening.do("undo")


def test_a_change_that_a_later_hand_rules_out_is_refused(evening, said):
    told = evening.do(said({"swap": ["Bo", "Ed"]}), "Ed self-drawn 1 fan", "remove 0.1")
    assert told.startswith("Then 1 on the sheet could not stand.") and len(saved().entries) == 2


def test_a_kong_is_added_to_a_past_hand_and_can_be_removed(evening):
    evening.do("Ann concealed 1s", "drawn", "改1 Cy kong 3m")
    assert saved().totals == [28, -12, -4, -12]
    evening.do("remove 1 Ann concealed 1s")
    assert saved().totals == [-2, -2, 6, -2]
    evening.do("remove 1 kong", "1")
    assert saved().entries == [{"winner": "none"}]


def test_a_whirlwind_said_again_is_the_same_one(evening):
    evening.do("Ann whirlwind 567z", "Ann whirlwind 567z", "Ann whirlwind 5677z")
    assert saved().totals == [12, -4, -4, -4]


def test_chinese_gives_money_with_its_unit(drive):
    evening = drive(Scorekeeper(learner(language="zh"), wanted(stake="0.5")), "Ann won")
    assert "Ann +3注" in evening.text and "Bo给Ann0.5元（1注）" in evening.do("done")


@pytest.mark.parametrize(
    ("line", "stake"), [("五毛", "0.5"), ("0.5元", "0.5"), ("一块五", "1.5"), ("2 yuan", "2"), ("0.10", "0.10")]
)
def test_a_stake_is_read_as_it_is_said(line, stake):
    assert stake_said(line) == stake


def test_what_a_game_does_not_score_is_left_out_or_refused(drive, said):
    evening = drive(scorekeeper(), said({"winner": "Bo", "from": "Cy"}))
    assert "is left out" in evening.text and "no such thing" in evening.do(said(KONG))
    assert saved().entries == [{"winner": "Bo"}]
