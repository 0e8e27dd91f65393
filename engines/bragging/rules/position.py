"""What one seat knows of a game of Bragging."""

from collections import Counter
from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from engines.bragging.rules.cards import JOKER, Suited, read_cards, read_rank, spelt, write_cards
from engines.bragging.rules.house import FEWEST_PLAYERS, MOST_PLAYERS, House, Wilds
from engines.core.facts import Impossible, Unreadable, needs, not_both
from engines.core.judging.fields import Field, flag_field, number_field, seat_field, write_list
from engines.core.judging.history import history_field
from engines.core.parsing.seats import after, read_seat, require_seats
from engines.core.parsing.values import Raw, number, pairs, word, words
from engines.text.words import vocabulary

_MOST_CARDS = 108
_MOST_MOVES = 10**6


class Play(NamedTuple):
    seat: int
    size: int
    cards: tuple[str, ...] | None = None
    held: int | None = None


class Conduct(NamedTuple):
    """`claimed` and `declined` are of this round; the counts after `took` are of the whole game."""

    held: int | None = None
    claimed: int = 0
    declined: bool = False
    # The cards that you know this seat to have picked up.
    took: tuple[str, ...] = ()
    plays: int = 0
    passes: int = 0
    caught: int = 0
    honest: int = 0
    challenges: int = 0
    believed: int = 0


class Position(NamedTuple):
    house: House
    players: int = 4
    seat: int = 1
    hand: tuple[str, ...] | None = None
    rank: str | None = None
    last: Play | None = None
    passes: tuple[int, ...] = ()
    seen: tuple[str, ...] = ()
    challengers: tuple[int, ...] | None = None
    pile: tuple[str, ...] = ()
    opening: bool = False
    pile_size: int | None = None
    history: Mapping[int, Conduct] = {}
    names: tuple[str, ...] = ()

    @property
    def decks(self) -> int:
        return self.house.decks_for(self.players)

    @property
    def most_laid(self) -> int:
        """The most cards that the player whose turn it is may lay."""
        return self.house.most_led(self.players) if self.leading else self.house.most_added(self.players)

    @property
    def all_passed(self) -> bool:
        return len(self.passes) == self.players

    @property
    def leading(self) -> bool:
        return self.all_passed or (self.rank is None and self.last is None)

    @property
    def turn(self) -> int:
        if self.passes:
            return after(self.passes[-1], self.players)
        return after(self.last.seat, self.players) if self.last else self.seat

    def copies(self, card: str) -> int:
        if card == JOKER:
            return 2 * self.decks if self.house.wilds is Wilds.JOKERS else 0
        return 4 * self.decks

    @property
    def deck_size(self) -> int:
        return 52 * self.decks + self.copies(JOKER)

    def need_hand(self) -> tuple[str, ...]:
        if self.hand is None:
            raise needs("hand")
        return self.hand

    def need_last(self) -> Play:
        if self.last is None:
            raise needs("last")
        return self.last

    def need_rank(self) -> str:
        if self.rank is None:
            raise needs("rank")
        return self.rank


def _read_last(raw: Raw) -> Play:
    known = vocabulary("field", ("seat", "count", "cards", "held"))
    parts = {word(name, known, "field"): value for name, value in pairs(raw).items()}
    if "seat" not in parts or not {"count", "cards"} & set(parts):
        raise Unreadable("bragging.error.last")
    cards = read_cards(parts["cards"]) if "cards" in parts else None
    size = number(parts.get("count", str(len(cards or ()))), 1, _MOST_CARDS)
    if cards is not None and size != len(cards):
        raise Impossible("bragging.error.count", count=size, cards=cards)
    held = number(parts["held"], size, _MOST_CARDS) if "held" in parts else None
    return Play(read_seat(parts["seat"], "bragging", MOST_PLAYERS), size, cards, held)


def _write_last(last: Play) -> Raw:
    written: dict[str, Raw] = {"seat": str(last.seat)}
    if last.cards:
        written["cards"] = write_cards(last.cards)
    else:
        written["count"] = str(last.size)
    if last.held:
        written["held"] = str(last.held)
    return written


def _read_seats(raw: Raw) -> tuple[int, ...]:
    return tuple(read_seat(part, "bragging", MOST_PLAYERS) for part in words(raw))


_CONDUCT = (
    number_field("held", 0, _MOST_CARDS),
    number_field("claimed", 0, _MOST_CARDS),
    flag_field("declined"),
    Field("took", "cards", read_cards, write_cards),
    *(number_field(name, 0, _MOST_MOVES) for name in ("plays", "passes", "caught", "honest", "challenges", "believed")),
)
FIELDS = (
    number_field("players", FEWEST_PLAYERS, MOST_PLAYERS),
    seat_field("seat", "bragging", MOST_PLAYERS),
    Field("hand", "cards", read_cards, write_cards),
    Field("rank", "word", read_rank, str),
    Field("last", "mapping", _read_last, _write_last),
    Field("passes", "list", _read_seats, write_list),
    Field("seen", "cards", read_cards, write_cards),
    Field("challengers", "list", _read_seats, write_list),
    Field("pile", "cards", read_cards, write_cards),
    flag_field("opening"),
    number_field("pile-size", 0, _MOST_CARDS),
    history_field("bragging", MOST_PLAYERS, Conduct, _CONDUCT),
)


def require_copies(position: Position, field: str, cards: tuple[str, ...]) -> None:
    are_bare_ranks = JOKER not in cards and Suited not in map(type, cards)
    if are_bare_ranks and max(map(cards.count, cards), default=0) <= 4:
        return
    for card, count in Counter(cards).items():
        if count > position.copies(card):
            if not position.copies(card):
                raise Impossible("bragging.error.no-jokers").at(field)
            raise Impossible("core.too-many", count=count, cards=(card,), most=position.copies(card)).at(field)
    for name, count in Counter(spelt(card) for card in cards if isinstance(card, Suited)).items():
        if count > position.decks:
            raise Impossible("core.too-many", count=count, cards=(name,), most=position.decks).at(field)


def _require_last(position: Position, last: Play) -> None:
    require_seats("last", [last.seat], position.players)
    most_laid = position.house.most_added(position.players)
    if last.size > most_laid:
        raise Impossible("bragging.error.too-many-laid", count=last.size, most=most_laid).at("last")
    elsewhere = position.hand or ()
    if last.seat != position.seat:
        elsewhere += position.seen
    if last.cards:
        require_copies(position, "last", elsewhere + last.cards)
    most_held = position.deck_size - len(elsewhere)
    if (last.held or 0) > most_held:
        raise Impossible("bragging.error.held", held=last.held, most=most_held).at("last")


def settled(position: Position) -> Position:
    players = position.players
    last = position.last
    hand = position.hand or ()
    require_seats("seat", [position.seat], players)
    require_seats("passes", position.passes, players)
    require_seats("challengers", position.challengers or (), players)
    require_seats("history", position.history, players)
    require_copies(position, "hand", hand)
    if position.seen:
        require_copies(position, "seen", hand + position.seen)
    if position.pile:
        require_copies(position, "pile", hand + position.pile)
    if last:
        _require_last(position, last)
    if position.passes and not position.house.passing:
        raise Impossible("bragging.error.no-passing").at("passes")
    for field in ("rank", "last", "passes", "pile"):
        if position.opening and getattr(position, field):
            raise not_both("opening", field).at("opening")
    movers = (last.seat, *position.passes) if last else position.passes
    are_in_turn = all(after(earlier, players) == later for earlier, later in pairwise(movers))
    if len(position.passes) > players or not are_in_turn:
        raise Impossible("bragging.error.passes").at("passes")
    if position.passes and not position.all_passed and position.leading:
        raise needs("rank")
    return position
