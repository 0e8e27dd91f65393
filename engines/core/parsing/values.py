"""Reading words, numbers and lists however they were typed."""

import re
import unicodedata
from collections.abc import Iterable
from typing import TypeAlias

from engines.core.facts import BadNumber, UnknownKey, Unreadable
from engines.text.languages import LANGUAGES
from engines.text.words import Vocabulary, markers, synonyms, vocabulary

Raw: TypeAlias = "str | list[Raw] | dict[str, Raw]"

_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("“”„「」", '"')
    | dict.fromkeys("‘’", "'")
    | dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff\ufe0e\ufe0f\u00ad", "")
    | {"、": ",", "。": ".", "【": "[", "】": "]"}
)
_SEPARATORS = re.compile(r"[\s,;\[\]]+")
_PAIR_KEY = re.compile(r"([^\s,;:={}]+)\s*[:=]")
_NUMBER = re.compile(r"[+-]?[0-9]{1,30}")
_SMALL = {str(small): small for small in range(100)}
NOTHING = frozenset({"", "~", "-", *markers("nothing"), *(word.replace("-", " ") for word in markers("nothing"))})
_STOPS = " .,!?~"
_FILLERS = tuple(f" {word}" if word.isascii() else word for word in markers("filler"))
# Other fillers can turn a word round, as 了 does in 算了, or make a question of it.
_SOFTENERS = [f" {word}" if word.isascii() else word for word in synonyms("reply", "softener")]


def plain(text: str) -> str:
    """The text with full-width forms and word-processor punctuation made ordinary."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY)


def fold(text: str) -> str:
    return (text if text.isascii() else plain(text)).lower().strip()


def slug(text: str) -> str:
    """The form in which keys and words are compared."""
    return "-".join(fold(text).replace("_", " ").split())


def closest(text: str, choices: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    return next(iter(get_close_matches(text[:60], list(choices), 1, 0.65)), None)


def any_of(names: Iterable[str]) -> str:
    """A pattern for any of the names, longest first so that none is cut short by another."""
    longest_first = sorted(names, key=len, reverse=True)
    return "|".join(
        re.escape(name).replace(r"\-", r"[\s_-]") + ("(?![a-z])" if name.isascii() else "") for name in longest_first
    )


def text_of(raw: Raw) -> str:
    """A string, or a list of them joined by commas."""
    if isinstance(raw, str):
        return raw
    if isinstance(raw, list):
        return ", ".join([text_of(item) for item in raw])
    raise Unreadable("core.not-text")


def words(raw: Raw) -> list[str]:
    text = fold(text_of(raw))
    return [] if text in NOTHING else [part for part in _SEPARATORS.split(text) if part]


def word(raw: Raw, known: Vocabulary, sort: str = "value") -> str:
    """What a word stands for. `sort` says what sort of word was expected."""
    text = text_of(raw)
    found = known.get(text if text in known else slug(text).rstrip(".!"))
    if found is None:
        problem_type = UnknownKey if sort in ("field", "house-rule") else Unreadable
        problem = problem_type(f"core.unknown.{sort}", text=text, choices=known.choices)
        raise problem.suggesting(closest(slug(text), known))
    return found


def one_of(raw: Raw, choices: tuple[str, ...]) -> str:
    return word(raw, vocabulary("value", choices))


def read_language(raw: Raw) -> str:
    return word(raw, vocabulary("language", LANGUAGES), "language")


def spoken(raw: Raw) -> str:
    """A phrase without the punctuation and the little words that end it in speech."""
    text = fold(text_of(raw))
    said = text.rstrip(_STOPS)
    while said.endswith(_FILLERS):
        filler = next(ending for ending in _FILLERS if said.endswith(ending))
        said = said.removesuffix(filler).rstrip(_STOPS)
    return said or text


def phrase_in(raw: Raw, known: Vocabulary) -> str | None:
    """What a short reply means, with or without the little words that only soften it. None if that is not known."""
    said = fold(text_of(raw)).rstrip(" .,!~")
    while slug(said.replace(",", " ")) not in known:
        softener = next((ending for ending in _SOFTENERS if said.endswith(ending)), None)
        if softener is None:
            return None
        said = said.removesuffix(softener).rstrip(" .,!~")
    return known[slug(said.replace(",", " "))]


def yes_no(raw: Raw) -> bool:
    text = text_of(raw)
    known = vocabulary("yes-no")
    found = known.get(text) or phrase_in(text, known)
    if found is None:
        raise Unreadable("core.not-yes-no", text=text)
    return found == "yes"


def number(raw: Raw, low: int = 0, high: int = 10**9) -> int:
    small = _SMALL.get(raw) if isinstance(raw, str) else None
    if small is not None and low <= small <= high:
        return small
    text = fold(text_of(raw))
    text = vocabulary("number").get(text, text)
    if not _NUMBER.fullmatch(text):
        raise BadNumber("core.not-number", text=text)
    if not low <= int(text) <= high:
        raise BadNumber("core.out-of-range", text=text, low=low, high=high)
    return int(text)


def pairs(raw: Raw) -> dict[str, Raw]:
    """A mapping, also when written on one line as `a: 1, b: 2` or `a=1 b=2`."""
    if isinstance(raw, dict):
        found = list(raw.items())
    elif isinstance(raw, list):
        found = [pair for item in raw for pair in pairs(item).items()]
    else:
        before, *parts = _PAIR_KEY.split(plain(raw))
        if before.strip("{} ").lower() not in NOTHING:
            raise Unreadable("core.not-pairs", text=raw)
        found = [(key, value.strip(" ,;{}")) for key, value in zip(parts[::2], parts[1::2], strict=True)]
    result: dict[str, Raw] = {}
    for key, value in found:
        if slug(key) in result:
            raise Unreadable("core.repeated-key", text=key)
        result[slug(key)] = value
    return result
