"""Entering hands, correcting them, and settling up."""

import pytest

from tests.activities.driving import learner, words_of
from tests.activities.evening.keeping_score import FILE, edit, saved, scorekeeper, wanted, write_evening
from tutor.activities.activity import Signal
from tutor.activities.evening.scorekeeper import Scorekeeper
from tutor.activities.views.elements import Columns, Heading

HELP = "After a hand, type: NAME won."


def sheet_in(elements):
    [sheet] = [element for element in elements if isinstance(element, Columns)]
    return [sheet.header, *sheet.rows]


def winners():
    return [entry.get("winner") for entry in saved().entries]


def test_it_opens_with_the_game_the_house_rules_and_the_totals(drive):
    evening = drive(scorekeeper(house={"foul-pay": "3"}))
    assert evening.happened[0] == Heading("Sichuan long cards (川牌 chuānpái)", FILE)
    assert "foul-pay=3" in evening.text and HELP in evening.text and "Also: undo, fix N" in evening.text
    assert evening.text.endswith("Totals: Ann 0, Bo 0, Cy 0, Di 0. Ann cuts.")
    assert evening.view.label == "hand 1"
    assert evening.view.words == ["Ann", "Bo", "Cy", "Di", "undo", "fix", "remove", "show", "help", "done", "quit"]


def test_a_hand_is_saved_at_once_and_shown_with_the_totals(drive):
    evening = drive(scorekeeper(), "Ann won", "Bo fouled")
    assert saved().entries == [{"winner": "Ann"}, {"foul": "Bo"}]
    assert evening.text.splitlines() == [
        "Hand 2: Ann +1, Bo -3, Cy +1, Di +1",
        "Bo fouled, and pays each other player 1.",
        "Totals: Ann +4, Bo -4, Cy 0, Di 0. Bo cuts.",
    ]
    assert evening.view.label == "hand 3"


@pytest.mark.parametrize("end", ["done", "quit", Signal.STOP])
def test_the_evening_ends_with_the_sheet_and_who_pays_whom(drive, end):
    evening = drive(scorekeeper(stake="0.5"), "Ann won", "Bo fouled", end)
    assert sheet_in(evening.happened) == [
        ["hand", "Ann", "Bo", "Cy", "Di"],
        ["1", "+3", "-1", "-1", "-1"],
        ["2", "+1", "-3", "+1", "+1"],
        ["total", "+4", "-4", "0", "0"],
    ]
    assert evening.text == "Bo pays Ann 2.0 (4 stakes).\nTo go on with this evening: `tutor score e.yaml`"
    assert evening.result is True


def test_a_game_without_stakes_counts_wins(drive):
    evening = drive(scorekeeper("bragging"), "Bo won")
    assert evening.text.splitlines()[:2] == ["Hand 1", "Bo wins."]
    evening.do("show")
    assert sheet_in(evening.happened)[1:] == [["1", "0", "1", "0", "0"], ["total", "0", "1", "0", "0"]]


def test_a_kong_is_owed_at_once_and_belongs_to_the_hand_in_play(drive):
    evening = drive(scorekeeper("changchun"), "drawn", "Bo kong 5m")
    assert evening.text.startswith("Hand 2, so far: Ann -2, Bo +6, Cy -2, Di -2\n")
    assert evening.view.label == "hand 2"
    assert evening.do("Ann self-drawn 1 fan").startswith("Hand 2: Ann +10, Bo +2, Cy -6, Di -6\n")
    assert evening.view.label == "hand 3"


@pytest.mark.parametrize("line", ["help", "help me"])
def test_help_is_given_on_request(drive, line):
    assert drive(scorekeeper(), line).text.startswith(HELP)


def test_a_player_may_have_a_commands_name(drive):
    evening = drive(scorekeeper(players="Ann,Q,Cy"), "q won")
    assert winners() == ["Q"]
    evening.do("exit")
    assert evening.result is True


@pytest.mark.parametrize(
    ("line", "shown"),
    [("show 1", "Hand 1: Ann +3"), ("show 2", "Hand 2: Ann -1, Bo +3"), ("show 3", "between 1 and 2")],
)
def test_a_hand_is_shown_by_its_number(drive, line, shown):
    assert shown in drive(scorekeeper(), "Ann won", "Bo won", line).text


@pytest.mark.parametrize("line", ["undo", "remove", "fix", "show 1"])
def test_there_is_nothing_to_correct_before_the_first_hand(drive, line):
    assert drive(scorekeeper(), line).text == "No hand has been entered yet. Nothing was changed."


def test_a_slip_is_explained_in_the_games_words_and_changes_nothing(drive):
    evening = drive(Scorekeeper(learner(language="zh"), wanted("changchun")), "Ann kong 5m; Bo kong 5m")
    assert "5万" in evening.text
    assert saved().entries == []


@pytest.mark.parametrize(
    ("line", "number", "left"), [("remove", 3, ["Ann", "Bo"]), ("remove 1", 1, ["Bo", "Cy"]), ("删2", 2, ["Ann", "Cy"])]
)
def test_the_hand_that_is_named_is_removed_or_else_the_last(drive, line, number, left):
    evening = drive(scorekeeper(), "Ann won", "Bo won", "Cy won", line)
    assert evening.text.startswith(f"Hand {number} is removed. Totals:")
    assert winners() == left


def test_undo_takes_back_each_change_in_turn(drive):
    evening = drive(scorekeeper(), "Ann won", "Bo won", "fix 1 Cy won", "remove 2")
    assert winners() == ["Cy"]
    for left in (["Cy", "Bo"], ["Ann", "Bo"], ["Ann"], []):
        assert evening.do("undo").startswith("The last entry is taken back. Totals:")
        assert winners() == left


def test_past_what_was_typed_undo_takes_back_the_files_last_hand(drive):
    write_evening("winner: Ann", "winner: Bo")
    drive(scorekeeper(), "undo")
    assert winners() == ["Ann"]


def test_a_bare_fix_shows_the_hand_and_asks_what_it_should_be(drive):
    evening = drive(scorekeeper(), "Ann won", "Bo won", "fix 1")
    assert evening.text.startswith("Hand 1: Ann +3") and evening.view.label == "what it should be"
    assert evening.do("Di won").startswith("Hand 1: Ann -1, Bo -1, Cy -1, Di +3")
    assert winners() == ["Di", "Bo"]


def test_a_corrected_result_keeps_the_note_and_drops_the_old_result(drive):
    write_evening("foul: Ann, note: disputed")
    drive(scorekeeper(), "fix 1 Bo won")
    assert saved().entries == [{"winner": "Bo", "note": "disputed"}]


def test_a_result_and_its_kongs_are_corrected_apart(drive):
    evening = drive(scorekeeper("changchun"), "Bo kong 5m; Ann self-drawn 1 fan", "fix 1 drawn")
    assert (winners(), saved().totals) == (["none"], [-2, 6, -2, -2])
    evening.do("fix 1 Cy kong 6m")
    assert (winners(), saved().totals) == (["none"], [-4, 4, 4, -4])


@pytest.mark.parametrize("line", ["undo", "remove 1", "fix 1 Di won"])
def test_a_correction_waits_until_a_sheet_changed_from_elsewhere_has_been_seen(drive, line):
    evening = drive(scorekeeper(), "Ann won")
    edit("hands:\n", "hands:\n  - {winner: Bo}\n")
    assert "Check the sheet, and type that again" in evening.do(line)
    assert len(sheet_in(evening.happened)) == 4
    assert winners() == ["Bo", "Ann"]


def test_a_new_result_follows_a_hand_entered_from_elsewhere(drive):
    evening = drive(scorekeeper(), "Ann won")
    drive(scorekeeper(), "Bo won")
    evening.do("Cy won")
    assert winners() == ["Ann", "Bo", "Cy"]


def test_a_new_result_is_entered_after_a_hand_was_removed_from_elsewhere(drive):
    evening = drive(scorekeeper(), "Ann won", "Bo won")
    drive(scorekeeper(), "remove 2")
    evening.do("Cy won")
    assert winners() == ["Ann", "Cy"]


def test_a_result_does_not_end_an_earlier_hand_that_was_reopened_from_elsewhere(drive):
    evening = drive(scorekeeper("changchun"), "Bo kong 5m; drawn")
    edit("winner: none, ", "")
    assert "Check the sheet" in evening.do("Ann self-drawn 1 fan")
    assert winners() == [None]


def test_a_result_ends_the_hand_whose_kong_was_entered_from_elsewhere(drive):
    evening = drive(scorekeeper("changchun"))
    drive(scorekeeper("changchun"), "Bo kong 5m")
    evening.do("drawn")
    assert (winners(), saved().totals) == (["none"], [-2, 6, -2, -2])


def test_looking_at_a_changed_sheet_needs_no_second_asking(drive):
    evening = drive(scorekeeper(), "Ann won")
    drive(scorekeeper(), "Bo won")
    assert "Hand 2: Ann -1, Bo +3" in evening.do("show 2")
    assert "Check the sheet" not in words_of(evening.everything)
