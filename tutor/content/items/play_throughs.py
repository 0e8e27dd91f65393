"""A play-through as it is written: a record whose moves have narration and questions among them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from engines.core.facts import Unreadable
from engines.core.parsing.seats import seat_at_start
from engines.core.parsing.values import Raw, fold, number, slug, text_of
from engines.core.verdict import Ask, Move
from engines.text.catalogue import say
from engines.text.names import seated
from tutor.content.faults import Fault, Place
from tutor.content.items import records
from tutor.content.items.houses import Context
from tutor.content.items.records import Record
from tutor.content.items.tags import read_tags
from tutor.content.limits import LESSON_STEPS, brief
from tutor.content.syntax.documents import Map, Seq
from tutor.content.syntax.entries import Entries
from tutor.content.wording.phrases import Prose, local

KEYS = ("play-through", *(key for key in records.KEYS if key not in ("id", "match")), "opens-after")
_HELP_KEYS = ("rule", "hint", "note")
STEP_KEYS = {
    "ask": ("ask", "also", *_HELP_KEYS),
    "pose": ("pose", *_HELP_KEYS),
    "foul": ("foul",),
    "say": ("say", "typing"),
}


class Say(NamedTuple):
    """Every step comes once `at` moves have been made. `typing` is only for someone at a keyboard."""

    at: int
    text: Prose
    typing: Prose


class AskMove(NamedTuple):
    """The learner must find the move that comes next, or one of `also`."""

    at: int
    also: list[Move]
    rule: str | None
    texts: Mapping[str, Prose]
    place: Place


class Pose(NamedTuple):
    at: int
    ask: Ask
    rule: str | None
    texts: Mapping[str, Prose]
    place: Place


Step: TypeAlias = Say | AskMove | Pose


@dataclass
class PlayThrough(Record):
    """`fouls` are the moves, from 0, that are meant to be illegal. The first `opens_after` moves are not shown."""

    id: str = ""
    texts: Mapping[str, Prose] = field(default_factory=dict)
    steps: list[Step] = field(default_factory=list)
    fouls: list[int] = field(default_factory=list)
    opens_after: int = 0
    tags: set[str] = field(default_factory=set)
    stated: Mapping[str, str] = field(default_factory=dict)

    @property
    def title(self) -> str:
        return local(self.texts.get("title", {})) or say("through.untitled")

    @property
    def asked(self) -> int:
        return sum(not isinstance(step, Say) for step in self.steps)

    @property
    def own_seat(self) -> int:
        return self.seat or 1

    @property
    def own_verbs(self) -> set[str]:
        return {line.move.verb for line in self.lines if line.seat == self.own_seat}


def read_play_through(entries: Entries, outer: Context) -> PlayThrough:
    through = PlayThrough(**vars(records.before_any_move(entries, outer)))
    through.id = entries.read("play-through", lambda raw: slug(text_of(brief(raw))))
    through.texts = {key: entries.prose(key) for key in ("title", "story", "note", "author") if entries.has(key)}
    through.tags = read_tags(entries.map.get("tags", ""))
    through.stated = entries.context(outer).rules(through.game)
    written = entries.read("moves", _step_list)
    with seated(through.names):
        for value, start in zip(written, written.starts, strict=True):
            _add_step(through, entries, value, start)
    if not through.asked:
        raise entries.fault("moves", Unreadable("through.file.asks-nothing"))
    through.opens_after = entries.optional("opens-after", number) or 0
    if through.opens_after > through.steps[0].at:
        raise entries.fault("opens-after", Unreadable("through.file.opens-too-late", count=through.steps[0].at))
    return through


def _step_list(raw: Any) -> Seq:
    if not isinstance(raw, Seq):
        raise Unreadable("file.moves")
    if len(raw) > LESSON_STEPS:
        raise Unreadable("through.file.too-long", most=LESSON_STEPS)
    return raw


def _is_a_move(through: PlayThrough, value: Any) -> bool:
    """YAML reads `2: eat` as a mapping."""
    if not isinstance(value, Map):
        return True
    return len(value) == 1 and any(key not in STEP_KEYS and _has_a_seat(through, f"{key} x") for key in value)


def _has_a_seat(through: PlayThrough, text: str) -> bool:
    return seat_at_start(fold(text), through.game.id) is not None


def _add_step(through: PlayThrough, whole: Entries, value: Any, start: Any) -> None:
    place = whole.source.place(start)
    if _is_a_move(through, value):
        if value:
            records.add_line(through, value, place)
        return
    at = len(through.lines)
    kind = next((kind for kind in STEP_KEYS if kind in value), None)
    step = Entries(value, start, whole.source, STEP_KEYS[kind] if kind else STEP_KEYS, through.game)
    step.require(kind or "ask")
    if kind == "say":
        through.steps.append(Say(at, step.prose("say"), step.prose("typing")))
    elif kind == "foul":
        through.fouls.append(at)
        records.add_line(through, value["foul"], place)
    elif kind == "pose":
        ask = step.read("pose", lambda raw: through.game.read_ask(text_of(brief(raw))))
        through.steps.append(Pose(at, ask, _rule_of(through, step), _texts_of(step), place))
    else:
        _add_asked_line(through, value["ask"], place)
        also = step.optional("also", lambda raw: _read_also(through, brief(raw))) or []
        through.steps.append(AskMove(at, also, _rule_of(through, step), _texts_of(step), place))


def _add_asked_line(through: PlayThrough, raw: Raw, place: Place) -> None:
    """Where the learner's seat is given, their move need not repeat it."""
    is_bare = (
        through.seat and isinstance(raw, str) and not _has_a_seat(through, raw) and through.game.speech.has_verb(raw)
    )
    records.add_line(through, f"{through.seat} {raw}" if is_bare else raw, place)
    seat, move = through.lines[-1]
    through.seat = through.seat or seat
    if seat != through.seat:
        raise Fault(place, Unreadable("through.file.other-seat", seat=seat, own=through.seat))
    if move.verb in through.game.table_type.chance_verbs:
        raise Fault(place, Unreadable("through.file.no-decision"))


def _parted(through: PlayThrough, text: str) -> list[str]:
    """A comma parts moves if each has its verb, and otherwise only cards."""
    parts = [part.strip() for part in text.split(",")]
    return parts if all(map(through.game.speech.has_verb, parts)) else [text]


def has_stops(moves: Any) -> bool:
    return isinstance(moves, Seq) and any(isinstance(move, Map) and move.keys() & STEP_KEYS for move in moves)


def _read_also(through: PlayThrough, raw: Raw) -> list[Move]:
    """Each may have the seat before it, as the asked move has."""
    moves = []
    for text in map(text_of, raw) if isinstance(raw, list) else _parted(through, text_of(raw)):
        seat, _, rest = text.partition(" ")
        is_seated = seat in (str(through.seat), *through.names) and through.game.speech.has_verb(rest)
        moves.append(through.game.read_move(rest if is_seated else text))
    return moves


def _rule_of(through: PlayThrough, step: Entries) -> str | None:
    return step.optional("rule", lambda raw: through.game.read_rule(text_of(brief(raw))))


def _texts_of(step: Entries) -> dict[str, Prose]:
    return {key: step.prose(key) for key in ("hint", "note") if step.has(key)}
