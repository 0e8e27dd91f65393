"""Where a course starts, and how it goes from lesson to lesson."""

import pytest

from engines.core.facts import Unreadable
from tests.activities.driving import Driver, StillClock, learner
from tests.activities.written import FIRST_DAY, answered, headings, install, learner_with_no_store, stored_houses, write
from tutor.activities.activity import Signal
from tutor.activities.courses.course import Course
from tutor.content.faults import Fault
from tutor.progress.memory import DAY, Grade
from tutor.progress.store import Bookmark

STEPS = "[{ask: points, position: {hand: 1-1}, answer: 2}, {ask: points, position: {hand: 1-2}, answer: 3}]"
THREE_LESSONS = "\n---\n".join(
    f"{{lesson: {name}, title: Part {name}, game: sichuan, steps: {STEPS}}}" for name in ("one", "two", "three")
)
DONE = "You have finished the course. `tutor play sichuan` deals you in, and `tutor review` keeps the rules fresh."


@pytest.fixture(autouse=True)
def club(home):
    install(home, "club", lessons=THREE_LESSONS)


def learning(person, name=None, house="", **more):
    return Driver(Course(person, name, lambda game: game.read_house(house), **more))


def having_finished(*lessons, **more):
    person = learner(**more)
    for lesson in lessons:
        person.store.keep_place(Bookmark(lesson, "sichuan", step=2, finished=True))
    return person


def where(driver):
    """The lesson that has just begun, and the question."""
    return [aside for _, aside in headings(driver.happened)]


def test_each_next_lesson_is_offered_until_the_course_is_finished():
    person = learner()
    course = learning(person, "club", "sevens=free")
    assert course.do("2", "3").endswith("\nNext: Part two (`tutor learn club/two`).")
    assert course.view.label == "Go on? yes / no"
    assert course.do("why").startswith("Answer: 3.")
    assert course.do("", "2", "3", "yes", "2", "3").endswith(DONE)
    assert course.view is None and stored_houses(person) == [{"sevens": "free"}] * 6


def test_a_lesson_that_is_declined_is_not_begun():
    person = learner()
    course = learning(person, "club")
    assert course.do("2", "3", "no") == ""
    assert course.view is None and list(person.store.bookmarks()) == ["club/one"]


@pytest.mark.parametrize("way_out", ["quit", Signal.STOP])
def test_stopping_says_that_the_place_is_saved_and_it_is(way_out):
    person = learner()
    assert learning(person, "club/two").do("2", way_out) == "Your place is saved. Run `tutor` to go on."
    assert where(learning(person)) == ["club/two", "Sichuan · 2 of 2"]


def test_stopping_does_not_claim_to_have_saved_what_could_not_be(home):
    course = learning(learner_with_no_store(home), "club")
    assert course.do("quit") == "Goodbye. Your place could not be saved."


def test_a_newcomer_chooses_a_game_and_begins_its_first_lesson():
    course = learning(learner())
    assert course.text.startswith("Welcome. Which game would you like to learn?\n")
    course.do("1")
    assert where(course)[0] == "bragging-first-hand"


def test_with_no_name_the_course_last_worked_on_goes_on():
    person = having_finished("sichuan-cards", "bragging-first-cards", "club/one")
    assert where(learning(person))[0] == "club/two"


def test_after_a_finished_course_another_is_chosen_and_goes_on_from_its_own_place():
    course = learning(having_finished("bragging-first-cards", "club/one", "club/two", "club/three"))
    assert course.text.startswith("Which game would you like to learn next?\n")
    course.do("bragging")
    assert where(course)[0] == "bragging-following"


def test_reviews_that_are_due_are_mentioned_on_coming_back():
    person = having_finished("club/one", clock=StillClock(FIRST_DAY + DAY))
    answered(person, "sichuan.steal", Grade.WRONG, day=2)
    assert "review" not in learning(person).text
    answered(person, "sichuan.deck", Grade.WRONG)
    answered(person, "bragging.deal", Grade.WRONG, day=1)
    assert learning(person).text.startswith("2 rules are due for review: `tutor review`.\n")


def test_a_finished_course_says_so_unless_it_is_restarted():
    person = having_finished("club/one", "club/two", "club/three")
    assert learning(person, "club").text == DONE
    assert where(learning(person, "club", restart=True)) == ["club/one", "Sichuan · 1 of 2"]


def test_a_restart_is_of_the_lesson_named_and_not_of_those_after_it():
    person = learner()
    for lesson in ("club/two", "club/three"):
        person.store.keep_place(Bookmark(lesson, "sichuan", step=1))
    course = learning(person, "club/two", restart=True)
    assert where(course) == ["club/two", "Sichuan · 1 of 2"]
    course.do("2", "3", "yes")
    assert where(course) == ["club/three", "Sichuan · 2 of 2"]


@pytest.mark.parametrize(("finished", "begun"), [(["one"], "two"), (["one", "two", "three"], "one")])
def test_a_file_goes_on_where_it_was_left_or_else_starts_again(finished, begun):
    write("mine.yaml", THREE_LESSONS)
    assert where(learning(having_finished(*finished), "mine.yaml"))[0] == begun


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("house: {sevens: free}", "^mine.yaml: This file holds no lesson."),
        (f"{THREE_LESSONS}\n---\ngame: poker", "poker"),
    ],
)
def test_a_file_with_no_lesson_or_with_a_fault_is_refused(text, complaint):
    write("mine.yaml", text)
    with pytest.raises(Fault, match=complaint):
        learning(learner(), "mine.yaml")


def test_a_name_that_is_nothing_is_refused():
    with pytest.raises(Unreadable, match='There is no game or lesson "Club/Twoo"') as refusal:
        learning(learner(), "Club/Twoo")
    assert refusal.value.suggestion == "club/two"


def test_a_broken_pack_is_warned_of(home):
    install(home, "club", broken="game: poker")
    warnings = []
    assert learning(having_finished("club/one", warn=warnings.append)).text.startswith("Which game")
    assert [warning.key for warning in warnings] == ["app.pack.broken"]


def test_a_single_lesson_is_a_whole_course():
    write("mine.yaml", f"{{lesson: one, game: sichuan, steps: {STEPS}}}")
    assert learning(learner(), "mine.yaml").do("2", "3").endswith(DONE)
