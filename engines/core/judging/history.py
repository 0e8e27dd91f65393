"""The field `history`: what everyone has seen of each seat. No rule depends on it, but good play does."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from engines.core.facts import Impossible, UnknownKey, Unreadable
from engines.core.judging.fields import Field, write_fields
from engines.core.parsing.seats import read_seat
from engines.core.parsing.values import Raw, any_of, fold, pairs, slug, text_of, word
from engines.text.words import Vocabulary, Word, vocabulary


def _parts_in_a_line(text: str, names: Vocabulary) -> Iterable[tuple[str, Raw]]:
    """On the command line a seat's parts follow one another, as in "ready yes let-go 7s"."""
    before, *parts = re.split(f"(?<![a-z])({any_of(names)})", fold(text))
    if before.strip(" ,{"):
        raise UnknownKey("core.unknown.field", text=before.strip(), choices=names.choices)
    keys = map(slug, parts[::2])
    values = [value.strip(" ,:=}") or "yes" for value in parts[1::2]]
    return zip(keys, values, strict=True)


def history_field(game: str, seats: int, record_type: Any, parts: tuple[Field, ...]) -> Field:
    """Each seat has a `record_type`: a named tuple with a default for each of `parts`."""
    by_name = {part.name: part for part in parts}

    def read_record(raw: Raw) -> Any:
        names = vocabulary("field", tuple(by_name))
        values = {}
        written = raw.items() if isinstance(raw, dict) else _parts_in_a_line(text_of(raw), names)
        for name, value in written:
            part = by_name[word(name, names, "field")]
            if part.attribute in values:
                raise Unreadable("core.repeated-key", text=name)
            values[part.attribute] = part.read(value)
        return record_type(**values)

    def read(raw: Raw) -> dict[int, Any]:
        history = {}
        for written, record in pairs(raw).items():
            seat = read_seat(written, game, seats)
            if seat in history:
                raise Unreadable("core.repeated-key", text=written)
            history[seat] = read_record(record)
        return history

    def write(history: Mapping[int, Any]) -> Raw:
        return {str(seat): write_fields(parts, record) for seat, record in history.items()}

    return Field("history", "mapping", read, write)


def require_held(seat: int, said: int, count: int, field: str) -> None:
    """The history says how many cards a seat holds, and so does another field."""
    if said != count:
        raise Impossible("core.history.held", seat=seat, said=said, count=count, field=Word("field", field))


def require_deck(count: int, deck_size: int) -> None:
    if count > deck_size:
        raise Impossible("core.history.too-many", count=count, most=deck_size)
