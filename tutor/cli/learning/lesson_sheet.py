"""`learn --sheet`: lessons as a page to hand out."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from engines.core.exercises.aids import Aids
from engines.core.facts import Problem, Unreadable
from engines.core.parsing.values import slug
from engines.text.catalogue import say
from tutor.activities.courses.course import lessons_in
from tutor.activities.courses.planning import Syllabus, is_whole_series
from tutor.cli.houses import Given, usual_house
from tutor.cli.learning.handout import write_course
from tutor.content.items.lessons import Lesson
from tutor.content.results import WHOLE_COURSE
from tutor.content.wording.phrases import game_name, local
from tutor.pages.quiz.lessons import lesson_part
from tutor.terminal.output import warn
from tutor.terminal.waiting import waiting


def _lessons_named(name: str) -> tuple[str, Callable[[], str], list[Lesson]]:
    """With the name and the title of them all. The name of a game or a pack stands for all its lessons."""
    if not name:
        raise Unreadable("app.usage.missing", name="LESSON")
    syllabus = Syllabus(warn)
    if os.path.isfile(name):
        lessons = lessons_in(name)
        return Path(name).stem, partial(game_name, lessons[0].game.id), lessons
    lesson, series = syllabus.find_lesson(name, {})
    if lesson and not is_whole_series(name, series):
        return lesson.id, partial(local, lesson.title), [lesson]
    pack = syllabus.sound_pack(slug(name))
    if pack:
        return pack.name, partial(local, pack.manifest.title or {"": pack.name}), series
    return series[0].game.id, partial(game_name, series[0].game.id), series


def write_lesson_sheet(written: str, house: Given, file: str, both: bool, aids: Aids | None) -> None:
    with waiting(say("waiting.reading")):
        name, title, lessons = _lessons_named(written)
    with waiting(say("waiting.questions")) as work:
        made = [lesson_part(lesson, usual_house(lesson.game, house)) for lesson in work.through(lessons, len(lessons))]
    parts = [part for part in made if part and part.steps]
    if not parts:
        raise Problem("page.nothing")
    if len(parts) == 1:
        name = parts[0].name
        title = parts[0].title
    else:
        name += WHOLE_COURSE
    write_course(file, name, title, parts, both, aids)
