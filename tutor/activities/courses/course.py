"""Going through a course or a pack, lesson by lesson, from wherever the learner left off."""

import os
from collections.abc import Callable
from typing import Any

from engines import GAME_NAMES, load_game
from engines.core.facts import Unreadable
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.text.catalogue import say
from tutor.activities.activity import Activity, Quit, Script, Working
from tutor.activities.choosing import choose_game
from tutor.activities.courses.lesson import TakingLesson
from tutor.activities.courses.planning import Syllabus, where_left_off
from tutor.activities.learner import Learner
from tutor.activities.questions.ahead import finder
from tutor.activities.questions.question import agrees
from tutor.activities.questions.review import schedule
from tutor.activities.views.elements import GAP, Elements, Note, together
from tutor.content.faults import Fault, Place
from tutor.content.files import Reader
from tutor.content.items.lessons import Lesson
from tutor.content.wording.phrases import local


def lessons_in(file: str) -> list[Lesson]:
    """An author tries a lesson from its file."""
    lessons = []
    for item in Reader().items([file]):
        if isinstance(item, Fault):
            raise item
        if isinstance(item, Lesson):
            lessons.append(item)
    if not lessons:
        raise Fault(Place(file), Unreadable("app.lesson.not-a-lesson"))
    return lessons


class Course(Activity[None]):
    """`name` is that of a lesson, a game, a pack or a file. With none, the learner goes on, or chooses a game."""

    def __init__(
        self, learner: Learner, name: str | None, house_of: Callable[[Game[Any]], HouseRules], restart: bool = False
    ) -> None:
        super().__init__(learner)
        self.name = name
        self.house_of = house_of
        self.restart = restart
        self.syllabus = Syllabus(learner.warn)

    def script(self) -> Script[None]:
        try:
            lesson, series = yield from self._find_the_start()
            if lesson is None and self.restart:
                lesson = series[0]
            yield from self._go_through(series, lesson)
        except Quit:
            is_saved = self.learner.store.database.lasting
            yield GAP
            yield Note(say("app.lesson.goodbye" if is_saved else "app.lesson.goodbye-unsaved"))

    def _find_the_start(self) -> Script[tuple[Lesson | None, list[Lesson]]]:
        yield Working(say("waiting.reading"))
        marks = self.learner.store.bookmarks()
        if self.name and os.path.isfile(self.name):
            series = lessons_in(self.name)
            return where_left_off(series, marks) or series[0], series
        if self.name:
            return self.syllabus.find_lesson(self.name, marks)
        if marks:
            series = self.syllabus.series_of(list(marks)[-1])
            lesson = where_left_off(series, marks)
            yield from self._mention_reviews()
            if lesson:
                return lesson, series
        game = yield from choose_game(say("app.welcome.again" if marks else "app.welcome.first"))
        return self.syllabus.find_lesson(game, marks)

    def _mention_reviews(self) -> Elements:
        memories = self.learner.store.memories()
        tried = [load_game(game) for game in GAME_NAMES if any(rule.startswith(f"{game}.") for rule in memories)]
        known = schedule(memories, {game: self.house_of(game) for game in tried})
        due = sum(scheduled.due <= self.learner.clock.now() for scheduled in known)
        if due:
            yield Note(say("app.review.due", count=due))

    def _go_through(self, series: list[Lesson], lesson: Lesson | None) -> Script[None]:
        is_first = True
        with finder() as worker:
            while lesson:
                yield Working(say("waiting.reading"))
                taking = TakingLesson(self.learner, lesson, self.house_of(lesson.game), self.restart and is_first)
                # Before asking, so that the search has the time that the learner takes to answer.
                taking.find_ahead(worker)
                if not is_first and not (yield from self._goes_on_to(lesson)):
                    return
                yield from taking.script()
                lesson = where_left_off(series, self.learner.store.bookmarks())
                is_first = False
        yield GAP
        yield Note(say("app.lesson.course-done", game=series[0].game.id))

    def _goes_on_to(self, lesson: Lesson) -> Script[bool]:
        yield together([GAP, Note(say("app.lesson.next", title=local(lesson.title), id=lesson.id))])
        return (yield from agrees(self.learner, say("app.lesson.go-on")))
