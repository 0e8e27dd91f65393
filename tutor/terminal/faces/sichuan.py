"""A long card: two dice with a line between them, its name above and its points below.

Red pips are larger, so that they show without colour.
"""

from engines.text.catalogue import caption
from tutor.terminal.faces import FACE_DOWN, Face, Ink

_PIPS = {
    1: (" o ", "   "),
    2: (" o ", " o "),
    3: (" o ", "o o"),
    4: ("o o", "o o"),
    5: ("ooo", "o o"),
    6: ("ooo", "ooo"),
}
_BLANK: list[Ink] = [("   ", "")]
_WAIST: list[Ink] = [("───", "")]
WILD_NAMES = {"god": ("财", "神"), "listen": ("听", "用"), "wild": ("百", "搭")}


def _die(pips: int, heaven: bool) -> list[list[Ink]]:
    reds = (True, False) if heaven else (pips in (1, 4),) * 2
    return [
        [(row.replace("o", "●"), "red") if red else (row.replace("o", "•"), "")]
        for row, red in zip(_PIPS[pips], reds, strict=True)
    ]


def face(card: str) -> Face:
    if card == FACE_DOWN:
        return Face([[("░░░", "")]] * 5)
    if card in WILD_NAMES:
        upper, lower = ([(f"{word} ", "red")] for word in WILD_NAMES[card])
        return Face([_BLANK, upper, _BLANK, lower, _BLANK], caption("sichuan", card), "*")
    if card.isdigit():
        return Face([_BLANK, [(" ? ", "")], _WAIST, [(" ? ", "")], _BLANK], bottom=f"={card}")
    top = int(card[0])
    bottom = int(card[2])
    is_heaven = top == bottom == 6
    pips = [*_die(top, is_heaven), _WAIST, *_die(bottom, is_heaven)[::-1]]
    return Face(pips) if ":" in card else Face(pips, caption("sichuan", card), f"={top + bottom}")


def colour(card: str) -> str:
    return "red" if card in WILD_NAMES else ""
