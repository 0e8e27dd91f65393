"""`learn --sheet`: lessons as a page to hand out."""

import os
from functools import partial

from engines.core.exercises.aids import Aids
from engines.core.facts import Unreadable
from engines.text.catalogue import say
from tutor.activities.courses.course import lessons_in
from tutor.activities.courses.planning import Syllabus, is_whole_series
from tutor.cli.houses import Given, usual_house
from tutor.cli.learning.handout import write_handout
from tutor.content.items.lessons import Lesson
from tutor.content.items.scenarios import Scenario
from tutor.content.wording.phrases import game_name, local
from tutor.pages.quiz import Passage
from tutor.pages.quiz.lessons import house_notice, lesson_steps
from tutor.terminal.output import warn
from tutor.terminal.waiting import waiting


def _lessons_named(name: str) -> list[Lesson]:
    """The name of a game or a pack stands for all its lessons."""
    if not name:
        raise Unreadable("app.usage.missing", name="LESSON")
    if os.path.isfile(name):
        return lessons_in(name)
    lesson, series = Syllabus(warn).find_lesson(name, {})
    return series if lesson is None or is_whole_series(name, series) else [lesson]


def write_lesson_sheet(name: str, house: Given, file: str, both: bool, aids: Aids | None) -> None:
    with waiting(say("waiting.reading")):
        lessons = _lessons_named(name)
    first = lessons[0]
    steps: list[Scenario | Passage] = [*house_notice(first, usual_house(first.game, house))]
    with waiting(say("waiting.questions")) as work:
        for lesson in work.through(lessons, len(lessons)):
            steps += lesson_steps(lesson, usual_house(lesson.game, house))
    title = partial(game_name, first.game.id) if len(lessons) > 1 else partial(local, first.title)
    write_handout(file, title, steps, both, aids)
