"""The money for one stake as it is said: 0.5元, 五毛, 一块五."""

import re
from decimal import Decimal

from engines.core.parsing.values import NOTHING, any_of, fold
from engines.text.words import synonyms, vocabulary
from tutor.content.items.evenings import read_stake


def stake_said(line: str) -> str | None:
    """None for no money. Raises `Problem`."""
    text = fold(line)
    if text in NOTHING:
        return None
    numbers = vocabulary("number")
    amount = rf"([0-9]{{1,9}}(?:\.[0-9]{{1,6}})?|{any_of(numbers)})"
    whole = any_of(synonyms("score-unit", "yuan"))
    tenth = any_of(synonyms("score-unit", "jiao"))
    found = re.fullmatch(rf"(?:{amount}\s*(?:{whole})|(?=.*(?:{tenth})))\s*(?:{amount}\s*(?:{tenth})?)?", text)
    if not found:
        return read_stake(text)
    units, tenths = (Decimal(numbers.get(part, part)) for part in found.groups("0"))
    return read_stake(text if units and tenths >= 10 else f"{units + tenths / 10:f}")
