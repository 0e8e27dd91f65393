"""What one seat knows of a hand of Sichuan long cards."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from engines.core.facts import Impossible, not_both
from engines.core.judging.claims import claims_field
from engines.core.judging.fields import Field, flag_field, number_field, seat_field, write_list
from engines.core.judging.history import history_field
from engines.core.judging.piles import lacking
from engines.core.parsing.seats import require_seats
from engines.core.parsing.values import Raw, plain, text_of
from engines.sichuan.rules.cards import (
    BARE,
    COPIES,
    DECK,
    KINDS_OF,
    POINTS,
    SEVEN_KINDS,
    THREE,
    WILDS,
    in_quartet,
    read_card,
    read_cards,
)
from engines.sichuan.rules.house import House
from engines.sichuan.rules.terms import Verb

MOST_PLAYERS = 7
FULL_HAND = 16
VERBS = tuple(Verb)


class Conduct(NamedTuple):
    held: int | None = None
    passed: tuple[str, ...] = ()
    discarded: tuple[str, ...] = ()


class Position(NamedTuple):
    house: House
    hand: tuple[str, ...] | None = None
    checked: tuple[str, ...] = ()
    sets: tuple[tuple[str, ...], ...] = ()
    offered: str | None = None
    stolen: str | None = None
    passed: tuple[str, ...] = ()
    unchecked: bool | None = None
    opening: bool = False
    small: bool = False
    players: int = 4
    source: int | None = None
    flipped: bool = False
    claims: dict[int, str] | None = None
    cut: str | None = None
    discarded: tuple[str, ...] = ()
    short: bool = False
    seat: int = 1
    shown: tuple[str, ...] = ()
    stock: int | None = None
    history: Mapping[int, Conduct] = {}
    names: tuple[str, ...] = ()

    @property
    def held(self) -> tuple[str, ...]:
        return (self.hand or ()) + self.checked

    @property
    def gone_by(self) -> tuple[str, ...]:
        """The cards that count as having passed you."""
        return self.passed + self.discarded if self.house.own_discards else self.passed

    @property
    def arriving(self) -> tuple[str, ...]:
        card = self.offered or self.stolen
        return (card,) if card else ()

    @property
    def in_play(self) -> tuple[str, ...]:
        """Every card of yours, and the one before you."""
        return self.held + self.arriving + tuple(card for laid in self.sets for card in laid)

    @property
    def placed(self) -> tuple[str, ...]:
        """Every card that you have seen. Those that went by may be listed in `shown` too."""
        gone = self.passed + self.discarded
        return self.in_play + gone + lacking(gone, self.shown)


def is_set(cards: tuple[str, ...]) -> bool:
    """Are these a set, or could they be, for some choice of kinds for their bare points?"""
    if len(cards) in (3, 4) and all(map(in_quartet, cards)):
        return cards.count(THREE) == 2
    named = [card for card in cards if card not in BARE]
    if len(cards) not in (3, 4) or len({POINTS[card] for card in cards}) > 1:
        return False
    kinds = set(named)
    are_different_sevens = len(cards) == 3 and kinds <= set(SEVEN_KINDS) and len(kinds) == len(named)
    return len(kinds) <= 1 or are_different_sevens


def read_sets(raw: Raw) -> tuple[tuple[str, ...], ...]:
    parts = raw if isinstance(raw, list) else re.split(r"[,;/|]", plain(text_of(raw)))
    groups = [cards for cards in map(read_cards, parts) if cards]
    if all(len(group) == 1 for group in groups):
        groups = [tuple(card for group in groups for card in group)] if groups else []
    for group in groups:
        if not is_set(group):
            raise Impossible("sichuan.error.not-a-set", cards=group)
    return tuple(groups)


_PASSED = Field("passed", "cards", read_cards, write_list)
_DISCARDED = Field("discarded", "cards", read_cards, write_list)
FIELDS = (
    Field("hand", "cards", read_cards, write_list),
    Field("checked", "cards", read_cards, write_list),
    Field("sets", "list", read_sets, lambda sets: [write_list(laid) for laid in sets]),
    Field("offered", "word", read_card, str),
    Field("stolen", "word", read_card, str),
    _PASSED,
    _DISCARDED,
    flag_field("unchecked"),
    flag_field("opening"),
    flag_field("small"),
    flag_field("short"),
    number_field("players", 2, MOST_PLAYERS),
    seat_field("from", "sichuan", MOST_PLAYERS),
    flag_field("flipped"),
    claims_field("sichuan", (Verb.EAT, Verb.PUNG, Verb.KONG, Verb.SWALLOW, Verb.WIN, Verb.PASS), MOST_PLAYERS),
    Field("cut", "word", read_card, str),
    seat_field("seat", "sichuan", MOST_PLAYERS),
    Field("shown", "cards", read_cards, write_list),
    number_field("stock", 0, len(DECK)),
    history_field("sichuan", MOST_PLAYERS, Conduct, (number_field("held", 0, FULL_HAND), _PASSED, _DISCARDED)),
)
_MOST_OF_POINTS = {points: sum(COPIES[kind] for kind in kinds) for points, kinds in KINDS_OF.items()}


def require_copies(position: Position) -> None:
    cards = position.placed
    counts = Counter(cards)
    for card, count in counts.items():
        most = COPIES.get(card)
        if card == "wild":
            count = sum(counts[wild] for wild in WILDS)
            most = 2
        elif card in BARE:
            count = sum(POINTS[other] == BARE[card] for other in cards)
            most = _MOST_OF_POINTS[BARE[card]]
        if most and count > most:
            raise Impossible("core.too-many", count=count, cards=(card,), most=most).at(_field_with(position, card))


def _field_with(position: Position, card: str) -> str:
    places = {
        "passed": position.passed,
        "discarded": position.discarded,
        "shown": position.shown,
        "offered": (position.offered,),
        "stolen": (position.stolen,),
    }
    return next((field for field, cards in places.items() if card in cards), "hand")


def settled(position: Position) -> Position:
    require_copies(position)
    if position.offered and position.stolen:
        raise not_both("offered", "stolen").at("stolen")
    if position.offered and position.opening:
        raise not_both("offered", "opening").at("opening")
    if position.small and position.checked:
        raise not_both("small", "checked").at("checked")
    count = len(position.held + position.arriving)
    if count > FULL_HAND:
        raise Impossible("sichuan.error.too-long", count=count).at("hand")
    require_seats("seat", [position.seat], position.players)
    require_seats("history", position.history, position.players)
    require_seats("from", [position.source], position.players)
    require_seats("claims", position.claims or (), position.players)
    return position
