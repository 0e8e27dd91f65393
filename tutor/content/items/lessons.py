"""A lesson: pages to read, and the questions between them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from engines.core.facts import Unreadable
from engines.core.game import Game
from engines.core.parsing.values import Raw, number, slug, text_of, words, yes_no
from tutor.content.faults import Fault, Place
from tutor.content.items import choices, scenarios
from tutor.content.items.choices import Choice
from tutor.content.items.houses import Context
from tutor.content.items.play_throughs import PlayThrough
from tutor.content.items.scenarios import Scenario
from tutor.content.limits import LESSON_STEPS, brief
from tutor.content.syntax.documents import Map, Seq
from tutor.content.syntax.entries import Entries
from tutor.content.wording.phrases import Prose

KEYS = ("lesson", "game", "title", "author", "note", "house", "teaches", "prelude", "steps", "format")
PAGE_KEYS = ("say", "typing", "cards", "show")
_REFERENCE_KEYS = ("quiz", "play")
_MOST_DRILLS = 50


class TooManySteps(Fault):
    """A lesson was read as far as the limit, and refused there."""


class Page(NamedTuple):
    """Text, with groups of cards or a whole position beneath it. `typing` is only for someone at a keyboard."""

    text: Prose
    cards: list[tuple[str, ...]]
    position: Any
    typing: Prose


class Reference(NamedTuple):
    """A scenario, a question with no cards or a play-through from another file, by its id."""

    id: str
    place: Place


class DrillStep(NamedTuple):
    rule: str


# What a lesson or a quiz can ask.
Exercise: TypeAlias = Scenario | Choice | PlayThrough
Step: TypeAlias = Page | Reference | DrillStep | Exercise


class Heading(NamedTuple):
    """A lesson as a list of lessons shows it."""

    id: str
    game: str
    title: dict[str, str]
    teaches: list[str]
    questions: int
    is_prelude: bool = False


@dataclass
class Lesson:
    """One that `is_prelude` is numbered 0, so that those after it keep their numbers."""

    id: str
    game: Game[Any]
    title: Prose
    context: Context
    teaches: tuple[str, ...]
    steps: list[Step]
    place: Place
    is_prelude: bool = False

    @property
    def heading(self) -> Heading:
        questions = sum(not isinstance(step, Page) for step in self.steps)
        return Heading(self.id, self.game.id, dict(self.title), list(self.teaches), questions, self.is_prelude)


def first_number(series: Sequence[Lesson | Heading]) -> int:
    return 0 if series and series[0].is_prelude else 1


def read_lesson(entries: Entries, outer: Context) -> Lesson:
    game = entries.read_game()
    context = entries.context(outer)
    name = entries.read("lesson", lambda raw: slug(text_of(brief(raw))))
    teaches = entries.optional("teaches", lambda raw: game.read_rules(brief(raw)))
    written = entries.read("steps", step_list)
    steps = _read_steps(entries, written, context)
    title = entries.prose("title") or {"": name}
    is_prelude = bool(entries.optional("prelude", yes_no))
    return Lesson(name, game, title, context, teaches or (), steps, entries.place, is_prelude)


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


def is_choice(item: Any) -> bool:
    return isinstance(item, Map) and not is_scenario(item) and ("question" in item or "choices" in item)


def entries_within(lesson: Entries, step: Any, start: Any, keys: tuple[str, ...]) -> Entries:
    game = lesson.read_game()
    entries = Entries(step, start, lesson.source, keys, game)
    if entries.read_game() is not game:
        raise entries.fault("game", Unreadable("file.other-game"))
    return entries


def _read_step(lesson: Entries, value: Any, start: Any, context: Context) -> list[Step]:
    if is_scenario(value):
        return [scenarios.read_scenario(entries_within(lesson, value, start, scenarios.KEYS), context)]
    if is_choice(value):
        return [choices.read_choice(entries_within(lesson, value, start, choices.KEYS))]
    game = lesson.read_game()
    present = value.keys() if isinstance(value, Map) else set()
    for key in _REFERENCE_KEYS:
        if key in present:
            return _read_references(Entries(value, start, lesson.source, (key,), game), key)
    if "drill" in present:
        return _read_drills(Entries(value, start, lesson.source, ("drill", "count"), game), game)
    # The other kinds' keys are offered too, since an unknown key may be a slip for one of them.
    page = Entries(value, start, lesson.source, (*PAGE_KEYS, *_REFERENCE_KEYS, "drill"), game)
    return [_read_page(page, game, context)]


def _read_references(step: Entries, key: str) -> list[Step]:
    _, event = step.map.starts[key]
    return [Reference(slug(name), step.source.place(event, name)) for name in step.read(key, words)]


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
    return Page(step.prose("say"), cards or [], position, step.prose("typing"))
