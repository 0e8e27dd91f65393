"""Playing cards and their notation. Only a card's rank matters, once the first leader is found."""

import re
from collections.abc import Iterable

from engines.bragging.rules.house import Wilds
from engines.core.facts import Unreadable
from engines.core.parsing.counts import counted
from engines.core.parsing.values import NOTHING, Raw, closest, fold, text_of
from engines.core.verdict import UNKNOWN
from engines.text.catalogue import captions
from engines.text.words import vocabulary

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
COURTS = ("J", "Q", "K")
JOKER = "joker"
ORDER = {card: place for place, card in enumerate((*RANKS, JOKER, UNKNOWN))}

_PLURALS = {name: card for name, card in vocabulary("bragging.cards").items() if name != card.lower()}
_NAMES = vocabulary("bragging.card", (*RANKS, JOKER)) | _PLURALS
_NAMES |= captions("bragging")
_SUITS = vocabulary("bragging.suit")
_SUIT = "|".join(_SUITS)
_SUITED = re.compile(f"(?P<rank>.+?)(?P<suit>{_SUIT})|(?P<suit_first>{_SUIT})(?P<rank_last>.+)")
_TOKEN = re.compile(r"[^\s,;\[\]]+")
_UNSPACED_NAMES = sorted((name for name in _NAMES if not name.isascii()), key=len, reverse=True)
_RUN = re.compile("|".join(["10|[2-9atjqk]", *_UNSPACED_NAMES]))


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
    found = _SUITED.fullmatch(token)
    if found:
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
    return () if text in NOTHING else tuple(counted(text.rstrip(".!"), _cards_in))


def _rank_in_the_plural(token: str) -> str | None:
    found = re.fullmatch("(10|[2-9jqk])'?s", token)
    return found[1].upper() if found else None


def _cards_in(text: str) -> list[str]:
    cards: list[str] = []
    previous = ""
    for token in _TOKEN.findall(text):
        several_of = _PLURALS.get(token) or (_rank_in_the_plural(token) if previous.isalpha() else None)
        count = vocabulary("number").get(previous) if several_of else None
        if several_of and count and cards[-1] == count:
            # "two kings" are not a 2 and a king, nor "two 8s" a 2 and the 8 of spades.
            cards[-1:] = [several_of] * int(count)
        elif token in _NAMES:
            cards.append(_NAMES[token])
        else:
            cards += _read_unusual(token)
        previous = token
    return cards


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
    one: list[str] = [Suited(rank, suit) for rank in RANKS for suit in "cdhs"]
    if wilds is Wilds.JOKERS:
        one += [JOKER, JOKER]
    return one * decks


def wilds_for(rank: str, wilds: Wilds) -> tuple[str, ...]:
    """The other cards that may stand for this rank."""
    if wilds is Wilds.JOKERS:
        return (JOKER,)
    if wilds is Wilds.COURTS_ANY:
        return tuple(court for court in COURTS if court != rank)
    return COURTS if wilds is Wilds.COURTS and rank not in COURTS else ()
