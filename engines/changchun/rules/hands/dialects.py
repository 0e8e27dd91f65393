"""Other tools' ways of writing a hand, put into the tutor's own. The text has been folded."""

import re

from engines.core.facts import Ambiguous

_RED_BEFORE = r"(?:(?<![a-z])|(?<=[0-9][mps])|(?<=\b[mps]))r(?=5)"
_RED_AFTER = r"(?<=5)r(?=[0-9mps]|\b)|(?<=5[mps])r(?![a-z])"
_SUIT_FIRST = r"(?<![a-z0-9])(?:[mpsz][0-9]+)+(?![a-z0-9])"
_FACE_DOWN = r"0(?P<number>[1-9])(?P=number)0"
_CONCEALED = rf"(?<![0-9]){_FACE_DOWN}(?P<suit>[mpsz])(?![a-z])"


def _with_suits_last(found: re.Match[str]) -> str:
    return re.sub(r"([mpsz])([0-9]+)", r"\2\1", found[0])


def respelt(text: str) -> str:
    """`34r56p` and `5pr` have a red five, `p456s11` has its suits first, and `0220m` is a concealed kong."""
    if "r" in text:
        text = re.sub(f"{_RED_BEFORE}|{_RED_AFTER}", "", text)
    text = re.sub(_SUIT_FIRST, _with_suits_last, text)
    if "0" in text:
        text = re.sub(_CONCEALED, lambda found: f" concealed {found['number'] * 4}{found['suit']} ", text)
        unclear = re.search(rf"[0-9]*{_FACE_DOWN}[0-9]*[^\s,]?", text)
        if unclear:
            raise Ambiguous("changchun.error.zeros", text=unclear[0])
    return text
