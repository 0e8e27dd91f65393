"""Adding a key to mappings in a YAML file, and leaving every other byte as it is.

The parser reads tidied text, which has the file's lines but not always its columns. So this goes by lines and by
counting braces, and whoever uses it must read the result again.
"""

import re
from bisect import bisect_right
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from yaml import events

from engines.core.parsing.values import plain
from tutor.content.syntax.documents import Map, Source
from tutor.content.syntax.entries import Entries

_CODECS = ("utf-8", "gb18030", "cp1252", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_BYTE_ORDER_MARK = "\ufeff"


class Splice(NamedTuple):
    """Text to put in, at a line and column counted from 0."""

    line: int
    column: int
    text: str


class Saved(NamedTuple):
    """A file's lines with their own endings and byte order marks, and the codec that gives its bytes back."""

    lines: list[str]
    codec: str

    def spliced(self, splices: Iterable[Splice]) -> bytes:
        lines = list(self.lines)
        for line, column, text in sorted(set(splices), reverse=True):
            lines[line] = lines[line][:column] + text + lines[line][column:]
        return "".join(lines).encode(self.codec)

    def adding(self, key: str, value: str, into: Entries) -> Splice | None:
        if into.map.start.flow_style:
            return self._in_braces(key, value, into.map, into.source)
        return self._in_block(f"{key}: {value}", into.map, into.source)

    def _in_braces(self, key: str, value: str, into: Map, source: Source) -> Splice | None:
        brace = into.start.end_mark.index - 1
        line = _line_at(source, brace)
        line_start = source.text.rfind("\n", 0, brace) + 1
        braces_before = len(_braces(source.text[line_start:brace]))
        written = self.lines[line]
        braces = _braces(written)
        if braces_before >= len(braces):
            return None
        first_key, _ = next(iter(into.starts.values()))
        # A file of JSON stays one.
        entry = f'"{key}": {value},' if first_key.style == '"' else f"{key}: {value},"
        after = braces[braces_before] + 1
        return Splice(line, after, f" {entry}" if written[after : after + 1].isspace() else f"{entry} ")

    def _in_block(self, entry: str, into: Map, source: Source) -> Splice:
        """On a line of its own, after the first entry that is sure to take only one line."""
        own = _own_entries(into)
        key_lines = [_line_at(source, key.start_mark.index) for key, _ in own]
        short = [line for line, (key, value) in zip(key_lines, own, strict=True) if _is_one_line(key, value)]
        if short:
            line = short[0]
        elif len(own) > 1:
            line = key_lines[1] - 1
        else:
            line = key_lines[0]
        # Only the first key can share its line with a dash.
        first_key, _ = own[0]
        indent = _indent_of(self.lines[key_lines[1]]) if len(own) > 1 else " " * first_key.start_mark.column
        line_end = len(self.lines[line].rstrip("\r\n"))
        return Splice(line, line_end, self._ending_near(line) + indent + entry)

    def _ending_near(self, line: int) -> str:
        """The last line may have none."""
        endings = (text[len(text.rstrip("\r\n")) :] for text in (self.lines[line], self.lines[line - 1]))
        return next(filter(None, endings), "\n")


def as_saved(data: bytes, text: str) -> Saved | None:
    """`text` is what the bytes were read as. None if no codec leads from the one to the other and back."""
    for codec in _CODECS:
        try:
            written = data.decode(codec)
            if re.sub(r"\r\n?", "\n", written.replace(_BYTE_ORDER_MARK, "")) == text and written.encode(codec) == data:
                return Saved(_LINE.findall(written), codec)
        except UnicodeError:
            continue
    return None


def _own_entries(mapping: Map) -> list[tuple[Any, Any]]:
    """The events of its keys and values, without those that were merged in."""
    entries = list(mapping.starts.values())
    first_key, _ = entries[0]
    first = first_key.start_mark
    return [
        (key, value)
        for key, value in entries
        if key.start_mark.column == first.column and key.start_mark.index >= first.index
    ]


def _is_one_line(key: Any, value: Any) -> bool:
    is_whole = isinstance(value, events.AliasEvent) or (isinstance(value, events.ScalarEvent) and bool(value.value))
    return is_whole and value.end_mark.line == key.start_mark.line and getattr(value, "style", "") not in ("|", ">")


def _indent_of(line: str) -> str:
    line = line.replace(_BYTE_ORDER_MARK, "")
    return line[: len(line) - len(line.lstrip())]


def _braces(line: str) -> list[int]:
    return [found.start() for found in re.finditer(r"[{｛﹛︷]", line) if plain(found[0]) == "{"]


@lru_cache(maxsize=1)
def _line_starts(text: str) -> list[int]:
    return [found.end() for found in re.finditer("\n", text)]


def _line_at(source: Source, index: int) -> int:
    """The parser's own count takes a word processor's line separators for new lines."""
    return source.lines_before + bisect_right(_line_starts(source.text), index)
