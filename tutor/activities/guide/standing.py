"""Gathering how far the learner is, from the store, the history and the plan."""

from collections.abc import Mapping
from datetime import UTC, datetime, time
from itertools import islice
from math import ceil

from engines.core.parts import Part
from tutor.activities.courses.adapting import is_needless
from tutor.activities.courses.planning import Syllabus, is_finished
from tutor.activities.guide.path import Role, Standing, Stop, Thing
from tutor.activities.guide.sitting import Sitting
from tutor.activities.questions.mistakes import unmended
from tutor.activities.questions.review import schedule
from tutor.content.items.lessons import Lesson
from tutor.content.library import course
from tutor.progress.history import PastGame, past_games
from tutor.progress.store import Bookmark

# Each game of the history that is looked at has to be read.
_GAMES_LOOKED_AT = 10
_MINUTES_A_STEP = 0.7
_FIRST_HAND_MINUTES = 10
_NEEDS = {
    Thing.REVIEW: (Part.DRILLS,),
    Thing.PRACTICE: (Part.DRILLS,),
    Thing.GAME: (Part.PLAY, Part.ADVICE),
    Thing.REPLAY: (Part.PLAY, Part.ADVICE),
    Thing.EXAM: (Part.EXAM,),
    Thing.SURVEY: (Part.SURVEY,),
}


def lacking(sitting: Sitting) -> set[Thing]:
    return {thing for thing, parts in _NEEDS.items() if not all(map(sitting.game.has, parts))}


def lessons_of(sitting: Sitting) -> list[Lesson]:
    """The game's course or, while the learner is going through a pack, the pack's lessons on the game."""
    game = sitting.game
    marks = sitting.learner.store.bookmarks()
    last = next((mark.lesson for mark in reversed(marks.values()) if mark.game == game.id), "")
    series = Syllabus(sitting.learner.warn).series_of(last) if "/" in last else []
    lessons = [lesson for lesson in series if lesson.game is game]
    return course(game.id) if all(is_finished(lesson, marks) for lesson in lessons) else lessons


def latest_game(sitting: Sitting) -> PastGame | None:
    recent = (past for past in islice(past_games(), _GAMES_LOOKED_AT) if isinstance(past, PastGame))
    return next((past for past in recent if past.hands[0].game is sitting.game), None)


def weak_rules(sitting: Sitting) -> tuple[str, ...]:
    """Of those that the exam found weak, the ones that are still played."""
    played = {rule.id for rule in sitting.game.rules + sitting.game.tips if sitting.house.plays(rule)}
    return tuple(rule for rule in sitting.plan.weak if rule in played)


def _role(lesson: Lesson) -> Role:
    tips = {tip.id for tip in lesson.game.tips}
    if lesson.is_prelude:
        return Role.FIRST_HAND
    if lesson.teaches and tips.issuperset(lesson.teaches):
        return Role.ADVICE
    # A pack's author need not say what a lesson teaches.
    return Role.RULES if lesson.teaches or "/" in lesson.id else Role.TEST


def _stop(lesson: Lesson, marks: Mapping[str, Bookmark]) -> Stop:
    minutes = _FIRST_HAND_MINUTES if lesson.is_prelude else ceil(len(lesson.steps) * _MINUTES_A_STEP)
    return Stop(lesson.id, _role(lesson), minutes, marks[lesson.id].time if is_finished(lesson, marks) else None)


def _due(sitting: Sitting) -> list[bool]:
    """For each rule or mistake to review, whether it was last met before today."""
    store = sitting.learner.store
    now = sitting.learner.clock.now()
    memories = store.memories()
    # A memory has the learner's date as midnight UTC.
    midnight = datetime.combine(sitting.today, time.min, UTC).timestamp()
    rules = [item.rule for item in schedule(memories, {sitting.game: sitting.house}) if item.due <= now]
    mistakes = unmended(store, [sitting.game.id])
    began = datetime.combine(sitting.today, time.min).timestamp()
    return [(memories[rule].last_day or 0) < midnight for rule in rules] + [slip.time < began for slip in mistakes]


def standing_of(sitting: Sitting, lessons: list[Lesson]) -> Standing:
    store = sitting.learner.store
    game = sitting.game
    marks = store.bookmarks()
    ids = {lesson.id for lesson in lessons}
    last = next((mark for mark in reversed(marks.values()) if mark.lesson in ids), None)
    stops = [_stop(lesson, marks) for lesson in lessons if not is_needless(lesson, sitting.house)]
    if last and stops and stops[0].role is Role.FIRST_HAND and stops[0].finished is None and stops[0].id != last.lesson:
        # Someone who is past the first hand is not sent back to it.
        del stops[0]
    past = latest_game(sitting)
    unfinished = past if past and past.can_go_on and Thing.RESUME not in sitting.had_their_turn else None
    exam = store.exams.latest(game.id)
    due = _due(sitting)
    return Standing(
        lessons=stops,
        last_lesson=last.lesson if last else None,
        hands=[hand.time for hand in store.games.hands() if hand.game == game.id],
        due=len(due),
        due_from_before=sum(due),
        exam=exam,
        plan=sitting.plan._replace(weak=weak_rules(sitting) if exam else ()),
        has_unfinished_game=unfinished is not None,
        broken_off=_broken_off(last, unfinished, exam.time if exam else 0),
        has_game_to_go_over=sitting.has_game_to_go_over,
        has_house_rules=sitting.means.is_house_given or sitting.house != game.default_house,
        has_card=sitting.plan.card == sitting.house_text,
        ruled_out=frozenset(lacking(sitting) | sitting.had_their_turn),
    )


def _broken_off(mark: Bookmark | None, game: PastGame | None, exam_time: float) -> Thing | None:
    if game and game.time > max(mark.time if mark else 0, exam_time):
        return Thing.GAME
    return Thing.LESSON if mark and not mark.finished and mark.time >= exam_time else None
