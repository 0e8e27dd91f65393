"""Reading the keys of one mapping, so that any problem is reported at its place."""

from collections.abc import Callable, Collection
from typing import Any, TypeVar

from engines import load_game
from engines.core.facts import Problem, UnknownKey, Unreadable
from engines.core.game import Game
from engines.core.parsing.values import Raw, closest, number, read_language, text_of
from tutor.content.faults import Fault, Place
from tutor.content.items.houses import Context, read_stated
from tutor.content.limits import FORMAT_VERSION, VALUE_CHARACTERS, brief, showable
from tutor.content.syntax.documents import Map, Source
from tutor.content.wording.phrases import Prose

T = TypeVar("T")


class Entries:
    def __init__(
        self, value: Any, start: Any, source: Source, known: Collection[str], game: Game[Any] | None = None
    ) -> None:
        self.source = source
        self.start = start
        self.game = game
        if not isinstance(value, Map):
            raise Fault(source.place(start), Unreadable("file.not-mapping"))
        self.map = value
        self.format = self.read("format", number) if "format" in value else None
        if self.format is not None and not 1 <= self.format <= FORMAT_VERSION:
            raise self.fault("format", Unreadable("file.format", version=self.format, known=FORMAT_VERSION))
        for key in value:
            if key not in known:
                problem = Unreadable("file.unknown-key", text=key, choices=", ".join(known))
                raise Fault(source.place(value.starts[key][0]), problem.suggesting(closest(key, known)))

    @property
    def place(self) -> Place:
        return self.source.place(self.start)

    def has(self, key: str) -> bool:
        return bool(self.map.get(key, "") != "")

    def fault(self, key: str, problem: Problem) -> Fault:
        """The problem, placed as closely within this key's value as it allows."""
        if key not in self.map:
            return Fault(self.place, problem, self.game)
        value = self.map[key]
        _, event = self.map.starts[key]
        quoted = problem.fact.values.get("text")
        if isinstance(value, Map) and problem.field and problem.field in value:
            name_event, value_event = value.starts[problem.field]
            is_about_the_name = isinstance(problem, UnknownKey) and quoted == problem.field
            event = name_event if is_about_the_name else value_event
        return Fault(self.source.place(event, quoted), problem, self.game)

    def require(self, *keys: str) -> None:
        for key in keys:
            if self.map.get(key, "") == "":
                raise Fault(self.place, Unreadable("file.missing-key", key=key))

    def require_brief(self, *keys: str) -> None:
        """A short item with no alias in it cannot hold a long value."""
        begin = self.map.start.start_mark.index
        is_long = self.map.end - begin > VALUE_CHARACTERS
        may_hold_an_alias = self.source.text.find("*", begin, self.map.end) >= 0
        is_an_alias = self.map.start is not self.start
        if is_long or may_hold_an_alias or is_an_alias:
            for key in keys:
                self.optional(key, brief)

    def read(self, key: str, reader: Callable[[Any], T]) -> T:
        self.require(key)
        try:
            return reader(self.map[key])
        except Problem as problem:
            raise self.fault(key, problem) from None

    def optional(self, key: str, reader: Callable[[Any], T]) -> T | None:
        return self.read(key, reader) if self.has(key) else None

    def prose(self, key: str) -> Prose:
        return self.read(key, read_prose) if self.has(key) else {}

    def read_game(self) -> Game[Any]:
        if self.game is None or self.has("game"):
            self.game = self.read("game", _read_game)
        return self.game

    def context(self, outer: Context) -> Context:
        """With this item's own format and house rules."""
        stated = self.optional("house", lambda raw: read_stated(brief(raw), self.game))
        return outer.then(self.format, stated or {})


def _read_game(raw: Raw) -> Game[Any]:
    if isinstance(raw, str) and len(raw) < VALUE_CHARACTERS:
        return load_game(raw)
    return load_game(text_of(brief(raw)))


def read_prose(raw: Raw) -> Prose:
    if isinstance(raw, dict):
        return {read_language(name): showable(text_of(text).strip()) for name, text in raw.items()}
    return {"": showable(text_of(raw).strip())}
