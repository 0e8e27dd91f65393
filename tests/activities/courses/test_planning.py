"""Which lessons there are, and which comes next."""

import pytest

from engines.core.facts import Problem, Unreadable
from engines.text.catalogue import tell
from tests.activities.driving import refuse_warning
from tests.activities.written import install, read
from tutor.activities.courses import planning
from tutor.activities.courses.planning import Syllabus, where_left_off
from tutor.progress.store import Bookmark


def lesson_text(name):
    return f"{{lesson: {name}, game: sichuan, steps: [{{say: Hello.}}]}}"


def marks(written):
    """The most recent last. A lesson with a full stop is finished."""
    return {name.strip("."): Bookmark(name.strip("."), "", finished="." in name) for name in written.split()}


@pytest.mark.parametrize(
    ("written", "next_lesson"),
    [
        ("", "a"),
        ("other", "a"),
        ("a b", "b"),
        ("c b other", "b"),
        ("b.", "c"),
        ("c. b.", "a"),
        ("a. b c.", "b"),
        ("a. b. c.", None),
    ],
)
def test_the_next_lesson_is_the_first_unfinished_from_the_one_last_worked_on(written, next_lesson):
    found = where_left_off([read(lesson_text(name)) for name in "abc"], marks(written))
    assert (found and found.id) == next_lesson


@pytest.mark.parametrize(
    ("name", "lesson", "first"),
    [
        ("bragging", "bragging-following", "bragging-first-hand"),
        ("吹牛", "bragging-following", "bragging-first-hand"),
        ("Bragging 1", "bragging-first-cards", "bragging-first-hand"),
        ("Bragging 0", "bragging-first-hand", "bragging-first-hand"),
        ("bragging-pile", "bragging-pile", "bragging-first-hand"),
        ("club", "club/a", "club/a"),
        ("club/b", "club/b", "club/a"),
    ],
)
def test_a_lesson_is_found_by_its_id_its_number_its_game_or_its_pack(home, name, lesson, first):
    install(home, "club", a=lesson_text("a"), b=lesson_text("b"))
    found, series = Syllabus(refuse_warning).find_lesson(name, marks("bragging-first-cards."))
    assert (found.id, series[0].id) == (lesson, first)


@pytest.mark.parametrize("name", ["bragging-10", "club/a/b", "poker"])
def test_a_lesson_that_is_not_there_is_not_taken_for_its_course(home, name):
    install(home, "club", a=lesson_text("a"))
    with pytest.raises(Unreadable, match=f'no game or lesson "{name}"'):
        Syllabus(refuse_warning).find_lesson(name, {})


def test_a_lesson_that_has_gone_has_no_series():
    assert Syllabus(refuse_warning).series_of("gone/one") == []


def test_a_game_with_no_lessons_says_so(monkeypatch):
    monkeypatch.setattr(planning, "course", lambda game: [])
    with pytest.raises(Problem, match=r"^Bragging .* has no lessons\.$"):
        Syllabus(refuse_warning).series_of("bragging")


def test_packs_are_listed_after_the_tutors_own_lessons_and_a_broken_one_is_only_warned_of(home):
    install(home, "club", a=lesson_text("a"))
    install(home, "broken", a=lesson_text("a"), b="game: poker")
    warnings = []
    ids = [heading.id for heading in Syllabus(warnings.append).all_lessons()]
    assert (ids[0], ids[-2:]) == ("bragging-first-hand", ["changchun-defending", "club/a"])
    [warning] = map(tell, warnings)
    assert "the pack broken is skipped" in warning.lower() and "b.yaml:1:7" in warning
