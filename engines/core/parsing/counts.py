"""Cards given with a count, such as "east x3"."""

import re
from collections.abc import Callable
from typing import TypeVar

from engines.core.facts import Ambiguous, Unreadable
from engines.core.parsing.values import any_of
from engines.text.words import markers, vocabulary

T = TypeVar("T")
_NUMBERS = {name: int(value) for name, value in vocabulary("number").items() if 0 < int(value) < 10}
_SIGNS = frozenset("x×*") | {marker[0] for marker in markers("copies")}
_TIMES = "[x×*]"
# An x that ends a word, as in "six 7", is no sign; but one may follow a suit's letter, as in "5px2".
_AFTER = r"(?:(?<![a-z])x|(?<=[0-9][a-z])x|(?<=\b[jqk])x|[×*])\s*(?P<after>[1-9])(?![0-9]|-[0-9])"
_BEFORE = rf"(?<![0-9-])(?P<before>{'|'.join(_NUMBERS)})\s*(?:{_TIMES}(?!\s*[0-9])|{any_of(markers('copies'))})"
_FEW = ("2", "3", "4")


def counted(text: str, read: Callable[[str], list[T]]) -> list[T]:
    """What `read` finds in the text, with each item that has a count repeated that many times."""
    if _SIGNS.isdisjoint(text):
        return read(text)
    items: list[T] = []
    start = 0
    times = 1
    is_counted = False
    for found in [*re.finditer(f"{_AFTER}|{_BEFORE}", text), None]:
        piece = text[start : found.start() if found else None]
        part = read(piece)
        if not part and (is_counted or (found and found["after"])):
            raise Unreadable("core.count-of-nothing", text=text)
        items += part[:1] * times + part[1:]
        start = found.end() if found else 0
        times = 1
        is_counted = bool(found and found["before"])
        if found and found["before"]:
            times = _NUMBERS[found["before"]]
        elif found:
            card = piece.split()[-1]
            if card in _FEW and found["after"] in _FEW and card != found["after"]:
                raise Ambiguous("core.which-count", text=f"{card}x{found['after']}")
            items += part[-1:] * (int(found["after"]) - 1)
    return items
