"""The report on how well a game's rules are known."""

import pytest

from tests.activities.driving import StillClock, learner, words_of
from tests.activities.written import BRAGGING, FIRST_DAY, answered, headings, knows
from tutor.activities.progress.report import Report, Room
from tutor.activities.views.elements import Columns
from tutor.content.library import course
from tutor.progress.memory import DAY, Grade
from tutor.progress.store import Bookmark

LESSONS = len(course("bragging"))
FIRST_LESSON = "Next lesson: Your first game (`tutor learn bragging-first-hand`)"


@pytest.fixture
def person():
    return learner(StillClock(FIRST_DAY + 5 * DAY))


def shown(person, house="", **room):
    return list(Report(person, BRAGGING, BRAGGING.read_house(house)).show(Room(**room)))


def columns(person, **more):
    return [element for element in shown(person, **more) if isinstance(element, Columns)]


def rows(person, **more):
    """By the rule's English name."""
    return {name.partition(" (")[0]: rest for name, *rest in columns(person, **more)[0].rows}


def remarks(person):
    return words_of(shown(person)).splitlines()[1:]


def finish(person, count):
    for lesson in course("bragging")[:count]:
        person.store.keep_place(Bookmark(lesson.id, "bragging", finished=True))


def test_each_rule_has_its_stage_its_tally_and_its_next_review(person):
    knows(person, "bragging.deal")
    answered(person, "bragging.lead", Grade.RIGHT, Grade.WRONG, Grade.WRONG)
    answered(person, "bragging.bluff", Grade.RIGHT, day=5)
    answered(person, "bragging.pile", Grade.WRONG, day=5)
    found = rows(person)
    assert columns(person)[0].header == ["rule", "stage", "right", "next review"]
    assert found["The deal"] == ["███░ known", "3/3", "2024-07-01"]
    assert found["Leading"] == ["█░░░ learning", "1/3", "due now"]
    assert found["Bluffing"] == ["█░░░ learning", "1/1", "later today"]
    assert found["Taking the pile"] == ["█░░░ learning", "0/1", "due now"]
    assert found["The reveal"] == ["░░░░ new", "", ""]


def test_a_narrow_screen_without_bars_has_only_the_stage(person):
    knows(person, "bragging.deal")
    assert columns(person, is_narrow=True)[0].header == ["rule", "stage"]
    assert rows(person, is_narrow=True, has_bars=False)["The deal"] == ["known"]


def test_the_rules_listed_are_those_the_house_plays_and_the_tips_that_were_tried(person):
    answered(person, "bragging.doubt", Grade.RIGHT)
    assert len(rows(person)) == 15 and {"When to challenge", "Wild cards"} <= set(rows(person))
    assert "Wild cards" not in rows(person, house="wilds=none")


def test_a_brief_report_lists_no_rules_until_the_game_is_tried(person):
    answered(person, "sichuan.deck", Grade.WRONG)
    assert (len(columns(person)), columns(person, is_brief=True), remarks(person)) == (1, [], [FIRST_LESSON])
    answered(person, "bragging.deal", Grade.RIGHT)
    assert len(columns(person, is_brief=True)) == 1


def test_finished_lessons_are_counted_and_the_next_is_named(person):
    finish(person, 1)
    person.store.keep_place(Bookmark("bragging-following", "bragging", step=1))
    assert headings(shown(person)) == [("Bragging (吹牛 chuīniú)", f"1 of {LESSONS} lessons")]
    assert remarks(person) == ["Next lesson: Following a round (`tutor learn bragging-following`)"]


def test_the_remarks_count_this_games_hands_weakest_rules_mistakes_and_reviews(person):
    for right, rule in enumerate(["pile", "lead", "deal", "bluff"]):
        answered(person, f"bragging.{rule}", *[Grade.RIGHT] * right, Grade.WRONG)
    for deal, game in enumerate(["bragging", "bragging", "bragging", "sichuan"]):
        person.store.games.keep_hand(game, str(deal), won=deal in (0, 3))
    for game, text in [("bragging", "a"), ("bragging", "b"), ("sichuan", "c")]:
        person.store.games.keep_mistake(game, text)
    assert remarks(person) == [
        "You have played 3 hands, and won 1.",
        "Weakest: Taking the pile (收牌 shōupái), Leading (领出 lǐngchū), The deal (发牌 fāpái).",
        "2 decisions from your games to try again: `tutor review bragging`",
        "4 rules are due: `tutor review bragging`",
        FIRST_LESSON,
    ]


def test_after_the_last_lesson_comes_the_weakest_rule_or_else_the_exam(person):
    finish(person, LESSONS)
    assert remarks(person) == []
    knows(person, "bragging.deal")
    assert remarks(person) == ["Next: `tutor play bragging`, and then `tutor exam bragging`"]
    answered(person, "bragging.lead", Grade.RIGHT, Grade.WRONG)
    answered(person, "bragging.pile", Grade.WRONG)
    assert remarks(person)[-1] == "Next: `tutor play bragging`, or `tutor drill bragging --rule bragging.pile`"


def test_the_latest_exam_is_reported_by_what_it_found_lacking(person):
    person.store.exams.keep("bragging", True, True, True)
    assert remarks(person)[0].endswith(": You are ready for the table.")
    person.store.exams.keep("bragging", True, False, True)
    assert remarks(person)[0].endswith(": You cannot yet count the cards.")
