"""Reading words, numbers and lists however they were typed."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import TypeAlias, TypeVar

from engines.core.facts import Unreadable

Raw: TypeAlias = "str | list[Raw] | dict[str, Raw]"
T = TypeVar("T")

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
NOTHING = frozenset({"", "none", "nothing", "nobody", "null", "~", "-", "无", "没有", "没人", "空"})
_YES_NO = dict.fromkeys(
    ("yes", "y", "true", "on", "yeah", "yep", "是", "是的", "对", "可以", "能", "要", "有", "必须", "shi"), True
) | dict.fromkeys(
    (
        "no",
        "n",
        "false",
        "off",
        "nope",
        "否",
        "不",
        "不是",
        "不对",
        "不可以",
        "不能",
        "不要",
        "不用",
        "不必",
        "没有",
        "bu",
    ),
    False,
)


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


def spellings(names: Mapping[str, Iterable[str]]) -> dict[str, str]:
    """Every spelling, mapped to the name that it stands for."""
    return {spelling: name for name, others in names.items() for spelling in (name, *others)}


def any_of(names: Iterable[str]) -> str:
    """A pattern for any of the names, longest first so that none is cut short by another."""
    longest_first = sorted(names, key=len, reverse=True)
    return "|".join(name.replace("-", r"[\s_-]") + ("(?![a-z])" if name.isascii() else "") for name in longest_first)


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


def word(raw: Raw, known: Mapping[str, T], kind: str) -> T:
    """What a word stands for. `kind` says what sort of word was expected."""
    text = text_of(raw)
    found = known.get(text if text in known else slug(text).rstrip("."))
    if found is None:
        choices = ", ".join(name for name, meaning in known.items() if not isinstance(meaning, str) or name == meaning)
        raise Unreadable(f"core.unknown.{kind}", text=text, choices=choices).suggesting(closest(slug(text), known))
    return found


def one_of(raw: Raw, choices: Iterable[str], kind: str = "value") -> str:
    return word(raw, {choice: choice for choice in choices}, kind)


def read_language(raw: Raw) -> str:
    return word(raw, spellings({"en": ("english", "英文"), "zh": ("zh-cn", "zh-hans", "chinese", "中文")}), "language")


def yes_no(raw: Raw) -> bool:
    text = text_of(raw)
    found = _YES_NO.get(text if text in _YES_NO else fold(text).strip(".!"))
    if found is None:
        raise Unreadable("core.not-yes-no", text=text)
    return found


def number(raw: Raw, low: int = 0, high: int = 10**9) -> int:
    if (small := _SMALL.get(raw) if isinstance(raw, str) else None) is not None and low <= small <= high:
        return small
    text = fold(text_of(raw))
    if not _NUMBER.fullmatch(text):
        raise Unreadable("core.not-number", text=text)
    if not low <= int(text) <= high:
        raise Unreadable("core.out-of-range", text=text, low=low, high=high)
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
