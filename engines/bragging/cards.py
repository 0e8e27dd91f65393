"""Playing cards and their notation. Only a card's rank matters, once the first leader is found."""

import re
from collections.abc import Iterable

from engines.bragging.house import Wilds
from engines.core.facts import Unreadable
from engines.core.reading import NOTHING, Raw, closest, fold, spellings, text_of

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
COURTS = ("J", "Q", "K")
JOKER = "joker"
ORDER = {card: place for place, card in enumerate((*RANKS, JOKER))}

_NAMES = {rank.lower(): rank for rank in RANKS} | spellings({
    "A": ("ace", "尖"), "2": ("two", "二"), "3": ("three", "三"), "4": ("four", "四"), "5": ("five", "五"),
    "6": ("six", "六"), "7": ("seven", "七"), "8": ("eight", "八"), "9": ("nine", "九"), "10": ("t", "ten", "十"),
    "J": ("jack", "钩", "勾"), "Q": ("queen", "圈"), "K": ("king", "老k"), JOKER: ("王", "大王", "小王", "🃏"),
})  # fmt: skip
_NAMES |= {f"{name}s": rank for name, rank in _NAMES.items() if name.isalpha() and len(name) > 2} | {"sixes": "6"}
_SUITS = spellings(
    {"c": ("♣", "♧", "梅花"), "d": ("♦", "♢", "方块", "方片"), "h": ("♥", "♡", "红桃"), "s": ("♠", "♤", "黑桃")}
)
_SUIT = "|".join(_SUITS)
_SUITED = re.compile(f"(?P<rank>.+?)(?P<suit>{_SUIT})|(?P<suit_first>{_SUIT})(?P<rank_last>.+)")
_TOKEN = re.compile(r"[^\s,;\[\]]+")
_RUN = re.compile(r"10|[2-9atjqk]|[大小]?王")


class Suited(str):
    """A card written with its suit. It equals its rank, so no rule but the deal need care."""

    suit: str

    def __new__(cls, rank: str, suit: str) -> "Suited":
        card = super().__new__(cls, rank)
        card.suit = suit
        return card

    def __getnewargs__(self) -> tuple[str, str]:  # type: ignore[override]
        return str(self), self.suit


def spelt(card: str) -> str:
    return card + card.suit if isinstance(card, Suited) else card


def is_starter(card: str) -> bool:
    return spelt(card) == "3d"


def _read_unusual(token: str) -> list[str]:
    if found := _SUITED.fullmatch(token):
        rank = _NAMES.get(found["rank"] or found["rank_last"])
        if rank in RANKS:
            return [Suited(str(rank), _SUITS[found["suit"] or found["suit_first"]])]
    # "33K" is three cards, but "at" or "12" is more likely a slip than two cards.
    run = _RUN.findall(token)
    if "".join(run) == token and not (token.isalpha() and "t" in token):
        return [_NAMES[part] for part in run]
    suggestion = {"1": "A", "11": "J", "12": "Q", "13": "K"}.get(token) or closest(token, _NAMES)
    raise Unreadable("bragging.error.card", text=token).suggesting(suggestion)


def read_cards(raw: Raw) -> tuple[str, ...]:
    text = fold(text_of(raw))
    if text in NOTHING:
        return ()
    cards: list[str] = []
    for token in _TOKEN.findall(text):
        if token in _NAMES:
            cards.append(_NAMES[token])
        else:
            cards += _read_unusual(token)
    return tuple(cards)


def read_rank(raw: Raw) -> str:
    cards = read_cards(raw)
    if len(cards) != 1 or cards[0] == JOKER:
        raise Unreadable("bragging.error.rank", text=text_of(raw))
    return str(cards[0])


def write_cards(cards: Iterable[str]) -> str:
    return " ".join(map(spelt, cards)) or "none"


def in_order(cards: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(cards, key=ORDER.__getitem__))


def rank_above(rank: str, steps: int = 1) -> str:
    """The ranks go round: an ace follows a king."""
    return RANKS[(ORDER[rank] + steps) % len(RANKS)]


def deck(decks: int, wilds: Wilds) -> list[str]:
    one = [Suited(rank, suit) for rank in RANKS for suit in "cdhs"]
    return [*one, *([JOKER] * 2 if wilds is Wilds.JOKERS else [])] * decks


def wilds_for(rank: str, wilds: Wilds) -> tuple[str, ...]:
    """The other cards that may stand for this rank."""
    if wilds is Wilds.JOKERS:
        return (JOKER,)
    if wilds is Wilds.COURTS_ANY:
        return tuple(court for court in COURTS if court != rank)
    return COURTS if wilds is Wilds.COURTS and rank not in COURTS else ()
