"""Keeping the score of real hands. An entry is a hand as an evening's file has it, and seats go by their names."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeAlias

from engines.core.facts import Fact, Impossible, Problem, Unreadable, fact
from engines.core.judging.house import HouseRules
from engines.core.parsing.seats import read_seat
from engines.core.parsing.values import NOTHING, Raw, closest, fold, number, pairs, text_of

Entry: TypeAlias = Mapping[str, Raw]
_MOST_STAKES = 10**9


class Seating(NamedTuple):
    game: str
    house: HouseRules
    players: int
    dealer: int

    def seat(self, entry: Entry, key: str) -> int | None:
        """None where the entry names nobody."""
        try:
            is_nobody = fold(text_of(entry.get(key, ""))) in NOTHING
            return None if is_nobody else read_seat(entry[key], self.game, self.players)
        except Problem as problem:
            raise problem.at(key) from None

    def each_pays(self, seat: int, stakes: int) -> list[int]:
        return [stakes * (self.players - 1) if other == seat else -stakes for other in range(1, self.players + 1)]


class Settled(NamedTuple):
    """`pay` is by seat, and `working` says how it comes about."""

    pay: list[int]
    working: tuple[Fact, ...]
    next_dealer: int


def added(players: int, payments: Iterable[list[int]]) -> list[int]:
    return list(map(sum, zip([0] * players, *payments, strict=True)))


class Tally:
    """As it stands, it only counts wins."""

    keys: tuple[str, ...] = ("winner", "note")
    # Those of `keys` that are paid for however the hand ends.
    side_keys: tuple[str, ...] = ()
    is_for_stakes = False

    def settle(self, seating: Seating, entry: Entry) -> Settled:
        for key in entry:
            if key not in self.keys:
                problem = Unreadable("file.unknown-key", text=key, choices=", ".join(self.keys))
                raise problem.suggesting(closest(key, self.keys)).at(key)
        if self.is_open(entry) and not entry.keys() - {"note"}:
            raise Unreadable("file.missing-key", key="winner")
        return self._settle(seating, entry)

    def _settle(self, seating: Seating, entry: Entry) -> Settled:
        winner = seating.seat(entry, "winner")
        wins = [int(seat == winner) for seat in range(1, seating.players + 1)]
        return Settled(wins, (outcome(winner),), seating.dealer)

    def is_open(self, entry: Entry) -> bool:
        """Has the hand yet to end? Some money is owed before it does."""
        return not entry.keys() & {"winner", "pay", "foul"}

    def with_rest(self, entry: Entry, name: str | None, rest: str) -> Entry:
        """The entry, with what is left of a typed line once its names and known words are taken out."""
        raise Unreadable("core.score.not-understood", text=rest)

    def joined(self, earlier: Entry, later: Entry) -> Entry:
        return {**earlier, **later}

    def lacking(self, seating: Seating, entry: Entry) -> str | None:
        """The key of something that is not yet known of a hand just typed, and that would change the money."""
        return None


def outcome(winner: int | None) -> Fact:
    return fact("core.table.wins", seat=winner) if winner else fact("core.table.drawn")


def paid_by_hand(seating: Seating, entry: Entry) -> list[int]:
    pay = [0] * seating.players
    try:
        for name, stakes in pairs(entry.get("pay", {})).items():
            pay[read_seat(name, seating.game, seating.players) - 1] += number(stakes, -_MOST_STAKES, _MOST_STAKES)
        if sum(pay):
            raise Impossible("core.score.unbalanced", total=sum(pay))
    except Problem as problem:
        problem.field = "pay"
        raise
    return pay
