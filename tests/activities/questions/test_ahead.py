import itertools
import threading

import pytest

from engines.core.facts import Impossible
from tutor.activities.questions.ahead import finder, found_ahead


def test_the_next_questions_are_found_before_they_are_asked_for_and_no_more_than_are_needed():
    made = []
    third_is_made = threading.Event()

    def numbers():
        for number in itertools.count():
            made.append(number)
            if number == 2:
                third_is_made.set()
            yield number

    with finder() as worker:
        coming = found_ahead(worker, numbers(), 6)
        assert next(coming) == 0 and third_is_made.wait(30)
        assert list(coming) == [1, 2, 3, 4, 5]
    assert made == [0, 1, 2, 3, 4, 5]


def test_a_search_that_fails_is_told_in_its_turn():
    def one_and_no_more():
        yield 1
        raise Impossible("core.no-drill", rule="bragging.shed")

    with finder() as worker:
        coming = found_ahead(worker, one_and_no_more(), 5)
        assert next(coming) == 1
        with pytest.raises(Impossible):
            next(coming)


def test_things_are_found_one_at_a_time_and_leaving_neither_waits_for_them_nor_begins_more():
    has_begun = threading.Event()
    may_end = threading.Event()

    def slow():
        has_begun.set()
        return may_end.wait(10)

    with finder() as worker:
        first = worker.submit(slow)
        second = worker.submit(slow)
        assert has_begun.wait(10)
    may_end.set()
    assert first.result() is True and second.cancelled()


def test_the_next_lessons_questions_are_sought_while_the_learner_is_asked_whether_to_go_on(tutor, monkeypatch):
    sought = []
    is_sought = threading.Event()

    def seek(game, rule, seed, house):
        sought.append(rule)
        if rule == "bragging.keep-wilds":
            is_sought.set()

    def declines(learner, question):
        assert is_sought.wait(30)
        yield from ()
        return False

    monkeypatch.setattr("tutor.activities.courses.adapting.fresh_scenario", seek)
    monkeypatch.setattr("tutor.activities.courses.course.agrees", declines)
    assert tutor("learn", "bragging-bluffing", typed="skip all\n").code == 0
    assert sought[0] == "bragging.shed" and "bragging.keep-wilds" in sought
    statuses = {each["id"]: each["status"] for each in tutor("lessons", "bragging", "--json").objects}
    assert (statuses["bragging-bluffing"], statuses["bragging-going-out"]) == ("finished", "new")
