"""For a game with no faces of its own: a card as it is written."""

from tutor.terminal.faces import FACE_DOWN, Face


def face(card: str) -> Face:
    return Face([[("░" if card == FACE_DOWN else card, "")]])


def colour(card: str) -> str:
    return ""
