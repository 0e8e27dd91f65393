"""For a game with no faces of its own: a card as it is written."""

from tutor.terminal.faces import FACE_DOWN, Face, Ink


def face(card: str) -> Face:
    return Face([[short(card)]])


def short(card: str) -> Ink:
    return ("░" if card == FACE_DOWN else card), ""
