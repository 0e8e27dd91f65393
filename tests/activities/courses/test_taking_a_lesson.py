"""Taking one lesson: the order of its steps, what comes back, and the place that is kept."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from engines.core.exercises.aids import Aids
from tests.activities.driving import Driver, learner
from tests.activities.written import SICHUAN, headings, knows, pictures, pips, read, stored, stored_houses
from tutor.activities.activity import Quit
from tutor.activities.courses import adapting
from tutor.activities.courses import lesson as lesson_module
from tutor.activities.courses.lesson import TakingLesson, taught_by
from tutor.activities.courses.taught_so_far import EVERYTHING
from tutor.activities.views.elements import Judged
from tutor.content.library import course
from tutor.progress.memory import Grade
from tutor.progress.store import Bookmark

PIPS = """
lesson: pips
game: sichuan
title: Counting pips
teaches: deck
steps:
  - say: First page.
  - {ask: points, position: {hand: 1-1}}
  - say: Second page.
  - {ask: points, position: {hand: 1-2}}
  - {ask: points, position: {hand: 1-3}}
  - say: Last page.
"""
DEALING = """
lesson: dealing
game: bragging
teaches: deal wilds
steps:
  - {ask: decks, position: {players: 5}}
  - drill: wilds
  - {ask: decks, position: {players: 6}}
"""
ASKED = "How many points do you see in all?"
COMMANDS = "At any question you can type hint, skip, back or quit. Type why for more on your last answer."


def taking(person, text=PIPS, house="", **more):
    lesson = read(text)
    return Driver(TakingLesson(person, lesson, lesson.game.read_house(house), **more))


def place(person):
    [mark] = person.store.bookmarks().values()
    return mark.step, mark.missed, mark.finished


def asides(driver):
    return [aside for _, aside in headings(driver.everything)]


def left_at(step, missed=(), finished=False):
    person = learner()
    person.store.keep_place(Bookmark("pips", "sichuan", step, missed, seed=5, finished=finished))
    return person


def test_pages_and_questions_come_in_order_and_each_answer_moves_the_bookmark():
    person = learner()
    lesson = taking(person)
    assert lesson.text.splitlines() == ["Counting pips", COMMANDS, "First page.", ASKED]
    assert place(person) == (0, (), False)
    assert lesson.do("2").endswith(f"Second page.\n{ASKED}") and place(person) == (1, (), False)
    assert "page" not in lesson.do("3")
    assert lesson.do("4").endswith("Last page.\nLesson finished: Counting pips\n3 of 3 right at the first try.")
    assert [shown.is_good for shown in lesson.happened if isinstance(shown, Judged)] == [True, True]
    assert asides(lesson) == ["pips", "Sichuan · 1 of 3", "Sichuan · 2 of 3", "Sichuan · 3 of 3"]
    assert stored(person) == [("sichuan.deck", Grade.RIGHT, "lesson")] * 3
    assert place(person) == (3, (), True) and person.store.bookmarks()["pips"].game == "sichuan"


def test_missed_questions_come_back_without_their_pages_until_they_are_right():
    person = learner()
    lesson = taking(person)
    assert "page" not in lesson.do("9", "9", "4") and place(person) == (3, (0, 1), False)
    assert "page" not in lesson.do("9") and place(person) == (3, (1, 0), False)
    assert lesson.do("3", "2").endswith("1 of 3 right at the first try.") and place(person) == (3, (), True)
    assert asides(lesson)[4:] == ["Once more · 1 of 3", "Once more · 2 of 3", "Once more · 1 of 3"]


def test_a_hinted_answer_does_not_come_back():
    assert taking(learner()).do("hint", "2", "3", "4").endswith("3 of 3 right at the first try.")


def test_a_skipped_question_is_neither_scored_nor_asked_again():
    person = learner()
    assert taking(person).do("skip", "9", "4", "skip").endswith("1 of 2 right at the first try. 1 skipped.")
    assert len(stored(person)) == 2
    assert taking(learner()).do("skip", "skip", "skip").endswith("Lesson finished: Counting pips\n3 skipped.")


def test_going_back_can_mend_a_miss_but_not_the_score():
    person = learner()
    lesson = taking(person)
    lesson.do("back")
    assert place(person) == (0, (), False)
    assert lesson.do("2", "9", "back") == f"Second page.\n{ASKED}" and place(person) == (1, (1,), False)
    assert lesson.do("3", "4").endswith("2 of 3 right at the first try.")


@pytest.mark.parametrize(
    ("lines", "kept"),
    [(["9"], (1, (0,), False)), (["2", "3", "9"], (3, (2,), False)), (["2", "3", "4"], (3, (), True))],
)
def test_the_place_is_saved_with_the_answer_before_any_feedback(monkeypatch, lines, kept):
    person = learner()
    monkeypatch.setattr(person.store, "keep_place", lambda mark: None)
    taking(person).do(*lines)
    assert place(person) == kept


def test_a_lesson_that_is_stopped_goes_on_from_there_with_its_misses():
    person = learner()
    with pytest.raises(Quit):
        taking(person).do("9", "quit")
    lesson = taking(person)
    assert lesson.text.splitlines()[1:3] == [
        "Going on where you left off. Type back for the question before.",
        "Second page.",
    ]
    assert lesson.do("3", "4", "2").endswith("2 of 2 right at the first try.")


@pytest.mark.parametrize(
    ("step", "missed", "aside", "kept"),
    [
        (2, (), "Sichuan · 3 of 3", (2, ())),
        (3, (1,), "Once more · 2 of 3", (3, (1,))),
        (7, (3, 2), "Once more · 3 of 3", (3, (2,))),
        (3, (), "Sichuan · 1 of 3", (0, ())),
        (7, (5,), "Sichuan · 1 of 3", (0, ())),
    ],
)
def test_a_saved_place_is_used_if_the_lesson_has_something_left_from_there(step, missed, aside, kept):
    person = left_at(step, missed)
    assert (asides(taking(person))[-1], place(person)[:2]) == (aside, kept)


def test_a_restart_forgets_the_place():
    person = left_at(2, (1,))
    taking(person, restart=True)
    assert place(person) == (0, (), False)


DRILLS = "{lesson: pips, game: sichuan, steps: [{drill: partners, count: 2}]}"


def test_drills_differ_from_each_other_and_on_a_restart_but_not_on_coming_back():
    person = learner()
    lesson = taking(person, DRILLS)
    first = lesson.view.subject
    lesson.do("skip")
    assert first.main_rule == "sichuan.partners" and lesson.view.subject != first
    assert taking(person, DRILLS).view.subject == lesson.view.subject
    assert taking(person, DRILLS, restart=True).view.subject != first


def test_a_page_shows_its_paragraphs_its_cards_and_its_position():
    page = '{say: "One.\\n\\nTwo.", cards: [1-1 6-6, 2-2], show: {hand: 4-5}}'
    lesson = taking(learner(), f"{{lesson: look, game: sichuan, steps: [{page}]}}")
    assert lesson.text.splitlines()[2:] == ["One.", "Two.", "Lesson finished: look"]
    shown = [(picture.game, picture.layout.cards) for picture in pictures(lesson.happened)]
    assert shown == [(SICHUAN, ["1-1", "6-6", "2-2"]), (SICHUAN, ["4-5"])]


def test_a_question_may_be_one_of_the_tutors_own_by_its_id():
    lesson = taking(learner(), "{lesson: own, game: bragging, steps: [{quiz: bragging-starter}]}")
    assert lesson.view.subject.id == "bragging-starter"


def test_questions_follow_the_learners_house_and_one_on_a_dropped_rule_is_passed_over_both_ways():
    person = learner()
    lesson = taking(person, DEALING, "decks=2 wilds=none reveal=all")
    differs, *rules, _, _ = lesson.text.splitlines()[2:]
    assert differs.startswith("Your table differs from what this lesson's text says")
    assert [rule.rpartition(" ")[2] for rule in rules] == ["(decks=2)", "(wilds=none)"]
    assert lesson.do("2", "back", "2", "2").endswith("2 of 2 right at the first try.")
    assert asides(lesson)[1:] == [f"Bragging · {number} of 3" for number in (1, 3, 1, 3)]
    assert stored_houses(person)[0] == {"decks": "2", "wilds": "none", "reveal": "all"}


def test_a_house_rule_that_makes_no_difference_is_not_mentioned():
    assert "differs" not in taking(learner(), DEALING, "reveal=all").text


def test_a_house_rule_that_changes_only_an_answer_is_mentioned():
    assert "(decks=2)" in taking(learner(), DEALING.replace("deal wilds", "wilds"), "decks=2").text


def test_a_lesson_on_nothing_that_the_house_plays_is_passed_over_and_counts_as_finished():
    person = learner()
    person.store.keep_place(Bookmark("dealing", "bragging", 1, (0,)))
    lesson = taking(person, DEALING.replace("deal wilds", "wilds"), "wilds=none")
    _, passed_over, rule = lesson.text.splitlines()
    assert passed_over.startswith("Your table does not play what this lesson teaches") and "(wilds=none)" in rule
    assert lesson.view is None and place(person) == (3, (), True)


def test_only_the_questions_on_playing_well_that_are_left_are_found_ahead_and_none_twice(monkeypatch):
    found = []

    def find(game, rule, seed, house):
        found.append(seed)
        return pips("1-1")

    monkeypatch.setattr(adapting, "fresh_scenario", find)
    steps = "[{drill: starve, count: 3}, {drill: deck}, {ask: points, position: {hand: 1-1}}]"
    lesson = read(f"{{lesson: pips, game: sichuan, steps: {steps}}}")
    activity = TakingLesson(left_at(2, (0,)), lesson, SICHUAN.default_house)
    with ThreadPoolExecutor(1) as worker:
        activity.find_ahead(worker)
    assert found == ["5/2", "5/0"]
    assert Driver(activity).do("2", "2", "2", "2").endswith("3 of 3 right at the first try.")
    assert found == ["5/2", "5/0", "5/3"]


def test_a_shipped_lesson_knows_what_later_ones_teach():
    fourth = course("bragging")[4]
    assert taught_by(fourth) == ({"bragging.wilds", "bragging.counting", "bragging.win"}, True)
    assert taught_by(read(PIPS.replace("lesson: pips", "lesson: sichuan-cards"))) == EVERYTHING


@pytest.fixture
def as_a_course(monkeypatch):
    monkeypatch.setattr(lesson_module, "taught_by", lambda lesson: EVERYTHING._replace(is_a_course=True))


def aids_shown(person, teaches):
    step = "{ask: may discard 2-6, position: {hand: 2-2 1-5 3-6 5-6 2-6}}"
    [picture] = pictures(taking(person, f"{{lesson: a, game: sichuan, {teaches} steps: [{step}]}}").happened)
    if not picture.layout.indexed:
        return Aids.NONE
    return Aids.ALL if len(picture.layout.rows[0].groups) > 1 else Aids.SOME


def test_a_courses_test_has_no_labels_unless_they_are_asked_for(as_a_course):
    person = learner()
    assert aids_shown(person, "teaches: no-break,") is Aids.ALL
    assert aids_shown(person, "") is Aids.SOME
    assert aids_shown(learner(aids=Aids.ALL), "") is Aids.ALL
    knows(person, "sichuan.no-break")
    assert aids_shown(person, "") is Aids.NONE


def test_an_authors_lesson_that_names_no_rule_is_not_a_test():
    assert aids_shown(learner(), "") is Aids.ALL


def test_a_courses_questions_put_house_rules_in_words(as_a_course):
    assert "At this table: The number of decks is 2" in taking(learner(), DEALING, "decks=2").text


def test_a_miss_on_a_rule_that_the_house_has_since_dropped_does_not_come_back():
    person = learner()
    person.store.keep_place(Bookmark("dealing", "bragging", 2, (1,)))
    assert "Lesson finished" in taking(person, DEALING, "wilds=none").do("2")
