"""The 84 long cards and their notation.

A card is its pips ("2-4"), "god", "listen", "wild" for either of those, or bare points ("6").
"""

import re
from collections.abc import Iterable

from engines.core.facts import Unreadable
from engines.core.reading import NOTHING, Raw, any_of, closest, fold, spellings, text_of

_NAMES = {
    "1-1": ("earth", "地牌", "地"),
    "1-2": ("dingding", "ding-ding", "丁丁"),
    "1-3": ("harmony", "和牌", "和"),
    "2-2": ("bench", "长二", "長二", "板凳"),
    "1-4": ("one-four", "幺四", "么四"),
    "2-3": ("crutch", "拐子"),
    "1-5": ("cat", "猫猫", "貓貓"),
    "2-4": ("two-four", "二四", "二红", "二紅"),
    "3-3": ("long-three", "长三", "長三"),
    "1-6": ("stilts", "高高", "高脚", "高腳"),
    "2-5": ("two-five", "二五"),
    "3-4": ("three-four", "三四"),
    "2-6": ("two-six", "二六", "平八"),
    "3-5": ("three-five", "三五"),
    "4-4": ("man", "人牌", "人"),
    "3-6": ("three-six", "三六", "黑九"),
    "4-5": ("red-nine", "红九", "紅九"),
    "4-6": ("four-six", "四六", "红十", "紅十"),
    "5-5": ("plum", "梅子"),
    "5-6": ("axe", "ax", "斧头", "斧頭"),
    "6-6": ("heaven", "天牌", "天"),
    "god": ("god-of-wealth", "财神", "財神"),
    "listen": ("listener", "听用", "聽用"),
    "wild": ("百搭",),
}
WILDS = ("god", "listen", "wild")
KINDS = tuple(card for card in _NAMES if card not in WILDS)
THREE = "1-2"
KINDS_OF = {points: tuple(k for k in KINDS if int(k[0]) + int(k[2]) == points) for points in range(2, 13)}
SEVEN_KINDS = KINDS_OF[7]
BARE = {str(points): points for points, kinds in KINDS_OF.items() if len(kinds) > 1}
POINTS = {kind: points for points, kinds in KINDS_OF.items() for kind in kinds} | BARE | dict.fromkeys(WILDS, 0)
COPIES = dict.fromkeys(KINDS, 4) | {THREE: 2, "god": 1, "listen": 1}
DECK = tuple(card for card, copies in COPIES.items() for _ in range(copies))

# A side is named by its points; 12 is on the side of 2. Wilds are on side 0, which has no partner.
SIDE = {card: 2 if points == 12 else points for card, points in POINTS.items()}
OTHER_SIDE = {2: 8, 8: 2, 4: 6, 6: 4, 11: 9, 9: 11, 3: 7, 7: 3, 5: 5, 10: 10}
GOOD, BAD = (2, 4, 11, 3), (8, 6, 9, 7)

_SPELLINGS = spellings(_NAMES)
_SPELLINGS |= {a + joint + b: kind for kind in KINDS for a, b in (kind.split("-"), kind.split("-")[::-1])
               for joint in ("-", ":", "")}  # fmt: skip
_SPELLINGS |= {str(points): kinds[0] if len(kinds) == 1 else str(points) for points, kinds in KINDS_OF.items()}
_WORDS = [name for name in _SPELLINGS if not name[0].isdigit()]
# Explanations write "Harmony (4)", so that is read too.
_TOKEN = re.compile(rf"({any_of(_WORDS)})(?:\s*\(\d+\))?|(\d+(?:[-:]\d+)*)点?(?![a-z])|([^\s,;\[\]]+)")


def read_cards(raw: Raw) -> tuple[str, ...]:
    text = fold(text_of(raw))
    if text in NOTHING:
        return ()
    cards = []
    for name, pips, other in _TOKEN.findall(text):
        card = _SPELLINGS.get(pips or re.sub(r"[\s_]", "-", name))
        if card is None:
            raise Unreadable("sichuan.error.card", text=pips or other).suggesting(closest(other, _WORDS))
        cards.append(card)
    return tuple(cards)


def read_card(raw: Raw) -> str:
    cards = read_cards(raw)
    if len(cards) != 1:
        raise Unreadable("core.one-card", text=text_of(raw))
    return cards[0]


def same_card(written: str, card: str) -> bool:
    """Could the card, as written, be this one?"""
    if written == card:
        return True
    if written in BARE:
        return POINTS[card] == BARE[written]
    return written in WILDS and card in WILDS and "wild" in (written, card)


def partner_points(card: str) -> list[int]:
    return [points for points in KINDS_OF if points + POINTS[card] in (10, 20)]


def are_partners(one: str, other: str) -> bool:
    return OTHER_SIDE.get(SIDE[one]) == SIDE[other]


def in_quartet(card: str) -> bool:
    """The two wilds and the two 3s that are left, which were once four alike."""
    return card == THREE or card in WILDS


def in_order(cards: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(cards, key=lambda card: (POINTS[card] or 13, card)))
