"""A playing card: its rank, and its suit where that matters."""

from tutor.terminal.faces import FACE_DOWN, Face, Ink

_SUITS = {"c": ("♣", ""), "d": ("♦", "red"), "h": ("♥", "red"), "s": ("♠", "")}


def face(card: str) -> Face:
    if card == FACE_DOWN:
        return Face([[("░░", "")]])
    if card == "joker":
        return Face([[("Jk", "red")]])
    if card[-1] in _SUITS:
        suit, colour = _SUITS[card[-1]]
        return Face([[(card[:-1] + suit, colour)]])
    return Face([[(card.ljust(2), "")]])


def short(card: str) -> Ink:
    [[(text, colour)]] = face(card).lines
    return text.strip(), colour
