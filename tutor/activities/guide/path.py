"""What is left to do, and in what order: a pure function of the learner's standing and the time."""

from collections.abc import Iterator, Sequence
from datetime import date
from enum import StrEnum
from math import ceil
from typing import NamedTuple

from tutor.progress.exams import ExamSat
from tutor.progress.plans import Joining, Plan, TableRules

# A path that would take more than this each day is cut to what a table cannot do without.
LONGEST_DAY = 45
_SHORTEST_DAY = 20
# With this many days, the last is kept free for review and a second try at the exam.
_DAYS_WITH_ONE_TO_SPARE = 4
_LESSONS_WORTH_A_BREAK = 4
MOST_REVIEWED = 20
MOST_PRACTISED = 10
_GAME_MINUTES = 10
_EXAM_MINUTES = 25


class Thing(StrEnum):
    LESSON = "lesson"
    REVIEW = "review"
    GAME = "game"
    RESUME = "resume"
    REPLAY = "replay"
    PRACTICE = "practice"
    EXAM = "exam"
    DATE = "date"
    SURVEY = "survey"
    CARD = "card"


class Role(StrEnum):
    """What a lesson is for."""

    FIRST_HAND = "first-hand"
    RULES = "rules"
    TEST = "test"
    ADVICE = "advice"


class Stop(NamedTuple):
    """A lesson, as a place on the path. `finished` is when."""

    id: str
    role: Role
    minutes: int
    finished: float | None = None


class Standing(NamedTuple):
    """How far the learner is with one game."""

    lessons: Sequence[Stop] = ()
    # The lesson last worked on.
    last_lesson: str | None = None
    # When each hand was finished.
    hands: Sequence[float] = ()
    # Rules and mistakes to review, and how many of those were last met before today.
    due: int = 0
    due_from_before: int = 0
    exam: ExamSat | None = None
    plan: Plan = Plan()
    has_unfinished_game: bool = False
    # A lesson or a game, if leaving it half-way is the last thing that the learner did.
    broken_off: Thing | None = None
    has_game_to_go_over: bool = False
    has_house_rules: bool = False
    has_card: bool = False
    # What the game lacks, and what has had its turn in this sitting.
    ruled_out: frozenset[Thing] = frozenset()

    @property
    def is_exam_outdated(self) -> bool:
        return self.exam is not None and self.exam.time < self.plan.rules_changed

    @property
    def is_ready(self) -> bool:
        return self.exam is not None and self.exam.is_ready and not self.is_exam_outdated

    @property
    def knows_the_table(self) -> bool:
        rules = self.plan.rules
        return rules is TableRules.KNOWN or (rules is TableRules.NOT_ASKED and self.has_house_rules)


class Step(NamedTuple):
    """`why` names the reason, among those that its thing can have."""

    thing: Thing
    why: str
    minutes: int = 0
    lesson: str | None = None


class Path(NamedTuple):
    """`today` is the first of the steps. It is None with no date to work towards, and empty once today's are done."""

    steps: list[Step]
    days_left: int | None
    today: list[Step] | None
    left_out: list[Stop]


def minutes_of(steps: Sequence[Step]) -> int:
    return sum(step.minutes for step in steps)


def path_from(standing: Standing, now: float) -> Path:
    today = date.fromtimestamp(now)
    plan = standing.plan
    days_left = (plan.day - today).days if plan.day and plan.joining is Joining.YES else None
    steps = _steps(standing, today, days_left, is_short=False)
    if days_left is None or days_left < 0 or standing.is_ready:
        return Path(steps, days_left, None, [])
    days = days_left - 1 if days_left >= _DAYS_WITH_ONE_TO_SPARE else max(days_left, 1)
    # Counting what today has already had keeps the share from moving away as it is worked through.
    spent = _minutes_spent(standing, today)
    if spent + minutes_of(steps) > LONGEST_DAY * max(days_left, 1):
        steps = _steps(standing, today, days_left, is_short=True)
    kept = {step.lesson for step in steps}
    left_out = [stop for stop in standing.lessons if stop.finished is None and stop.id not in kept]
    share = max((spent + minutes_of(steps)) / days, _SHORTEST_DAY) - spent
    count = sum(minutes_of(steps[:at]) < share or days == 1 for at in range(len(steps)))
    return Path(steps, days_left, steps[:count], left_out)


def _minutes_spent(standing: Standing, today: date) -> int:
    done = [(stop.finished, stop.minutes) for stop in standing.lessons if stop.finished is not None]
    done += [(time, _GAME_MINUTES) for time in standing.hands]
    # Its hands are among the others.
    done += [(standing.exam.time, _EXAM_MINUTES - _GAME_MINUTES)] if standing.exam else []
    return sum(minutes for time, minutes in done if time > 0 and date.fromtimestamp(time) == today)


def _steps(standing: Standing, today: date, days_left: int | None, is_short: bool) -> list[Step]:
    """Each thing comes once, at its first place. Only a game may come again, though not twice in a row."""
    wanted = [
        *_at_once(standing),
        *_for_the_table(standing, today, days_left),
        *(_once_ready(standing) if standing.is_ready else _towards_the_exam(standing, is_short, days_left)),
    ]
    steps: list[Step] = []
    for step in wanted:
        rivals = steps[-1:] if step.thing is Thing.GAME else steps
        is_repeated = any((rival.thing, rival.lesson) == (step.thing, step.lesson) for rival in rivals)
        if not is_repeated and step.thing not in standing.ruled_out:
            steps.append(step)
    first_game = next((at for at, step in enumerate(steps) if step.thing is Thing.GAME), None)
    if first_game is not None and standing.has_unfinished_game:
        steps[first_game] = Step(Thing.RESUME, "begun", _GAME_MINUTES)
    return steps


def _lesson(stop: Stop, why: str | None = None) -> Step:
    return Step(Thing.LESSON, why or stop.role, stop.minutes, stop.id)


def _game(why: str) -> Step:
    return Step(Thing.GAME, why, _GAME_MINUTES)


def _review(standing: Standing, why: str) -> Step:
    return Step(Thing.REVIEW, why, ceil(min(standing.due, MOST_REVIEWED) / 2))


def _at_once(standing: Standing) -> Iterator[Step]:
    if standing.broken_off is Thing.GAME:
        yield _game("begun")
    for stop in _lessons_left(standing):
        if stop.id == standing.last_lesson and standing.broken_off is Thing.LESSON:
            yield _lesson(stop, "begun")
        elif stop.role is Role.FIRST_HAND and not standing.is_ready:
            yield _lesson(stop)
    if standing.has_game_to_go_over:
        yield Step(Thing.REPLAY, "mistakes", 5)


def _for_the_table(standing: Standing, today: date, days_left: int | None) -> Iterator[Step]:
    plan = standing.plan
    if plan.joining is Joining.NOT_ASKED:
        yield Step(Thing.DATE, "not-asked")
    elif days_left is not None and days_left < 0:
        yield Step(Thing.DATE, "passed")
    elif plan.joining is Joining.YES:
        if not standing.knows_the_table and plan.reminded != today:
            yield Step(Thing.SURVEY, "sheet" if plan.rules is TableRules.SHEET_WRITTEN else "unknown")
        # So close to the table, any sitting may be the last.
        if not standing.has_card and (standing.is_ready or days_left in (0, 1)):
            yield Step(Thing.CARD, "outdated" if plan.card else "new")


def _lessons_left(standing: Standing) -> list[Stop]:
    """From the one last worked on, and then round to any that were jumped over."""
    lessons = list(standing.lessons)
    start = next((at for at, stop in enumerate(lessons) if stop.id == standing.last_lesson), 0)
    return [stop for stop in lessons[start:] + lessons[:start] if stop.finished is None]


def _once_ready(standing: Standing) -> Iterator[Step]:
    if standing.due_from_before:
        yield _review(standing, "fading")
    yield from (_lesson(stop, "extra") for stop in _lessons_left(standing))
    yield _game("ready")


def _towards_the_exam(standing: Standing, is_short: bool, days_left: int | None) -> Iterator[Step]:
    exam = standing.exam
    failed = exam if exam and not exam.is_ready else None
    if standing.plan.weak:
        yield Step(Thing.PRACTICE, "exam", min(len(standing.plan.weak), MOST_PRACTISED // 2))
    if standing.due_from_before and not is_short:
        yield _review(standing, "fading")
    roles = {Role.FIRST_HAND, Role.RULES} if is_short else set(Role)
    # The exam judges sound play, so its lessons give way only on the eve of the table.
    if days_left not in (0, 1) or (failed and not failed.plays_soundly):
        roles.add(Role.ADVICE)
    lessons_and_games = list(_lessons_and_games(standing, roles, is_short))
    yield from lessons_and_games
    needs_play = failed and not (failed.plays_soundly and failed.will_not_foul)
    has_game = any(step.thing is Thing.GAME for step in lessons_and_games)
    if failed and needs_play and not has_game and max(standing.hands, default=0) <= failed.time:
        yield _game("exam")
    # Practice is of the same rules, and so takes the place of a review.
    if standing.due and not standing.plan.weak:
        yield _review(standing, "exam")
    why = "again" if failed else "new-rules" if exam else "first"
    yield Step(Thing.EXAM, why, _EXAM_MINUTES)


def _lessons_and_games(standing: Standing, roles: set[Role], is_short: bool) -> Iterator[Step]:
    """A game comes half-way through the rules, at their end, and after the last lesson. In a hurry, only the last."""
    lessons = [stop for stop in standing.lessons if stop.role in roles]
    rules = sum(stop.role in (Role.FIRST_HAND, Role.RULES) for stop in lessons)
    games = {len(lessons): "last"}
    if rules >= _LESSONS_WORTH_A_BREAK and not is_short:
        games = {ceil(rules / 2): "early", rules: "rules"} | games
    finished = sorted(stop.finished for stop in lessons if stop.finished is not None)
    reached = [count for count in games if count <= len(finished)]
    # Games that were missed along the way are made up for by one.
    if len(standing.hands) < len(reached):
        since = finished[max(reached) - 1] if finished else 0
        if max(standing.hands, default=-1) < since:
            yield _game(games[max(reached)])
    left = [stop for stop in _lessons_left(standing) if stop.role in roles]
    for count, stop in enumerate(left, len(finished) + 1):
        yield _lesson(stop)
        if count in games and len(standing.hands) < sum(other <= count for other in games):
            yield _game(games[count])
