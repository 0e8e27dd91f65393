"""A mahjong tile: its number and suit letter, as they are typed, over the character that it bears."""

from tutor.view.faces import FACE_DOWN, Face

_SUITS = {"m": ("万", "red"), "p": ("筒", ""), "s": ("条", "green")}
_HONOURS = {
    "1": ("东", ""),
    "2": ("南", ""),
    "3": ("西", ""),
    "4": ("北", ""),
    "5": ("白", ""),
    "6": ("发", "green"),
    "7": ("中", "red"),
}


def face(card: str) -> Face:
    if card == FACE_DOWN:
        return Face([[("░░", "")], [("░░", "")]])
    number, suit = card[0], card[1]
    return Face([[(card, "")], [_HONOURS[number] if suit == "z" else _SUITS[suit]]])
