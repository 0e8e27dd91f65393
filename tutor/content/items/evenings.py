"""An evening: named players, and the result of each hand that they played."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any

from engines.core.facts import BadNumber, Impossible, Problem, Unreadable
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.core.parsing.seats import read_players, read_seat
from engines.core.parsing.values import Raw, fold, slug, text_of
from engines.core.scoring.seats import SEAT_KEYS, Seats, is_between_hands
from engines.core.scoring.tally import Entry, Seating, Settled, without
from engines.text.catalogue import complaint
from engines.text.names import seated
from tutor.content.faults import Place
from tutor.content.items.houses import Context
from tutor.content.limits import brief
from tutor.content.syntax.documents import Seq
from tutor.content.syntax.entries import Entries

TEXT_KEYS = ("title", "note", "author")
KEYS = ("game", *TEXT_KEYS, "evening", "dealer", "stake", "house", "hands", "format")
_AMOUNT = r"[0-9]{1,9}(\.[0-9]{1,6})?|\.[0-9]{1,6}"


@dataclass
class Evening:
    """`names` are those who began it. `stake` is the money for one stake, as a decimal.

    For each of `entries`, `seats` has who sat where, and `settled` has it worked out by those seats.
    """

    game: Game[Any]
    house: HouseRules
    names: tuple[str, ...]
    first_dealer: int = 1
    stake: str | None = None
    entries: list[Entry] = field(default_factory=list)
    settled: list[Settled] = field(default_factory=list)
    seats: list[Seats] = field(default_factory=list)
    texts: Mapping[str, Raw] = field(default_factory=dict)
    place: Place = field(default=Place(""))

    def seats_at(self, at: int) -> Seats:
        """As they were for that entry, or as they are after the last."""
        if at < len(self.seats):
            return self.seats[at]
        if not self.seats:
            return Seats(self.names, self.first_dealer)
        return Seats(self.seats[-1].names, self.settled[-1].next_dealer)

    def seating(self, at: int) -> Seating:
        return self._seating(self.seats_at(at))

    def _seating(self, seats: Seats) -> Seating:
        return Seating(self.game.id, self.house, len(seats.names), seats.dealer)

    @property
    def seats_now(self) -> Seats:
        return self.seats_at(len(self.entries))

    @property
    def everyone(self) -> tuple[str, ...]:
        """In the order in which they first sat down."""
        return tuple(dict.fromkeys([*self.names, *(name for seats in self.seats for name in seats.names)]))

    @property
    def hand_in_play(self) -> int:
        """Its place among the entries. It has one already if money was owed before it ended."""
        for at in reversed(range(len(self.entries))):
            entry = self.entries[at]
            if entry.keys() - {"note"} != {"pay"}:
                return at if self.is_unfinished(at) else len(self.entries)
        return len(self.entries)

    def is_unfinished(self, at: int) -> bool:
        return self.game.tally.is_open(self.entries[at]) and not is_between_hands(self.entries[at])

    @property
    def numbers(self) -> list[str]:
        """Of each entry, and then of a new hand. What comes between hands 2 and 3 is 2.1, 2.2 and so on."""
        found = []
        hands = 0
        since = 0
        for entry in self.entries:
            since = since + 1 if is_between_hands(entry) else 0
            hands += not since
            found.append(f"{hands}.{since}" if since else str(hands))
        return [*found, str(hands + 1)]

    @property
    def hand_count(self) -> int:
        return sum(not is_between_hands(entry) for entry in self.entries)

    def paid(self, at: int) -> dict[str, int]:
        return dict(zip(self.seats[at].names, self.settled[at].pay, strict=True))

    @property
    def totals(self) -> list[int]:
        """In the order of `everyone`."""
        totals = dict.fromkeys(self.everyone, 0)
        for at in range(len(self.entries)):
            for name, stakes in self.paid(at).items():
                totals[name] += stakes
        return list(totals.values())

    def is_scored_like(self, other: "Evening") -> bool:
        mine = (self.names, self.stake, self.seats_now, self.seats, self.settled)
        return mine == (other.names, other.stake, other.seats_now, other.seats, other.settled)

    def names_for(self, entry: Entry) -> tuple[str, ...]:
        """Who would be seated for this entry, if it came next."""
        try:
            return self._reseated(entry).names
        except Problem:
            return self.seats_now.names

    def _reseated(self, entry: Entry) -> Seats:
        if "seats" not in entry:
            return self.seats_now
        try:
            names = read_names(self.game, entry["seats"])
        except Problem as problem:
            raise problem.at("seats") from None
        spellings = {slug(name): name for name in self.everyone}
        return self.seats_now.taken_by(tuple(spellings.get(slug(name), name) for name in names))

    def add(self, entry: Entry) -> None:
        seats = self._reseated(entry)
        played = without(entry, *SEAT_KEYS)
        with seated(seats.names):
            seats = seats._replace(dealer=self._seating(seats).seat(entry, "dealer") or seats.dealer)
            if is_between_hands(entry) and "pay" not in entry:
                settled = Settled([0] * len(seats.names), (), seats.dealer)
            else:
                settled = self.game.tally.settle(self._seating(seats), played)
        self.entries.append(entry)
        self.seats.append(seats)
        self.settled.append(settled)

    def with_hands_from(self, at: int, entries: list[Entry], kept_from: int | None = None) -> "Evening":
        """The entries from `kept_from` on follow the new ones, and are worked out again as the deal now moves."""
        changed = replace(self, entries=self.entries[:at], seats=self.seats[:at], settled=self.settled[:at])
        for entry in entries:
            changed.add(entry)
        for later in range(len(self.entries) if kept_from is None else kept_from, len(self.entries)):
            try:
                changed.add(self.entries[later])
            except Problem as problem:
                with seated(changed.names_for(self.entries[later])):
                    why = complaint(problem, self.game)
                raise Impossible("evening.later-hand", number=self.numbers[later], why=why) from None
        return changed


def hand_keys(game: Game[Any]) -> tuple[str, ...]:
    return (*game.tally.keys, *SEAT_KEYS)


def read_names(game: Game[Any], raw: Raw) -> tuple[str, ...]:
    """Elsewhere a number of players will do, but an evening's must be named."""
    try:
        _, names = read_players(raw, game.players[0], game.players[-1])
    except BadNumber:
        names = ()
    if not names:
        raise Unreadable("file.evening.names")
    return names


def read_stake(raw: Raw) -> str:
    text = fold(text_of(raw))
    if not re.fullmatch(_AMOUNT, text) or Decimal(text) == 0:
        raise Unreadable("file.evening.stake", text=text)
    return text


def is_same_money(one: str, other: str | None) -> bool:
    return other is not None and Decimal(one) == Decimal(other)


def _as_list(raw: Any) -> Seq:
    if not isinstance(raw, Seq):
        raise Unreadable("file.evening.hands")
    return raw


def _add_hand(evening: Evening, hand: Entries) -> None:
    entry: Entry = {}
    try:
        entry = {key: brief(raw) for key, raw in hand.map.items() if raw != ""}
        evening.add(entry)
    except Problem as problem:
        with seated(evening.names_for(entry)):
            raise hand.fault(problem.field or "", problem) from None


def read_evening(entries: Entries, outer: Context) -> Evening:
    game = entries.read_game()
    names = entries.read("evening", lambda raw: read_names(game, brief(raw)))
    texts = {key: entries.map[key] for key in TEXT_KEYS if entries.prose(key)}
    evening = Evening(game, entries.context(outer).house(game), names, texts=texts, place=entries.place)
    with seated(names):
        evening.first_dealer = entries.optional("dealer", lambda raw: read_seat(raw, game.id, len(names))) or 1
        evening.stake = entries.optional("stake", read_stake)
        hands = entries.optional("hands", _as_list)
        if hands:
            for value, start in zip(hands, hands.starts, strict=True):
                _add_hand(evening, Entries(value, start, entries.source, hand_keys(game), game))
    return evening
