"""The sums that a player does at the end of a hand, before anyone names the money."""

import re
from typing import NamedTuple

from engines.core.facts import Fact, Rule, Unreadable
from engines.core.parsing.values import NOTHING, any_of, fold, number
from engines.core.verdict import Layout
from engines.text.words import markers

_MOST = 10**29


class Sum(NamedTuple):
    """`seen` is all that is needed to do it, and nothing that gives it away. `rule` is the one that it tests."""

    question: Fact
    seen: Layout
    answer: int
    working: tuple[Fact, ...]
    rule: Rule
    # The player hands this over, and so may write it with a minus sign.
    is_paid_out: bool = False

    def is_right(self, typed: str) -> bool:
        """Raises `Problem`, and marks nothing, if it cannot be read."""
        text = re.sub(rf"(?<=\S)\s*(?:{any_of(markers('unit'))})$", "", fold(typed))
        given = 0 if text in NOTHING else number(text, -_MOST, _MOST)
        if given < 0 and not self.is_paid_out:
            raise Unreadable("money.no-minus")
        return abs(given) == self.answer
