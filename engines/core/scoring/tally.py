"""Keeping the score of real hands. An entry is a hand as an evening's file has it, and seats go by their names."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeAlias

from engines.core.facts import Fact, Impossible, Problem, Unreadable, fact
from engines.core.judging.house import HouseRules
from engines.core.parsing.seats import read_seat
from engines.core.parsing.values import NOTHING, Raw, closest, fold, number, pairs, text_of
from engines.core.scoring.ear import Ear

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
    winner: int | None = None
    discarder: int | None = None


def without(entry: Entry, *keys: str) -> dict[str, Raw]:
    return {key: value for key, value in entry.items() if key not in keys}


def added(players: int, payments: Iterable[list[int]]) -> list[int]:
    return list(map(sum, zip([0] * players, *payments, strict=True)))


class Tally:
    """As it stands, it only counts wins."""

    keys: tuple[str, ...] = ("winner", "note")
    # Those of `keys` that are paid for however the hand ends.
    side_keys: tuple[str, ...] = ()
    is_for_stakes = False
    ear = Ear()
    # The kongs that can be entered without naming their tiles.
    kong_kinds: tuple[str, ...] = ()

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
        return Settled(wins, (outcome(winner),), seating.dealer, winner)

    def is_open(self, entry: Entry) -> bool:
        """Has the hand yet to end? Some money is owed before it does."""
        return not entry.keys() & {"winner", "pay", "foul", "false-win"}

    def joined(self, earlier: Entry, later: Entry) -> Entry:
        return {**earlier, **later}

    def lacking(self, seating: Seating, entry: Entry) -> str | None:
        """The key of something that is not yet known of a hand just typed, and that would change the money."""
        return None

    def doubt(self, seating: Seating, entry: Entry) -> Fact | None:
        """Why the fan of a hand just typed cannot be as it was said."""
        return None

    def with_total(self, seating: Seating, entry: Entry, total: int) -> Entry:
        """With this many fan, and without any names of fans that say otherwise."""
        return {**entry, "fan": str(total)}

    def with_fans(self, seating: Seating, entry: Entry, fans: list[str]) -> Entry:
        """With these as all its fans, beside those of the way in which it was won."""
        return {**entry, "fans": list(fans)}

    def fans_on_offer(self, seating: Seating, entry: Entry) -> dict[str, Fact]:
        """By its id, each fan that this way of winning leaves open, with its worth."""
        return {}

    def own_fans(self, house: HouseRules) -> tuple[str, ...]:
        return ()

    def as_stored(self, seating: Seating, entry: Entry) -> Entry:
        """A hand just typed, without what its file takes for granted."""
        return {key: value for key, value in entry.items() if value != ""}

    def retold(self, seating: Seating, entry: Entry) -> list[Fact]:
        """What a reading says with the keys that only this game has. It may be incomplete."""
        return []

    def kongs_apart(self, seating: Seating, entry: Entry) -> list[tuple[Fact, Entry]]:
        """Each kong that an entry lists, with the entry as it would be without it."""
        return []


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


def false_win(seating: Seating, entry: Entry) -> list[Fact]:
    """It ends the hand with no winner, and costs what `pay` says."""
    seat = seating.seat(entry, "false-win")
    if seat is None:
        return []
    for other in ("winner", "foul"):
        if seating.seat(entry, other):
            raise Impossible("evening.false-win-and-more").at("false-win")
    if "pay" not in entry:
        raise Unreadable("file.missing-key", key="pay").at("false-win")
    if paid_by_hand(seating, entry)[seat - 1] > 0:
        raise Impossible("evening.false-win-gains", seat=seat).at("pay")
    return [fact("evening.false-win", seat=seat)]
