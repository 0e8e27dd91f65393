"""What every activity does: views, actions, endings, and words that are its own."""

import gc
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from engines.text.catalogue import say
from engines.text.languages import in_language, language
from engines.text.names import seat_names, seated
from tests.activities.driving import Driver, learner, words_of
from tests.activities.written import caught_lying
from tutor.activities.activity import Asked, BrokenOff, Exchange, Signal, Working, ask
from tutor.activities.questions.question import Question
from tutor.activities.views.elements import Note


def greeting():
    yield Note("Hello.")
    yield Note("Who is there?")
    name = yield from ask("name", iter(["Ann", "Bo"]))
    yield Note(f"Welcome, {name}.")
    return name


def test_a_script_runs_from_view_to_view_and_each_happening_is_told_once():
    activity = Exchange(learner(), greeting())
    assert activity.view() is None
    assert activity.begin() == [Note("Hello."), Note("Who is there?")]
    view = activity.view()
    assert (view.label, view.words, view.shown, view.subject) == ("name", ["Ann", "Bo"], (), None)
    assert activity.submit("Cy") == [Note("Welcome, Cy.")]
    assert (activity.view(), activity.result) == (None, "Cy")


@pytest.mark.parametrize(("signal", "raised"), [(Signal.STOP, BrokenOff), (Signal.INTERRUPT, KeyboardInterrupt)])
def test_a_signal_to_stop_is_raised_in_the_script(signal, raised):
    def script():
        try:
            yield Asked("anything")
        except BaseException as error:
            return type(error)

    driver = Driver(Exchange(learner(), script()))
    driver.do(signal)
    assert driver.result is raised


def test_what_happened_before_an_error_is_given_on_closing():
    def script():
        yield Asked("anything")
        yield Note("So far, so good.")
        raise OSError

    activity = Exchange(learner(), script())
    activity.begin()
    with pytest.raises(OSError):
        activity.submit("")
    assert activity.view() is None
    assert activity.close() == [Note("So far, so good.")]


def test_closing_lets_the_script_tidy_up_in_its_own_language():
    tidied_in = []

    def script():
        try:
            yield Asked("anything")
        finally:
            tidied_in.append(language())

    activity = Exchange(learner(language="zh"), script())
    activity.begin()
    assert (activity.close(), activity.view(), tidied_in) == ([], None, ["zh"])


def test_work_tells_the_share_that_is_done():
    work = Working("counting")
    assert (work.label, work.share, Working().label) == ("counting", None, "")
    assert [(item, work.share) for item in work.through("abcd", 4)] == [("a", 0), ("b", 0.25), ("c", 0.5), ("d", 0.75)]
    work.reached(1)
    assert work.share == 1


def who_takes_the_pile(spoken, players, save=lambda grade: None):
    return Question(learner(language=spoken), caught_lying(players), "", save)


def callers_words():
    return say("app.mark.right", answer=say("core.seat", seat=3))


def test_activities_driven_in_turn_keep_their_own_language_and_names_and_leave_the_callers_alone():
    first = Driver(who_takes_the_pile("en", "Ann Bo Cy Di"))
    second = Driver(who_takes_the_pile("zh", "Eve Fay Gus Hal"))
    third = Driver(who_takes_the_pile("en", "4"))
    assert callers_words() == "Right: seat 3."
    assert first.do("3").startswith("Right: Cy.\nCy is caught lying")
    assert callers_words() == "Right: seat 3."
    assert third.do("3").startswith("Right: seat 3.\nSeat 3 is caught lying")
    assert second.do("3").startswith("答对了：Gus。")
    assert callers_words() == "Right: seat 3."


def test_an_activity_takes_neither_language_nor_names_from_its_caller():
    def script():
        yield Note(callers_words())

    with in_language("zh"), seated(("Ann", "Bo", "Cy", "Di")):
        assert Driver(Exchange(learner(), script())).text == "Right: seat 3."
        assert (language(), seat_names()[2]) == ("zh", "Cy")


def test_activities_on_two_threads_keep_their_own_language_and_names():
    # Each is stopped between marking and feedback until the other has come as far.
    both_are_marking = threading.Barrier(2, timeout=10)

    def first_line(spoken, players):
        question = who_takes_the_pile(spoken, players, save=lambda grade: both_are_marking.wait())
        return Driver(question).do("3").splitlines()[0], callers_words()

    with ThreadPoolExecutor(2) as pool:
        lines = list(pool.map(first_line, ["en", "zh"], ["Ann Bo Cy Di", "Eve Fay Gus Hal"]))
    assert lines == [("Right: Cy.", "Right: seat 3."), ("答对了：Gus。", "Right: seat 3.")]


def test_an_activity_begun_on_one_thread_goes_on_in_the_same_words_on_another():
    question = who_takes_the_pile("zh", "Eve Fay Gus Hal")
    question.begin()
    with ThreadPoolExecutor(1) as pool:
        assert words_of(pool.submit(question.submit, "3").result()).startswith("答对了：Gus。")


def test_an_activity_that_is_dropped_half_way_goes_quietly_and_leaves_the_callers_names_alone(monkeypatch):
    errors = []
    monkeypatch.setattr(sys, "unraisablehook", errors.append)
    who_takes_the_pile("zh", "Eve Fay Gus Hal").begin()
    with seated(("Ann", "Bo", "Cy", "Di")):
        gc.collect()
        assert (errors, callers_words()) == ([], "Right: Cy.")
