"""A long card: two dice, one above the other. Red pips are larger, so that they show without colour."""

from tutor.terminal.faces import FACE_DOWN, Face, Ink

_PIPS = {
    1: (" o ", "   "),
    2: (" o ", " o "),
    3: (" o ", "o o"),
    4: ("o o", "o o"),
    5: ("ooo", "o o"),
    6: ("ooo", "ooo"),
}
WILD_NAMES = {"god": ("财", "神"), "listen": ("听", "用"), "wild": ("百", "搭")}


def _die(pips: int, heaven: bool) -> list[list[Ink]]:
    reds = (True, False) if heaven else (pips in (1, 4),) * 2
    return [
        [(row.replace("o", "●"), "red") if red else (row.replace("o", "•"), "")]
        for row, red in zip(_PIPS[pips], reds, strict=True)
    ]


def face(card: str) -> Face:
    blank: list[Ink] = [("   ", "")]
    if card == FACE_DOWN:
        return Face([[("░░░", "")]] * 4)
    if card in WILD_NAMES:
        return Face([blank, *([(f"{word} ", "red")] for word in WILD_NAMES[card]), blank], bottom="*")
    if card.isdigit():
        return Face([blank, [(" ? ", "")], [(" ? ", "")], blank], bottom=card)
    top = int(card[0])
    bottom = int(card[2])
    pips = _die(top, top == bottom == 6) + _die(bottom, top == bottom == 6)[::-1]
    return Face(pips) if ":" in card else Face(pips, card, str(top + bottom))


def short(card: str) -> Ink:
    return ("".join(WILD_NAMES[card]), "red") if card in WILD_NAMES else (card, "")
