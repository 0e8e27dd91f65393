"""The guide's questions: a lesson, a review, and practice of what is weak."""

from collections.abc import Sequence
from itertools import cycle, islice

from engines.text.catalogue import say
from tutor.activities.activity import Script, Working
from tutor.activities.courses.lesson import TakingLesson
from tutor.activities.courses.planning import is_finished
from tutor.activities.guide.menu import pick
from tutor.activities.guide.path import MOST_PRACTISED, MOST_REVIEWED
from tutor.activities.guide.sitting import Sitting
from tutor.activities.guide.standing import weak_rules
from tutor.activities.options import seed_or_new
from tutor.activities.questions.ahead import finder
from tutor.activities.questions.mistakes import readable, unmended
from tutor.activities.questions.quiz import Quiz, fresh_scenario
from tutor.activities.questions.review import Review, schedule
from tutor.activities.views.elements import Heading, Note
from tutor.content.items.lessons import Lesson, first_number
from tutor.content.wording.phrases import local

_QUESTIONS_A_RULE = 2


def take_lesson(sitting: Sitting, lesson: Lesson, restart: bool = False) -> Script[None]:
    yield Working(say("waiting.reading"))
    with finder() as worker:
        taking = TakingLesson(sitting.learner, lesson, sitting.house, restart)
        taking.find_ahead(worker)
        yield from taking.script()


def pick_a_lesson(sitting: Sitting, lessons: list[Lesson]) -> Script[None]:
    marks = sitting.learner.store.bookmarks()
    titles = {
        at: say("guide.lesson.finished", title=local(lesson.title))
        if is_finished(lesson, marks)
        else local(lesson.title)
        for at, lesson in enumerate(lessons)
    }
    at = yield from pick(
        titles, say("guide.enter.back"), Heading(say("guide.lesson.which")), first=first_number(lessons)
    )
    if at is not None:
        yield from take_lesson(sitting, lessons[at], restart=is_finished(lessons[at], marks))


def review(sitting: Sitting) -> Script[None]:
    """With nothing due, the rules that will be due soonest."""
    learner = sitting.learner
    houses = {sitting.game: sitting.house}
    known = schedule(learner.store.memories(), houses)
    is_due = bool(known) and known[0].due <= learner.clock.now()
    if is_due or any(readable(unmended(learner.store, [sitting.game.id]))):
        # Whatever house a rule was missed under, it is this table that the learner is going to.
        yield from Review(learner, houses, MOST_REVIEWED, seed_or_new(None), as_missed=False).script()
    elif known:
        yield Note(say("guide.review.ahead"))
        yield from _practise(sitting, [item.rule for item in known[: MOST_PRACTISED // _QUESTIONS_A_RULE]])
    else:
        yield Note(say("guide.review.nothing"))


def practise_what_was_weak(sitting: Sitting) -> Script[None]:
    if (yield from _practise(sitting, weak_rules(sitting))):
        sitting.note(weak=())


def _practise(sitting: Sitting, rules: Sequence[str]) -> Script[bool]:
    """False if there were questions, and none was answered."""
    game = sitting.game
    count = min(len(rules) * _QUESTIONS_A_RULE, MOST_PRACTISED)
    work = Working(say("waiting.questions"))
    yield work
    asked = work.through(islice(cycle(rules), count), count)
    scenarios = list(filter(None, (fresh_scenario(game, rule, seed_or_new(None), sitting.house) for rule in asked)))
    return not scenarios or bool((yield from Quiz(sitting.learner, scenarios, len(scenarios), "drill").script()))
