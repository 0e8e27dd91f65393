"""Which evening is meant, and beginning a new one."""

import os
import time

import pytest

from tests.activities.driving import StillClock, learner
from tests.activities.evening.keeping_score import FILE, saved, scorekeeper, wanted, write_evening
from tutor.activities.evening.opening import latest_of_today
from tutor.activities.evening.scorekeeper import Scorekeeper
from tutor.content.faults import Fault

TODAY = "evening-2026-03-14.yaml"
SECOND = "evening-2026-03-14-2.yaml"
THIRD = "evening-2026-03-14-3.yaml"


def local_time(day, hour, minute=0):
    return time.mktime((2026, 3, day, hour, minute, 0, 0, 0, -1))


TONIGHT = local_time(14, 20)


def todays(now=TONIGHT, **options):
    return Scorekeeper(learner(StillClock(now)), wanted(file=None, **options))


def test_a_new_evening_asks_for_the_game_the_names_and_the_stake(drive):
    evening = drive(scorekeeper(None, players=None, house={"foul-pay": "2"}))
    assert evening.text.startswith("Which game is being played?")
    assert evening.do("sichuan").startswith("Type the players' names") and evening.view.label == "names"
    assert evening.do("Ann") and evening.view.label == "names"
    evening.do("Ann Bo Cy")
    assert '"lots"' in evening.do("lots") and evening.view.label == "money for one stake (Enter for none)"
    evening.do("0.20")
    assert (saved().game.id, saved().names, saved().stake) == ("sichuan", ("Ann", "Bo", "Cy"), "0.20")
    assert saved().house.foul_pay == 2


@pytest.mark.parametrize(
    ("options", "more", "stake"), [({}, [""], None), ({"stake": "2"}, [], "2"), ({"game": "bragging"}, [], None)]
)
def test_a_stake_may_be_left_out_and_is_not_asked_for_in_vain(drive, options, more, stake):
    evening = drive(scorekeeper(players=None, **options), "Ann Bo Cy", *more)
    assert evening.view.label == "hand 1" and saved().stake == stake


def test_quitting_before_the_first_hand_leaves_no_file(drive):
    evening = drive(scorekeeper(players=None), "quit")
    assert (evening.text, evening.result, os.listdir()) == ("Nothing was saved.", True, [])


def test_names_that_begin_like_a_command_are_names(drive):
    drive(scorekeeper(players=None), "Q Bo Cy", "")
    assert saved().names == ("Q", "Bo", "Cy")


def test_too_few_players_are_blamed_on_their_option(drive):
    with pytest.raises(ValueError) as refused:
        drive(scorekeeper("changchun", players="Ann,Bo"))
    assert refused.value.field == "players"


@pytest.mark.parametrize(
    ("now", "file"), [(local_time(15, 5, 59), TODAY), (local_time(15, 6), "evening-2026-03-15.yaml")]
)
def test_an_evening_keeps_its_date_until_six_in_the_morning(drive, now, file):
    assert "new evening" not in drive(todays(now)).text
    assert os.listdir() == [file]


@pytest.mark.parametrize("same", [{}, {"game": None, "players": None}, {"stake": "0.50"}])
def test_the_same_terms_go_on_with_todays_evening(drive, same):
    write_evening("winner: Ann", file=TODAY, more="stake: 0.5\nhouse: {foul-pay: 3}\n")
    evening = drive(todays(**same))
    assert evening.text.startswith(f"Going on with {TODAY}, which has 1 hand.")
    assert evening.view.label == "hand 2"


@pytest.mark.parametrize(
    "other",
    [{"game": "bragging"}, {"players": "Bo,Ann,Cy,Di"}, {"stake": "2"}, {"house": {"foul-pay": "2"}},
     {"game": None, "players": "Ann"}],
)  # fmt: skip
def test_other_terms_begin_another_evening(drive, other):
    write_evening("winner: Ann", file=TODAY)
    write_evening("winner: Bo", file=SECOND)
    assert drive(todays(**other)).text.startswith(
        f"{SECOND} is played on other terms, and is left as it is. This is a new evening, in {THIRD}."
    )


def test_a_new_evening_may_be_asked_for_on_the_same_terms(drive):
    write_evening("winner: Ann", file=TODAY)
    drive(todays(is_new=True), "Bo won")
    assert (saved(TODAY).entries, saved(SECOND).entries) == ([{"winner": "Ann"}], [{"winner": "Bo"}])


def test_todays_evening_is_the_latest_that_fits_or_else_the_latest():
    assert latest_of_today(TONIGHT, wanted()) == TODAY
    write_evening(file=TODAY, more="stake: 1\n")
    write_evening(file=SECOND, more="stake: 2\n")
    assert [latest_of_today(TONIGHT, wanted(stake=stake)) for stake in (None, "1", "3")] == [SECOND, TODAY, SECOND]


@pytest.mark.parametrize(
    ("other", "why"),
    [({"players": "Ann,Bo"}, "another game or other players"), ({"house": {"set-pay": "1"}}, "other house rules"),
     ({"is_new": True}, "exists")],
)  # fmt: skip
def test_a_named_evening_on_other_terms_is_refused(drive, other, why):
    write_evening("winner: Ann")
    with pytest.raises(Fault, match=f"^{FILE}: .*{why}"):
        drive(scorekeeper(**other))


def test_hands_that_were_played_are_repriced_on_a_yes(drive):
    write_evening("winner: Ann", more="stake: 1\n")
    evening = drive(scorekeeper(stake="2"))
    assert evening.text.startswith("This evening has 1 hand at 1 a stake. A stake of 2 would change")
    assert evening.view.label == "Reprice it? yes / no"
    evening.do("yes")
    assert saved().stake == "2"


@pytest.mark.parametrize(("is_present", "answers"), [(True, [""]), (False, [])])
def test_they_are_not_repriced_on_enter_or_with_nobody_to_ask(drive, is_present, answers):
    write_evening("winner: Ann", more="stake: 1\n")
    with pytest.raises(Fault, match=f"^{FILE}: This evening is played for 1 a stake"):
        drive(Scorekeeper(learner(is_present=is_present), wanted(stake="2")), *answers)
    assert saved().stake == "1"


@pytest.mark.parametrize(
    ("hands", "stake"), [([], "stake: 1\n"), (["winner: Ann"], ""), (["winner: Ann"], "stake: 2\n")]
)
def test_a_stake_that_changes_no_money_is_set_unasked(drive, hands, stake):
    write_evening(*hands, more=stake)
    assert drive(scorekeeper(stake="2")).view.label.startswith("hand")
    assert saved().stake == "2"


def test_an_evening_begun_from_elsewhere_meanwhile_is_not_taken_over(drive):
    evening = drive(scorekeeper(players=None), "Ed Flo")
    write_evening("winner: Ann")
    with pytest.raises(Fault, match=f"^{FILE}: This evening has another game or other players"):
        evening.do("")
