"""A record or an evening, told from beginning to end."""

from engines.text.names import seated
from tests.activities.driving import flat, words_of
from tests.activities.evening.keeping_score import saved, write_evening
from tests.activities.games.deals import BLUNDERS, TO_CHECK, TO_DISCARD, TO_WIN, in_lines, layouts, written
from tutor.activities.views.elements import Columns, Judged, SheetRows
from tutor.activities.views.endings import show_last_moves
from tutor.activities.views.evenings import show_evening
from tutor.activities.views.records import show_record
from tutor.content.checking import foul_findings
from tutor.content.saving.games import records_in

CHALLENGED = BLUNDERS + "  - 3 challenge\n"


def replayed(text):
    [record] = records_in(written(text))
    return record, record.replay()


def story(text):
    record, report = replayed(text)
    return list(flat(show_record(record, report, foul_findings(report, record.places) if report.foul else [])))


def finding_in(elements):
    [finding] = [element for element in elements if isinstance(element, Judged)]
    return finding


def test_a_sound_record_ends_with_the_winning_hand_and_the_money():
    elements = story(TO_WIN + "  - 1 win\n")
    assert elements[0].text == "Seat 2 discards 2-3."
    assert finding_in(elements).is_good is True and "Seat 1 wins" in finding_in(elements).text
    assert sorted(layouts(elements)[0].cards) == ["1-3", "1-4", "2-3", "2-4"]
    [money] = [element for element in elements if isinstance(element, SheetRows)]
    assert (money.game.id, len(money.sheet.rows)) == ("sichuan", 2)


def test_a_foul_is_shown_with_the_hand_and_the_rule():
    elements = story(TO_DISCARD + "moves: [1 discard 2-4]\n")
    finding = finding_in(elements)
    assert finding.is_good is False and "2-4 is tied" in finding.text
    [position] = layouts(elements)
    assert (sorted(position.cards), position.notes) == (["1-3", "1-4", "2-4", "3-6"], [])
    assert "`tutor rules sichuan.no-break`" in words_of(elements)


def test_a_foul_that_has_a_price_is_shown_with_it():
    moves = ["1 keep", "1 discard 1-4", "2 flip 5-6", "1 eat 4-5"]
    finding = finding_in(story(TO_CHECK + "".join(f"  - {move}\n" for move in moves)))
    assert finding.text.endswith("Payments, in stakes: seat 1 -1, seat 2 +1.")


def test_the_last_challenge_is_told_once():
    text = words_of(story(BLUNDERS.replace("2: 4 5 K", "2: 4 5 K 6") + "  - 3 challenge\n"))
    assert text.count("The claim was true") == 1 and "Seat 3 challenges" in text


def test_the_last_moves_leave_out_what_the_ending_shows():
    _, report = replayed(CHALLENGED)
    told = words_of(show_last_moves(report.table, 1))
    assert "Seat 3 challenges" in told and "The claim was true" not in told and "Seat 3 passes" not in told


def test_a_hand_that_is_not_finished_has_no_last_moves():
    assert list(show_last_moves(replayed(TO_DISCARD)[1].table, 1)) == []


def test_a_drawn_hand_has_no_winner(drive):
    record = TO_DISCARD.replace("turn: 1,", "turn: 1, wall: 0,")
    assert "\nThe hand is drawn: nobody wins." in drive(in_lines(record), "3-6").text


def test_an_evening_is_its_hands_the_totals_and_the_settling_up():
    write_evening("winner: none", "foul: Bo", more="house: {foul-pay: 2}\n")
    with seated(saved().names):
        elements = list(show_evening(saved()))
    assert words_of(elements).splitlines() == [
        "House rules: foul-pay=2.",
        "Hand 1: Ann 0, Bo 0, Cy 0, Di 0",
        "The hand is drawn: nobody wins.",
        "Hand 2: Ann +2, Bo -6, Cy +2, Di +2",
        "Bo fouled, and pays each other player 2.",
        "Totals: Ann +2, Bo -6, Cy +2, Di +2. Ann cuts.",
        "Bo pays Ann 2 stakes.",
        "Bo pays Cy 2 stakes.",
        "Bo pays Di 2 stakes.",
    ]
    assert [len(element.rows) for element in elements if isinstance(element, Columns)] == [3]
