"""A lesson: pages to read, and the questions between them."""

from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from engines.core.facts import Unreadable
from engines.core.game import Game
from engines.core.parsing.values import Raw, number, slug, text_of, words
from tutor.content.faults import Fault, Place
from tutor.content.items import scenarios
from tutor.content.items.houses import Context
from tutor.content.items.scenarios import Scenario
from tutor.content.limits import LESSON_STEPS, brief
from tutor.content.syntax.documents import Map, Seq
from tutor.content.syntax.entries import Entries
from tutor.content.wording.phrases import Prose

KEYS = ("lesson", "game", "title", "author", "note", "house", "teaches", "steps", "format")
PAGE_KEYS = ("say", "cards", "show")
_MOST_DRILLS = 50


class TooManySteps(Fault):
    """A lesson was read as far as the limit, and refused there."""


class Page(NamedTuple):
    """Text, with groups of cards or a whole position beneath it."""

    text: Prose
    cards: list[tuple[str, ...]]
    position: Any


class Reference(NamedTuple):
    """A scenario from another file, by its id."""

    id: str
    place: Place


class DrillStep(NamedTuple):
    rule: str


Step: TypeAlias = Page | Reference | DrillStep | Scenario


class Heading(NamedTuple):
    """A lesson as a list of lessons shows it."""

    id: str
    game: str
    title: dict[str, str]
    teaches: list[str]
    questions: int


@dataclass
class Lesson:
    id: str
    game: Game[Any]
    title: Prose
    context: Context
    teaches: tuple[str, ...]
    steps: list[Step]
    place: Place

    @property
    def heading(self) -> Heading:
        questions = sum(not isinstance(step, Page) for step in self.steps)
        return Heading(self.id, self.game.id, dict(self.title), list(self.teaches), questions)


def read_lesson(entries: Entries, outer: Context) -> Lesson:
    game = entries.read_game()
    context = entries.context(outer)
    name = entries.read("lesson", lambda raw: slug(text_of(brief(raw))))
    teaches = entries.optional("teaches", lambda raw: game.read_rules(brief(raw)))
    written = entries.read("steps", step_list)
    steps = _read_steps(entries, written, context)
    return Lesson(name, game, entries.prose("title") or {"": name}, context, teaches or (), steps, entries.place)


def step_list(raw: Any) -> Seq:
    if not isinstance(raw, Seq) or not raw:
        raise Unreadable("file.steps")
    return raw


def _read_steps(lesson: Entries, written: Seq, context: Context) -> list[Step]:
    steps: list[Step] = []
    # Every alias of a step is the same object, and is read once.
    read: dict[int, list[Step]] = {}
    for value, start in zip(written, written.starts, strict=True):
        if id(value) not in read and len(written) <= LESSON_STEPS:
            read[id(value)] = _read_step(lesson, value, start, context)
        steps += read.get(id(value), [])
        if max(len(steps), len(written)) > LESSON_STEPS:
            raise TooManySteps(lesson.source.place(start), Unreadable("file.lesson-steps", most=LESSON_STEPS))
    return steps


def is_scenario(step: Any) -> bool:
    return isinstance(step, Map) and ("position" in step or "ask" in step)


def scenario_entries(lesson: Entries, step: Any, start: Any) -> Entries:
    game = lesson.read_game()
    entries = Entries(step, start, lesson.source, scenarios.KEYS, game)
    if entries.read_game() is not game:
        raise entries.fault("game", Unreadable("file.other-game"))
    return entries


def _read_step(lesson: Entries, value: Any, start: Any, context: Context) -> list[Step]:
    if is_scenario(value):
        return [scenarios.read_scenario(scenario_entries(lesson, value, start), context)]
    game = lesson.read_game()
    present = value.keys() if isinstance(value, Map) else set()
    if "quiz" in present:
        return _read_quiz(Entries(value, start, lesson.source, ("quiz",), game))
    if "drill" in present:
        return _read_drills(Entries(value, start, lesson.source, ("drill", "count"), game), game)
    # The other kinds' keys are offered too, since an unknown key may be a slip for one of them.
    page = Entries(value, start, lesson.source, (*PAGE_KEYS, "quiz", "drill"), game)
    return [_read_page(page, game, context)]


def _read_quiz(step: Entries) -> list[Step]:
    _, event = step.map.starts["quiz"]
    return [Reference(slug(name), step.source.place(event, name)) for name in step.read("quiz", words)]


def _read_drills(step: Entries, game: Game[Any]) -> list[Step]:
    rules = step.read("drill", lambda raw: list(game.read_rules(brief(raw))))
    count = step.optional("count", lambda raw: number(raw, 1, _MOST_DRILLS)) or 1
    once: list[Step] = [DrillStep(rule) for rule in rules]
    return once * count


def _read_page(step: Entries, game: Game[Any], context: Context) -> Page:
    def read_groups(raw: Raw) -> list[tuple[str, ...]]:
        groups = [raw] if isinstance(raw, str) else raw
        return [game.read_cards(brief(group)) for group in groups]

    def read_shown(raw: Raw) -> Any:
        return game.settled(scenarios.read_position(game, brief(raw), context.house(game)))

    cards = step.optional("cards", read_groups)
    position = step.optional("show", read_shown)
    return Page(step.prose("say"), cards or [], position)
