"""The 84 long cards and their notation.

A card is its pips ("2-4"), "god", "listen", "wild" for either of those, or bare points ("6").
"""

import re
from collections.abc import Iterable

from engines.core.facts import Unreadable
from engines.core.parsing.counts import counted
from engines.core.parsing.values import NOTHING, Raw, any_of, closest, fold, text_of
from engines.text.catalogue import captions
from engines.text.words import markers, vocabulary

WILDS = ("god", "listen", "wild")
KINDS = (
    "1-1", "1-2", "1-3", "2-2", "1-4", "2-3", "1-5", "2-4", "3-3", "1-6", "2-5", "3-4", "2-6", "3-5", "4-4", "3-6",
    "4-5", "4-6", "5-5", "5-6", "6-6",
)  # fmt: skip
THREE = "1-2"
_PIPS = {kind: sum(map(int, kind.split("-"))) for kind in KINDS}
KINDS_OF = {points: tuple(kind for kind in KINDS if _PIPS[kind] == points) for points in range(2, 13)}
SEVEN_KINDS = KINDS_OF[7]
BARE = {str(points): points for points, kinds in KINDS_OF.items() if len(kinds) > 1}
POINTS = _PIPS | BARE | dict.fromkeys(WILDS, 0)
COPIES = dict.fromkeys(KINDS, 4) | {THREE: 2, "god": 1, "listen": 1}
DECK = tuple(card for card, copies in COPIES.items() for _ in range(copies))

# A side is named by its points; 12 is on the side of 2. Wilds are on side 0, which has no partner.
SIDE = {card: 2 if points == 12 else points for card, points in POINTS.items()}
OTHER_SIDE = {2: 8, 8: 2, 4: 6, 6: 4, 11: 9, 9: 11, 3: 7, 7: 3, 5: 5, 10: 10}
GOOD = (2, 4, 11, 3)
BAD = (8, 6, 9, 7)


def _spellings() -> dict[str, str]:
    spellings = dict(vocabulary("sichuan.card")) | captions("sichuan") | {"a-wild": "wild"}
    for kind in KINDS:
        low, high = kind.split("-")
        for joint in ("-", ":", ""):
            spellings[low + joint + high] = kind
            spellings[high + joint + low] = kind
    # Points come last, so that "12" is twelve points and not a 1 and a 2.
    for points, kinds in KINDS_OF.items():
        spellings[str(points)] = kinds[0] if len(kinds) == 1 else str(points)
    return spellings


_SPELLINGS = _spellings()
_WORDS = [name for name in _SPELLINGS if not name[0].isdigit()]
# A name may be followed by its points, as in "Harmony (4)". A card's face has them as "=4".
_TOKEN = re.compile(
    rf"({any_of(_WORDS)})(?:\s*\(\d+\))?|=?(\d+(?:[-:]\d+)*)(?:=\d+|{any_of(markers('points'))})?(?![a-z])"
    r"|([^\s,;\[\]]+)"
)


def read_cards(raw: Raw) -> tuple[str, ...]:
    text = fold(text_of(raw))
    return () if text in NOTHING else tuple(counted(text.rstrip(".!"), _cards_in))


def _cards_in(text: str) -> list[str]:
    cards = []
    for name, pips, other in _TOKEN.findall(text):
        if other and other in markers("between-cards"):
            continue
        card = _SPELLINGS.get(pips or re.sub(r"[\s_]", "-", name))
        if card is None:
            raise Unreadable("sichuan.error.card", text=pips or other).suggesting(closest(other, _WORDS))
        cards.append(card)
    return cards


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
    return tuple(sorted(cards, key=lambda card: (POINTS.get(card) or 13, card)))
