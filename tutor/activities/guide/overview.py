"""The guide's screen: where the learner is, today's share, and the next thing with its reason."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from engines.text.catalogue import say, sentences
from tutor.activities.guide.dates import day_in_words
from tutor.activities.guide.path import Path, Role, Standing, Step, Thing, minutes_of
from tutor.activities.views.elements import GAP, Elements, Heading, Note, Tone
from tutor.content.items.lessons import Lesson, first_number
from tutor.content.wording.phrases import game_name, local, rule_name
from tutor.progress.plans import Joining

_ROUND_TO = 5
_HOUR = 60
_MOST_NAMED = 4


def rough_time(minutes: int) -> str:
    if minutes < 1.5 * _HOUR:
        return say("guide.minutes", count=max(round(minutes / _ROUND_TO), 1) * _ROUND_TO)
    return say("guide.hours", count=f"{round(2 * minutes / _HOUR) / 2:g}")


def show_standing(game: str, standing: Standing, path: Path, today: date) -> Elements:
    done = sum(stop.finished is not None for stop in standing.lessons)
    counts = say("guide.counts", done=done, count=len(standing.lessons), due=standing.due, hands=len(standing.hands))
    yield Heading(game_name(game))
    for line in (counts, _exam(standing), _table(standing, path, today), _share(standing, path)):
        if line:
            yield Note(line, indent=2)


def _exam(standing: Standing) -> str:
    exam = standing.exam
    if exam is None:
        return say("guide.exam.not-taken")
    if exam.is_ready:
        return say("guide.exam.passed" if standing.is_ready else "guide.exam.outdated")
    verdicts = {"fouls": exam.will_not_foul, "money": exam.can_count, "play": exam.plays_soundly}
    return say(
        "guide.exam.failed", parts=[say(f"guide.exam.{name}") for name, is_good in verdicts.items() if not is_good]
    )


def _table(standing: Standing, path: Path, today: date) -> str:
    plan = standing.plan
    if plan.joining is not Joining.YES:
        return ""
    if plan.day and plan.day < today:
        return say("guide.table.was", day=str(plan.day))
    when = say("guide.table.is", when=day_in_words(plan.day, today)) if plan.day else say("guide.table.no-date")
    return sentences([when, "" if standing.knows_the_table else say("guide.table.rules-unknown")])


def _share(standing: Standing, path: Path) -> str:
    if standing.is_ready or not minutes_of(path.steps):
        return ""
    if path.today is None:
        return say("guide.share.all", time=rough_time(minutes_of(path.steps)))
    if minutes_of(path.today):
        share = say("guide.share.today", time=rough_time(minutes_of(path.today)), things=_things(path.today))
    else:
        share = say("guide.share.done")
    left_out = Counter(stop.role for stop in path.left_out)
    names = [say(f"guide.left-out.{role}", count=left_out[role]) for role in (Role.TEST, Role.ADVICE) if left_out[role]]
    return sentences([share, say("guide.share.short", things=names) if names else ""])


def _things(steps: Sequence[Step]) -> list[str]:
    counts = Counter(Thing.GAME if step.thing is Thing.RESUME else step.thing for step in steps if step.minutes)
    return [say(f"guide.thing.{thing}", count=count) for thing, count in counts.items()]


def show_next(step: Step, standing: Standing, lessons: list[Lesson]) -> Elements:
    numbered = {lesson.id: (number, lesson) for number, lesson in enumerate(lessons, first_number(lessons))}
    if step.lesson:
        number, lesson = numbered[step.lesson]
        what = say("guide.next.lesson", number=number, title=local(lesson.title))
    else:
        what = say(f"guide.next.{step.thing}")
    weak = list(map(rule_name, standing.plan.weak[:_MOST_NAMED]))
    why = say(f"guide.why.{step.thing}.{step.why}", weak=weak)
    yield GAP
    yield Note(say("guide.next", what=what), Tone.STRONG)
    yield Note(sentences([why, say("guide.takes", time=rough_time(step.minutes)) if step.minutes else ""]), indent=2)
