"""YAML as text and places. Every scalar stays text, since implicit types destroy notation such as `4:6`."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import yaml
from yaml import events

from engines.core.facts import Problem, Unreadable
from engines.core.parsing.values import slug
from tutor.content.faults import Fault, Place
from tutor.content.limits import FILE_BYTES, MEGABYTE, NESTING
from tutor.content.syntax.parsers import event_reader
from tutor.content.syntax.tidying import PROSE_KEYS, tidy

_DOCUMENT_START = re.compile(r"^---(?=\s|$)", re.M)
_LIST_ITEM = re.compile(r"^-(?=\s)", re.M)
_ALIAS = re.compile(r"\*\w")
_DIRECTIVE = re.compile(r"^%.*", re.M)
_KEYED_LINE = re.compile(r"(\s*(?:- +)?([\w-]+): +)(\S.*)")
_HARMLESS_TAGS = (None, "!", *(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "bool", "null", "seq", "map")))
# How far past the start of a value the text that a problem quotes is looked for.
_CHARACTERS_SEARCHED = 400
_FARTHEST_COLON = 20
# Keys as they are written, with their slugs. The same few come up in every item.
_KEYS: dict[str, str] = {}
_MOST_KEYS_KEPT = 1000
_LONGEST_KEY_KEPT = 40


class Map(dict[str, Any]):
    """`starts` holds the parser's events for each key and its value. `end` is an index into the text."""

    __slots__ = ("end", "start", "starts")
    start: Any
    end: int
    starts: dict[str, tuple[Any, Any]]


class Seq(list[Any]):
    __slots__ = ("start", "starts")
    start: Any
    starts: list[Any]


class Source(NamedTuple):
    """A stretch of a file that is parsed on its own, so that a slip in it spoils no other."""

    file: str
    text: str
    lines_before: int

    def place(self, event: Any, text: str | None = None) -> Place:
        """Where an event starts or, if `text` is written there, where that does."""
        mark = getattr(event, "start_mark", event)
        line = mark.line
        column = mark.column
        if text:
            at = self.text.lower().find(text.lower(), mark.index, mark.index + _CHARACTERS_SEARCHED)
            if at >= 0:
                line = self.text.count("\n", 0, at)
                column = at - self.text.rfind("\n", 0, at) - 1
        return Place(self.file, self.lines_before + line + 1, column + 1)


class Document(NamedTuple):
    """One item of a file. `share` is how far through the file it lies, from 0 to 1."""

    value: Any
    start: Any
    source: Source
    share: float

    @property
    def place(self) -> Place:
        return self.source.place(self.start)


class _TooMuch(Fault):
    """A limit was passed, so the rest of the document is not read."""


class _Budget:
    """How many characters a file's aliases may still add to it."""

    def __init__(self, left: int) -> None:
        self.left = left


class _Anchor(NamedTuple):
    """`size` is what each alias of it costs the budget, and `height` how much deeper it nests."""

    value: Any
    size: int
    height: int


class _Builder:
    def __init__(self, source: Source, budget: _Budget) -> None:
        self.source = source
        self.budget = budget
        self.next_event: Callable[[], Any] = event_reader(source.text)
        self.anchors: dict[str, _Anchor] = {}
        self.slip: Fault | None = None
        self.deepest = 0

    def items(self) -> Iterator[tuple[Any, Any]]:
        """Each document, or each item of one that is a list, with its first event."""
        while not isinstance(event := self.next_event(), events.StreamEndEvent):
            if isinstance(event, events.SequenceStartEvent):
                while not isinstance(event := self.next_event(), events.SequenceEndEvent):
                    yield self._item(event, 2), event
            elif isinstance(event, events.NodeEvent):
                yield self._item(event, 1), event

    def _item(self, event: Any, depth: int) -> Any:
        self.slip = None
        value = self._value(event, depth)
        return self.slip or value

    def _note(self, event: Any, problem: Problem) -> None:
        self.slip = self.slip or Fault(self.source.place(event), problem)

    def _value(self, event: Any, depth: int) -> Any:
        kind = type(event)
        if kind is events.AliasEvent:
            return self._alias(event, depth)
        if event.tag not in _HARMLESS_TAGS:
            self._note(event, Unreadable("file.tag", text=event.tag))
        if event.anchor:
            return self._anchored(event, depth)
        if kind is events.ScalarEvent:
            return event.value
        self._reach(event, depth)
        return self._mapping(event, depth) if kind is events.MappingStartEvent else self._sequence(event, depth)

    def _reach(self, event: Any, depth: int) -> None:
        if depth > self.deepest:
            self.deepest = depth
            if depth > NESTING:
                raise _TooMuch(self.source.place(event), Unreadable("file.too-deep", most=NESTING))

    def _anchored(self, event: Any, depth: int) -> Any:
        name = event.anchor
        event.anchor = None
        left_before = self.budget.left
        deepest = self.deepest
        self.deepest = depth - 1
        value = self._value(event, depth)
        added_by_aliases = left_before - self.budget.left
        self.anchors[name] = _Anchor(value, _own_size(value) + added_by_aliases, self.deepest - depth)
        self.deepest = max(deepest, self.deepest)
        return value

    def _alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self.anchors:
            self._note(event, Unreadable("file.alias", text=event.anchor))
            return ""
        value, size, height = self.anchors[event.anchor]
        self._reach(event, depth + height)
        self.budget.left -= size
        if self.budget.left < 0:
            raise _TooMuch(self.source.place(event), Unreadable("file.aliases", megabytes=FILE_BYTES // MEGABYTE))
        return value

    def _sequence(self, start: Any, depth: int) -> Seq:
        items = Seq()
        items.start = start
        items.starts = []
        while type(event := self.next_event()) is not events.SequenceEndEvent:
            items.append(self._value(event, depth + 1))
            items.starts.append(event)
        return items

    def _mapping(self, start: Any, depth: int) -> Map:
        found = Map()
        next_event = self.next_event
        scalar = events.ScalarEvent
        found.start = start
        found.starts = {}
        key = ""
        while type(key_event := next_event()) is not events.MappingEndEvent:
            written = key_event.value if type(key_event) is scalar else self._value(key_event, depth + 1)
            event = next_event()
            simple = type(event) is scalar and event.anchor is None and event.tag is None
            value = event.value if simple else self._value(event, depth + 1)
            if type(written) is not str:
                self._note(key_event, Unreadable("file.key"))
            elif value == "" and start.flow_style and isinstance(found.get(key), str) and self._lacks_colon(key_event):
                # In `{hand: 4, 6}` the comma parts cards, not keys.
                found[key] += f", {written}"
            else:
                key = _KEYS.get(written) or _key(written)
                if key in found:
                    self._note(key_event, Unreadable("core.repeated-key", text=written))
                found[key] = value
                found.starts[key] = key_event, event
        found.end = _end_of(key_event)
        if "<<" in found:
            self._merge(found)
        return found

    def _lacks_colon(self, key_event: Any) -> bool:
        end = _end_of(key_event)
        return not self.source.text[end : end + _FARTHEST_COLON].lstrip().startswith(":")

    def _merge(self, into: Map) -> None:
        bases = into.pop("<<")
        for base in bases if isinstance(bases, list) else [bases]:
            if not isinstance(base, Map):
                self._note(into.starts["<<"][0], Unreadable("file.key"))
                continue
            for key in base.keys() - into.keys():
                into[key] = base[key]
                into.starts[key] = base.starts[key]


def _end_of(event: Any) -> int:
    end: int = event.end_mark.index
    return end


def _key(written: str) -> str:
    key = slug(written)
    if len(_KEYS) < _MOST_KEYS_KEPT and len(written) < _LONGEST_KEY_KEPT:
        _KEYS[written] = key
    return key


def _own_size(value: Any) -> int:
    """The characters that a value takes as written; what its aliases add is charged as they are met."""
    if isinstance(value, str):
        return len(value) + 1
    if isinstance(value, Seq):
        parts = list(zip(value, value.starts, strict=True))
    else:
        parts = [(value.get(key, ""), event) for key, (_, event) in value.starts.items()]
    written = (part for part, event in parts if not isinstance(event, events.AliasEvent))
    return len("[]") + len(value) + sum(map(_own_size, written))


def _pieces(text: str, starts: re.Pattern[str]) -> Iterator[tuple[int, str]]:
    begin = 0
    for found in starts.finditer(text, 1):
        yield begin, text[begin : found.start()]
        begin = found.start()
    yield begin, text[begin:]


def _with_prose_quoted(line: str) -> str | None:
    """The line as it should be, if it has prose that YAML would take for something else."""
    keyed = _KEYED_LINE.fullmatch(line.rstrip())
    if not keyed:
        return None
    lead, key, text = keyed.groups()
    is_set_off = re.fullmatch(r"""\{.*|"[^"]*"|'[^']*'|[|>].?""", text)
    looks_like_yaml = ": " in text or text.endswith(":") or not text[0].isalnum()
    if slug(key) not in PROSE_KEYS or is_set_off or not looks_like_yaml:
        return None
    escaped = text.replace("\\", "\\\\").replace('"', '\\"')
    return f'{lead}"{escaped}"'.strip()


def _syntax_fault(source: Source, error: yaml.YAMLError) -> Fault:
    mark = getattr(error, "problem_mark", None)
    if mark is None:
        at = yaml.reader.Reader.NON_PRINTABLE.search(source.text)
        line = source.lines_before + source.text.count("\n", 0, at.start() if at else 0) + 1
        return Fault(Place(source.file, line, 1), Unreadable("file.control", text=at[0] if at else ""))
    if "nesting depth" in str(error):
        # libyaml reads ahead in brackets, and may meet its own, larger limit first.
        return Fault(source.place(mark), Unreadable("file.too-deep", most=NESTING))
    lines = source.text.split("\n", mark.line + 1)
    for near in filter(None, (mark, getattr(error, "context_mark", None))):
        mended = _with_prose_quoted(lines[near.line]) if near.line < len(lines) else None
        if mended:
            return Fault(source.place(near), Unreadable("file.quote", mended=mended))
    return Fault(source.place(mark), Unreadable("file.syntax", text=getattr(error, "problem", "") or ""))


def independent_parts(text: str, size: int) -> Iterator[str]:
    """The text in parts of about this size, cut only between items. Aliases may tie items together."""
    is_one_list = _starts_as_list(text) and not _DOCUMENT_START.search(text)
    starts = _LIST_ITEM if is_one_list else _DOCUMENT_START
    begin = 0
    if not _ALIAS.search(text):
        while found := starts.search(text, begin + size):
            yield text[begin : found.start()]
            begin = found.start()
    yield text[begin:]


def _starts_as_list(text: str) -> bool:
    first = _LIST_ITEM.search(text)
    return first is not None and not re.search(r"^[^#\s-]", text[: first.start()], re.M)


def documents(text: str, file: str, lines_before: int = 0) -> Iterator[Document | Fault]:
    """Every item in a file, in order, with a fault in place of each that cannot be parsed."""
    if "\n%" in text or text.startswith("%"):
        text = _DIRECTIVE.sub("", text)
    text = tidy(text)
    budget = _Budget(FILE_BYTES - len(text))
    for offset, piece in _pieces(text, _DOCUMENT_START):
        yield from _parse(Source(file, piece, lines_before), budget, offset, len(text) or 1)
        lines_before += piece.count("\n")


def _parse(
    source: Source, budget: _Budget, offset: int, length: int, alone: bool = False
) -> Iterator[Document | Fault]:
    done = -1
    try:
        for value, start in _Builder(source, budget).items():
            done = start.start_mark.index
            if isinstance(value, Fault):
                yield value
            elif value not in ("", "~", "null"):
                yield Document(value, start, source, (offset + done) / length)
    except _TooMuch as fault:
        yield fault
    except yaml.YAMLError as error:
        if alone or not _starts_as_list(source.text):
            yield _syntax_fault(source, error)
            return
        # The items of a list that have not been given yet are parsed one by one, to save the sound ones.
        lines_before = source.lines_before
        sound = True
        for start_at, piece in _pieces(source.text, _LIST_ITEM):
            if start_at > done:
                one_item = Source(source.file, piece, lines_before)
                for item in _parse(one_item, budget, offset + start_at, length, alone=True):
                    sound = sound and not isinstance(item, Fault)
                    yield item
            lines_before += piece.count("\n")
        if sound:
            yield _syntax_fault(source, error)
