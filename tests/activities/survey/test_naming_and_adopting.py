"""What becomes of the survey's findings."""

import pytest

from engines import load_game
from tests.activities.driving import learner, words_of
from tutor.activities.activity import Signal
from tutor.activities.survey.adopting import adopt, games_following
from tutor.activities.survey.survey import Survey, save_style
from tutor.content.items.house_styles import HouseStyle
from tutor.progress.settings import load_settings

SICHUAN = load_game("sichuan")
BRAGGING = load_game("bragging")
# One answer, by which your own discards have not passed you.
BRIEFLY = ["no", "quit"]
FOUND = {"own-discards": "no"}


def survey(name=None):
    return Survey(learner(), SICHUAN, name)


def test_with_no_answer_nothing_is_saved(drive):
    run = drive(survey("ours"))
    assert run.text.startswith("How does your table play Sichuan?")
    assert run.do("quit").startswith("You answered nothing") and "`tutor table find sichuan --sheet" in run.text
    assert run.view is None and load_settings().tables == {}


def test_a_price_alone_is_worth_saving(drive):
    drive(survey("ours"), *["skip"] * 9, "2", "quit")
    assert load_settings().tables == {"ours": {"sichuan": {"set-pay": "2"}}}


def test_the_findings_name_what_differs_what_is_open_and_what_was_left_out(drive):
    run = drive(survey(), "no", "yes", "no", "yes", "7", "quit")
    heading, differs, rule, unsettled, left_out, _ = run.text.splitlines()
    assert heading == "Your table" and differs.endswith("differs from the defaults:")
    assert rule.endswith("(own-discards=no)")
    assert unsettled == "Not settled, and left as they were: kong-steals, set-pay, foul-pay."
    assert left_out.endswith("question 5.")


def test_a_table_that_plays_as_usual_has_nothing_open(drive):
    run = drive(survey(), "yes", "yes", "no", "yes", "2", "", "")
    assert run.text.splitlines()[1:] == [
        "Sichuan long cards (川牌 chuānpái) is played by the defaults.",
        "Name this table, or press Enter for family.",
    ]


@pytest.mark.parametrize(
    ("answer", "name"),
    [("Aunt Li", "aunt-li"), ("", "family"), ("ok", "family"), ("quit", "family"), ("skip", "family"),
     (Signal.STOP, "family")],
)  # fmt: skip
def test_the_answers_are_saved_under_some_name(drive, answer, name):
    assert drive(survey(), *BRIEFLY, answer).text.startswith(f"Saved as {name}.")
    assert load_settings().tables == {name: {"sichuan": FOUND}}


def test_a_style_that_has_this_game_is_not_written_over(drive):
    for name in ("family", "family-2"):
        save_style(SICHUAN, SICHUAN.read_house({"set-pay": "1"}), name)
    save_style(BRAGGING, BRAGGING.read_house({"wilds": "none"}), "family-3")
    run = drive(survey(), *BRIEFLY)
    assert run.do("no") == "Name this table, or press Enter for family-3." and run.view.label == "name"
    assert run.do("family").startswith('"family" already has house rules for this game.')
    run.do("")
    assert load_settings().tables["family-3"] == {"bragging": {"wilds": "none"}, "sichuan": FOUND}


def test_a_named_style_is_revised_and_keeps_what_was_not_asked(drive):
    save_style(SICHUAN, SICHUAN.read_house({"set-pay": "1"}), "ours")
    drive(survey("ours"), *BRIEFLY)
    assert load_settings().tables["ours"] == {"sichuan": FOUND | {"set-pay": "1"}}


@pytest.mark.parametrize(
    ("answer", "told", "house"), [("", "now follows the table ours.", {"sichuan": FOUND}), ("no", "use ours`", {})]
)
def test_the_style_is_adopted_unless_that_is_declined(drive, answer, told, house):
    run = drive(survey("ours"), *BRIEFLY)
    assert run.text.endswith("Use it now?") and run.view.label == "yes / no"
    assert told in run.do(answer) and load_settings().house == house


def test_adopting_replaces_only_its_own_games_rules_and_names_those_that_go():
    before = HouseStyle(
        "old", "saved", {"sichuan": {"set-pay": "2", "sevens": "free"} | FOUND, "bragging": {"wilds": "none"}}
    )
    after = HouseStyle("new", "saved", {"sichuan": {"foul-pay": "1"} | FOUND, "changchun": {}})
    assert "No longer" not in words_of(adopt(before))
    assert words_of(adopt(after)).splitlines()[:2] == [
        "Sichuan long cards (川牌 chuānpái) now follows the table new.",
        "No longer in use: set-pay=2, sevens=free.",
    ]
    assert load_settings().house["sichuan"] == FOUND
    assert games_following(before, load_settings()) == ["bragging"]
    assert games_following(after, load_settings()) == ["sichuan", "changchun"]


def test_the_second_usual_name_is_numbered_2(drive):
    drive(survey(), *BRIEFLY, "")
    assert drive(survey(), *BRIEFLY).text.endswith("press Enter for family-2.")


def test_a_new_learner_follows_a_style_that_changes_nothing():
    assert games_following(HouseStyle("plain", "saved", {"sichuan": {}}), load_settings()) == ["sichuan"]
