"""An evening: named players, and the result of each hand that they played."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any

from engines.core.facts import BadNumber, Problem, Unreadable
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.core.parsing.seats import read_players, read_seat
from engines.core.parsing.values import Raw, fold, text_of
from engines.core.scoring.tally import Entry, Seating, Settled, added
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
    """`stake` is the money for one stake, as a decimal. `settled` has each of `entries` worked out."""

    game: Game[Any]
    house: HouseRules
    names: tuple[str, ...]
    first_dealer: int = 1
    stake: str | None = None
    entries: list[Entry] = field(default_factory=list)
    settled: list[Settled] = field(default_factory=list)
    texts: Mapping[str, Raw] = field(default_factory=dict)
    place: Place = field(default=Place(""))

    def seating(self, hands_before: int) -> Seating:
        dealer = self.settled[hands_before - 1].next_dealer if hands_before else self.first_dealer
        return Seating(self.game.id, self.house, len(self.names), dealer)

    @property
    def dealer(self) -> int:
        """Of the next hand."""
        return self.seating(len(self.settled)).dealer

    @property
    def hand_in_play(self) -> int:
        """Its place among the entries. It has one already if money was owed before it ended."""
        if self.entries and self.game.tally.is_open(self.entries[-1]):
            return len(self.entries) - 1
        return len(self.entries)

    @property
    def totals(self) -> list[int]:
        return added(len(self.names), (hand.pay for hand in self.settled))

    def add(self, entry: Entry) -> None:
        with seated(self.names):
            self.settled.append(self.game.tally.settle(self.seating(len(self.entries)), entry))
        self.entries.append(entry)

    def with_hands_from(self, at: int, entries: list[Entry]) -> "Evening":
        """Only those are worked out again, since the deal may now move on differently from there."""
        changed = replace(self, entries=self.entries[:at], settled=self.settled[:at])
        for entry in entries:
            changed.add(entry)
        return changed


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
    try:
        evening.add({key: brief(raw) for key, raw in hand.map.items() if raw != ""})
    except Problem as problem:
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
                _add_hand(evening, Entries(value, start, entries.source, game.tally.keys, game))
    return evening
