"""A table's own fans: names that the players choose, each with its worth."""

import re
from typing import NamedTuple

from engines.core.facts import Unreadable
from engines.core.parsing.values import NOTHING, Raw, any_of, fold, number, phrase_in, slug, text_of
from engines.text.words import markers, synonyms, vocabulary

MOST_FAN = 99
_LONGEST_NAME = 30
_MOST_NAMES = 20
_BETWEEN = r"[,;，；、\n]"
_EQUALS = "=:＝："
_UNIT = rf"(?:\s*(?:{any_of(markers('unit'))}))?"
_NUMBER_WORDS = any_of(word for worth in range(11) for word in synonyms("number", str(worth)))
_WITH_EQUALS = rf"([^{_EQUALS}]+)[{_EQUALS}]\s*([+-]?\d+|{_NUMBER_WORDS}){_UNIT}(?:\s+|$)"
# A number in words needs its unit, since a name may end in one, as 手把一 does.
_AS_SPOKEN = rf"([^{_EQUALS}\d]+?)\s*([+-]?\d+|(?:{_NUMBER_WORDS})(?!$)){_UNIT}(?:\s+|$)"


class OwnFan(NamedTuple):
    name: str
    worth: int


def _names_and_worths(text: str) -> list[tuple[str, str]]:
    if fold(text) in NOTHING or phrase_in(text, vocabulary("yes-no")) == "no":
        return []
    found = []
    for part in re.split(_BETWEEN, text):
        rest = part.strip()
        while rest:
            entry = re.match(_WITH_EQUALS, rest) or re.match(_AS_SPOKEN, rest)
            if not entry:
                raise Unreadable("changchun.error.own-fan", text=rest)
            found.append((entry[1], entry[2]))
            rest = rest[entry.end() :]
    return found


def _read_name(written: str) -> str:
    name = " ".join(written.split())
    has_letter = any(letter.isalpha() for letter in name)
    has_sign = re.search(f"{_BETWEEN}|[{_EQUALS}{{}}]", name)
    if len(name) > _LONGEST_NAME or not name.isprintable() or not has_letter or has_sign:
        raise Unreadable("changchun.error.own-fan-name", text=name, most=_LONGEST_NAME)
    if slug(name) in vocabulary("changchun.fan") or slug(name) in vocabulary("house-rule"):
        raise Unreadable("changchun.error.own-fan-taken", text=name)
    return name


def read_own_fans(raw: Raw) -> tuple[OwnFan, ...]:
    """`海底捞=1, last tile=2`, or a mapping. A fan that is worth 0 is dropped."""
    if isinstance(raw, dict):
        written = [(name, text_of(worth)) for name, worth in raw.items()]
    else:
        written = _names_and_worths(text_of(raw))
    if len(written) > _MOST_NAMES:
        raise Unreadable("changchun.error.own-fans-many", most=_MOST_NAMES)
    fans: dict[str, OwnFan] = {}
    for name, worth in written:
        if slug(name) in fans:
            raise Unreadable("core.repeated-key", text=name.strip())
        fans[slug(name)] = OwnFan(_read_name(name), number(worth, 0, MOST_FAN))
    return tuple(fan for fan in fans.values() if fan.worth)


def as_house_rules(text: str) -> dict[str, str]:
    """Fans as a player lists them. One that the rulebook knows has a house rule of its own."""
    rules = {}
    own = []
    for name, worth in _names_and_worths(text):
        known = vocabulary("changchun.fan").get(slug(name))
        if known:
            rules[f"fan-{known}"] = worth
        else:
            own.append(f"{name}={worth}")
    return rules | {"own-fans": ", ".join(own)}


def write_own_fans(fans: tuple[OwnFan, ...]) -> str:
    return ", ".join(f"{name}={worth}" for name, worth in fans) or "none"
