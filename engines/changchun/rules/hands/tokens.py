"""Cutting a typed hand into runs of tiles, the words that lay a set, and marks."""

import re
from enum import Enum, auto
from typing import NamedTuple

from engines.changchun.rules.hands.tiles import DRAGONS, INDEX, KINDS, WINDS
from engines.changchun.rules.terms import SetKind
from engines.core.facts import Unreadable
from engines.core.parsing.counts import counted
from engines.core.parsing.values import any_of, closest, slug
from engines.text.catalogue import captions
from engines.text.words import markers, vocabulary

_LAYING = vocabulary("changchun.set")
# Unicode's order: winds, then red, green, white, then characters, bamboo and dots.
_PICTURED = WINDS + DRAGONS[::-1] + KINDS[:9] + KINDS[18:27] + KINDS[9:18]
_NAMES = {name: tile for name, tile in vocabulary("changchun.card").items() if name != tile}
_NAMES |= {chr(0x1F000 + at): tile for at, tile in enumerate(_PICTURED)}
# A caption of one letter is among the honours' letters, below.
_NAMES |= {name: tile for name, tile in captions("changchun").items() if len(name) > 1}
# The letters of the Chinese Official rules: w, b and t for wan, bing and tiao; C, F and P for the dragons.
_SUIT_LETTERS = {"m": "m", "p": "p", "s": "s", "z": "z", "w": "m", "b": "p", "t": "s", "h": "z"}
_HONOUR_LETTERS = dict(zip("eswnpfc", WINDS + DRAGONS, strict=True))
_SUIT_WORDS = {name: suit for name, suit in vocabulary("changchun.suit").items() if name != suit}
_NUMERALS = {name: digit for name, digit in vocabulary("changchun.digit").items() if name != digit}
_LETTER = f"[{''.join(_SUIT_LETTERS)}]"

_TOKEN = re.compile(
    rf"(?P<space>\s*)(?:"
    rf"(?P<name>{any_of([*_LAYING, *_NAMES])})"
    rf"|(?P<digits>[0-9]+|(?:{any_of(_NUMERALS)})+)(?P<suit>\s?(?:{any_of(_SUIT_WORDS)})|{_LETTER}|\s{_LETTER}(?![a-z]))"
    rf"|(?P<won_on>\+|{any_of(markers('won-on'))})"
    rf"|(?P<pause>[,;|/.!:&\[\]()]|and(?![a-z]))"
    rf"|(?P<honours>[{''.join(_HONOUR_LETTERS)}]+(?![a-z]))"
    rf"|(?P<other>[^\s,;]+))"
)


class Mark(Enum):
    PAUSE = auto()
    WON_ON = auto()


class Token(NamedTuple):
    """`item` is a run of tiles, the kind of set that is being laid, or a mark. `spaced`: a space came before it."""

    item: tuple[str, ...] | SetKind | Mark
    spaced: bool = False


def tokens(text: str) -> list[Token]:
    return counted(text, lambda piece: [Token(_item(found), bool(found["space"])) for found in _TOKEN.finditer(piece)])


def _item(found: re.Match[str]) -> tuple[str, ...] | SetKind | Mark:
    if found["digits"]:
        return _run(found["digits"], found["suit"].strip())
    if found["name"]:
        name = slug(found["name"])
        return SetKind(_LAYING[name]) if name in _LAYING else (_NAMES[name],)
    if found["honours"]:
        return tuple(_HONOUR_LETTERS[letter] for letter in found["honours"])
    if not found["other"]:
        return Mark.WON_ON if found["won_on"] else Mark.PAUSE
    text = found["other"]
    if all(character.isdigit() or character in _NUMERALS for character in text):
        raise Unreadable("changchun.error.no-suit", text=text)
    raise Unreadable("changchun.error.tile", text=text).suggesting(closest(text, [*_LAYING, *_NAMES]))


def _run(written: str, suit: str) -> tuple[str, ...]:
    letter = _SUIT_LETTERS.get(suit) or _SUIT_WORDS[suit]
    digits = written
    if written[0] not in "0123456789":
        digits = re.sub(any_of(_NUMERALS), lambda numeral: _NUMERALS[numeral[0]], written)
    if letter != "z":
        # Japanese sets have a red five, which is written 0.
        digits = digits.replace("0", "5")
    run = tuple([digit + letter for digit in digits])
    for tile in run:
        if tile not in INDEX:
            raise Unreadable("changchun.error.no-such-tile", tile=tile, text=written + suit)
    return run
