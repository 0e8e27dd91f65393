"""A mahjong tile as it is carved, three places by three. Its index is its name."""

from engines.text.catalogue import caption
from tutor.terminal.faces import FACE_DOWN, Face, Ink

NUMERALS = "一二三四五六七八九"
HONOURS = {"1": ("東", ""), "2": ("南", ""), "3": ("西", ""), "4": ("北", ""), "6": ("發", "green"), "7": ("中", "red")}
# The rows of each tile, parted by bars. A capital is red.
_DOTS = ("   | O |   ", " o |   | o ", "o  | O |  o", "o o|   |o o", "o o| O |o o", "o o|O O|O O", "ooo|O O|O O",
         "ooo|o o|ooo", "ooo|OOO|ooo")  # fmt: skip
_STICKS = ("", " o |   | o ", " o |   |o o", "o o|   |o o", "o o| O |o o", "ooo|   |ooo", " O |ooo|ooo", "ooo|o o|ooo",
           "oOo|oOo|oOo")  # fmt: skip
_BIRD: list[list[Ink]] = [[(" o", "green"), (">", "red")], [("<_)", "green")], [(" ^ ", "red")]]
_BLANK: list[Ink] = [("   ", "")]
_SUIT_COLOURS = {"m": "red", "p": "", "s": "green"}


def _pattern(rows: str, mark: str, ink: str) -> list[list[Ink]]:
    inks = {"o": (mark, ink), "O": (mark, "red"), " ": (" ", "")}
    return [[inks[place] for place in row] for row in rows.split("|")]


def _lines(number: int, suit: str) -> list[list[Ink]]:
    if suit == "m":
        return [[(f"{NUMERALS[number - 1]} ", "")], _BLANK, [("萬 ", "red")]]
    if suit == "p":
        return _pattern(_DOTS[number - 1], "◎" if number == 1 else "●", "")
    if suit == "s":
        return _pattern(_STICKS[number - 1], "▮", "green") if number > 1 else _BIRD
    word, ink = HONOURS.get(str(number), ("  ", ""))
    return [_BLANK, [(f"{word} ", ink)], _BLANK]


def face(card: str) -> Face:
    if card == FACE_DOWN:
        return Face([[("░░░", "")]] * 3)
    return Face(_lines(int(card[0]), card[1]), bottom=caption("changchun", card))


def colour(card: str) -> str:
    return HONOURS.get(card[0], ("", ""))[1] if card[1] == "z" else _SUIT_COLOURS[card[1]]
