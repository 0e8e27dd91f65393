"""One line of plain text that carries something back through a chat: fields between bars, and then a check.

    rules-tutor: KIND | FIELD | FIELD | #1a2b3c4d

`tutor/pages/chat_line.js` writes the same. The check shows damage, and is no defence against cheating.
"""

import html
import re
import unicodedata
import zlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engines.core.facts import Unreadable
from tutor.content.limits import showable

OPENING = "rules-tutor:"
_OPENING = re.compile(r"rules-[\s>]*tutor\s*:", re.IGNORECASE)
_OPENING_IN_A_FIELD = re.compile(r"rules-[ >]*tutor[ :]*:", re.IGNORECASE)
_CLOSING = re.compile(r"\|\s*#((?:\s*[0-9a-f]){8})", re.IGNORECASE)
_KIND_AND_BAR = re.compile(r"(?:[\s>]|&nbsp;)*+\w*+(?:[\s>]|&nbsp;)*+\|")
_KIND_ALONE = re.compile(r" *+[a-z]++ *+(?:$|\n|\.\.\.|…)")
# No line is longer, even in a chat's markup.
_LONGEST = 20_000
_SPACE = re.compile("[\t-\r \x85\u1680\u2028\u2029]+")
_EMOJI_STYLES = "\ufe0e\ufe0f"
# What a Chinese keyboard makes of ASCII, and what chats slip in unseen.
_AS_WRITTEN = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | dict.fromkeys(
    map(ord, "\xad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff")
)
_QUOTE_MARKS = re.compile(r"\n[^\S\n]*+>(?:>|[^\S\n])*+")
_BREAK_IN_A_WORD = re.compile(r"(?<=[-\u2e80-\u9fff])\n *+(?=[\w\u2e80-\u9fff])")
_TAG = re.compile(r"</?[a-z][^<>]*+>", re.IGNORECASE)
# Telegram's JSON cuts a message into pieces at each link or hashtag, and takes the check for one.
_JSON_JOINT = re.compile(r'(?<!\\)"\s*+\}?,\s*+(?:\{\s*+"type": ?"\w+",\s*+"text": ?)?"')
_JSON_ESCAPE = re.compile(r'\\(?:u([0-9a-fA-F]{4})|(["\\/])|n)')


class ChatLine(NamedTuple):
    """`line` counts from 1. One that is damaged has no `fields`, and `text` is what is left of its first line."""

    line: int
    text: str
    fields: list[str] | None


def _is_kept(letter: str) -> bool:
    return unicodedata.category(letter) not in ("Cc", "Cf", "Cs") and letter not in "#" + _EMOJI_STYLES


def as_a_field(text: str) -> str:
    """Without anything that a chat would drop, or that would end the field or the line."""
    text = _SPACE.sub(" ", unicodedata.normalize("NFKC", text))
    if not text.isascii() or not text.isprintable() or "#" in text:
        # What is dropped may have stood between a letter and its accent.
        text = unicodedata.normalize("NFKC", "".join(filter(_is_kept, text)))
    return _OPENING_IN_A_FIELD.sub("rules-tutor", " ".join(text.replace("|", "/").split()))


def without_spaces(text: str) -> str:
    """A chat may wrap a line anywhere, so spaces count for nothing when lines or fields are compared."""
    return "".join(text.split())


def _check(fields: Sequence[str]) -> str:
    return f"{zlib.crc32(without_spaces('|'.join(fields)).encode()):08x}"


def chat_line(*fields: str) -> str:
    clean = list(map(as_a_field, fields))
    return f"{OPENING} {' | '.join(clean)} | #{_check(clean)}"


def _out_of_json(text: str) -> str:
    text = _JSON_ESCAPE.sub(lambda it: chr(int(it[1], 16)) if it[1] else it[2] or "\n", _JSON_JOINT.sub("", text))
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _readings(text: str) -> Iterator[str]:
    """A name may itself have `>` or `&amp;` in it, so only the check can say what the chat has added."""
    yield text
    yield _QUOTE_MARKS.sub("\n", text)
    yield _QUOTE_MARKS.sub("\n", html.unescape(_TAG.sub(lambda tag: "\n" * tag[0].lower().startswith("<br"), text)))
    yield _out_of_json(text)


def _whole_fields(text: str) -> list[str] | None:
    for reading in _readings(text):
        closing = _CLOSING.search(reading)
        if closing is None:
            continue
        try:
            body = showable(_BREAK_IN_A_WORD.sub("", reading[: closing.start()]))
        except Unreadable:
            # Normalising a pile of accents takes quadratic time.
            return None
        fields = list(map(as_a_field, body.split("|")))
        if without_spaces(closing[1]).lower() == _check(fields):
            return fields
    return None


def _headless(text: str, first_line: int, has_its_own_check: bool) -> Iterator[ChatLine]:
    """Lines that still end with a check, and have lost their opening."""
    for number, line in enumerate(text.split("\n") if "#" in text else (), first_line):
        if "#" in line and (checks := len(_CLOSING.findall(line))):
            if checks > has_its_own_check:
                yield ChatLine(number, line[-_LONGEST:].strip(), None)
            has_its_own_check = False


def _is_more_than_a_mention(text: str, opening: re.Match[str]) -> bool:
    """It has a bar after its first word, or that word is all that is left of a message."""
    before = text[max(opening.start() - 2, 0) : opening.start()].rstrip(" ")
    begins_a_message = before[-1:] in ("", "\n", ":", ">", "]")
    return bool(
        _KIND_AND_BAR.match(text, opening.end()) or (begins_a_message and _KIND_ALONE.match(text, opening.end()))
    )


def chat_lines_in(text: str) -> Iterator[ChatLine]:
    """Whole or damaged, of any kind. A mere mention of the tutor is neither."""
    text = text.translate(_AS_WRITTEN)
    openings = list(_OPENING.finditer(text))
    starts = [opening.start() for opening in openings] + [len(text)]
    yield from _headless(text[: starts[0]], 1, has_its_own_check=False)
    line = 1 + text.count("\n", 0, starts[0])
    for opening, end in zip(openings, starts[1:], strict=True):
        part = text[opening.end() : end]
        near = part[:_LONGEST]
        fields = _whole_fields(near) if "|" in near else None
        is_a_line = fields is not None or _is_more_than_a_mention(text, opening)
        if is_a_line:
            yield ChatLine(line, f"{OPENING} " + near.lstrip("\n> ").partition("\n")[0], fields)
        line += opening[0].count("\n")
        yield from _headless(part, line, has_its_own_check=is_a_line)
        line += part.count("\n")
