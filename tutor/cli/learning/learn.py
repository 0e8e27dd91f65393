"""tutor learn, and plain `tutor`."""

import os
import time
from functools import partial

import click

from engines import GAME_NAMES, game_named, load_game
from engines.core.exercises.aids import Aids
from engines.core.facts import Unreadable
from engines.core.parsing.values import fold, slug
from engines.text.catalogue import say
from engines.text.words import vocabulary
from tutor.activities.commands import command_in
from tutor.activities.courses.lesson import Sitting
from tutor.activities.courses.planning import all_lessons, find_lesson, reviews, series_of, where_left_off
from tutor.activities.questions.ahead import finder
from tutor.activities.questions.question import Learner, agrees
from tutor.cli.base import Command, choice_option, completing, sheet_options
from tutor.cli.houses import Given, house_options, usual_house
from tutor.cli.learning.handout import write_handout
from tutor.cli.learning.learn_sheet import lesson_steps, table_differs
from tutor.content.faults import Fault, Place
from tutor.content.files import Reader
from tutor.content.items.lessons import Lesson
from tutor.content.items.scenarios import Scenario
from tutor.content.wording.phrases import game_name, local
from tutor.pages.quiz import Reading
from tutor.terminal.prompt import Quit
from tutor.terminal.screen import QUIET, STRONG
from tutor.terminal.waiting import waiting


def _lesson_names() -> list[str]:
    return [*GAME_NAMES, *(lesson.id for lesson in all_lessons())]


@click.command("learn", cls=Command)
@click.argument("name", nargs=-1, shell_complete=completing(_lesson_names))
@click.option("--restart", is_flag=True)
@sheet_options()
@choice_option("--aids", Aids)
@house_options()
def learn(name: tuple[str, ...], restart: bool, sheet: str | None, both: bool, aids: Aids | None, house: Given) -> None:
    if len(name) == 2 and (game := game_named(name[0])):
        name = (game, name[1])
    if sheet:
        _write_sheet(" ".join(name), house, sheet, both, aids)
    else:
        start(" ".join(name) or None, house, restart, aids)


def _write_sheet(name: str, house: Given, file: str, both: bool, aids: Aids | None) -> None:
    """The name of a game or a pack stands for all its lessons."""
    if not name:
        raise Unreadable("app.usage.missing", name="LESSON")
    if os.path.isfile(name):
        lessons = _lessons_in(name)
    else:
        lesson, series = find_lesson(name, {})
        is_a_series = game_named(name) or series[0].id.startswith(f"{slug(name)}/")
        lessons = series if is_a_series or lesson is None else [lesson]
    first = lessons[0]
    steps: list[Scenario | Reading] = []
    with waiting(say("waiting.questions")) as work:
        for lesson in work.through(lessons, len(lessons)):
            steps += lesson_steps(lesson, usual_house(lesson.game, house))
    title = partial(game_name, first.game.id) if lessons[1:] else partial(local, first.title)
    write_handout(file, title, [*table_differs(first, usual_house(first.game, house)), *steps], both, aids)


def start(name: str | None, house: Given, restart: bool = False, aids: Aids | None = None) -> None:
    learner = Learner(aids)
    try:
        _teach(learner, name, house, restart)
    except Quit:
        learner.screen.gap()
        learner.screen.write(
            say("app.lesson.goodbye" if learner.store.database.lasting else "app.lesson.goodbye-unsaved")
        )


def _teach(learner: Learner, name: str | None, house: Given, restart: bool) -> None:
    marks = learner.store.bookmarks()
    lesson = None
    series = []
    if name and os.path.isfile(name):
        series = _lessons_in(name)
        lesson = where_left_off(series, marks) or series[0]
    elif name:
        lesson, series = find_lesson(name, marks)
    elif marks:
        series = series_of(list(marks)[-1])
        lesson = where_left_off(series, marks)
        _mention_reviews(learner)
    if lesson is None and name is None:
        lesson, series = find_lesson(
            choose_game(learner, say("app.welcome.again" if marks else "app.welcome.first")), marks
        )
    lesson = lesson or (series[0] if restart else None)
    is_first = True
    with finder() as worker:
        while lesson:
            sitting = Sitting(learner, lesson, usual_house(lesson.game, house), restart and is_first)
            # Before asking, so that the search has the time that the learner takes to answer.
            sitting.find_ahead(worker)
            if not (is_first or _goes_on(learner, lesson)):
                return
            sitting.run()
            lesson = where_left_off(series, learner.store.bookmarks())
            is_first = False
    learner.screen.gap()
    learner.screen.write(say("app.lesson.course-done", game=series[0].game.id))


def _lessons_in(file: str) -> list[Lesson]:
    """An author tries a lesson from its file."""
    with waiting(say("waiting.reading")):
        items = list(Reader().items([file]))
    lessons = [item for item in items if isinstance(item, Lesson)]
    fault = next((item for item in items if isinstance(item, Fault)), None)
    if fault:
        raise fault
    if not lessons:
        raise Fault(Place(file), Unreadable("app.lesson.not-a-lesson"))
    return lessons


def _mention_reviews(learner: Learner) -> None:
    memories = learner.store.memories()
    games = [load_game(game) for game in GAME_NAMES if any(rule.startswith(f"{game}.") for rule in memories)]
    known = reviews(memories, {game: usual_house(game, Given()) for game in games})
    due = [review for review in known if review.due <= time.time()]
    if due:
        learner.screen.write(say("app.review.due", count=len(due)))


def choose_game(learner: Learner, greeting: str) -> str:
    learner.screen.heading(greeting)
    numbered = {str(number): game for number, game in enumerate(GAME_NAMES, 1)}
    for number, game in numbered.items():
        learner.screen.gap()
        learner.screen.write(f"{number}  {game_name(game)}", STRONG, 2)
        learner.screen.write(say(f"{game}.about"), QUIET, 5)
    learner.screen.gap()
    while True:
        line = learner.prompt.read(say("app.welcome.prompt", count=len(numbered)), GAME_NAMES)
        chosen = numbered.get(fold(line)) or game_named(line)
        if chosen:
            return chosen
        if command_in(line, ("quit",))[0]:
            raise Quit
        learner.screen.write(say("app.welcome.how", games=vocabulary("game").choices))


def _goes_on(learner: Learner, lesson: Lesson) -> bool:
    learner.screen.gap()
    learner.screen.write(say("app.lesson.next", title=local(lesson.title), id=lesson.id))
    return agrees(learner, say("app.lesson.go-on"))
