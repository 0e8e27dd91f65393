"""Who sits where during an evening, and who deals."""

import re
from typing import NamedTuple

from engines.core.facts import Impossible, Unreadable
from engines.core.parsing.seats import read_players, round_from
from engines.core.parsing.values import NOTHING, Raw, fold, pairs, plain, slug, text_of
from engines.core.scoring.tally import Entry

# The keys of an entry that take effect before its hand is played.
SEAT_KEYS = ("seats", "dealer")
_NAMING_ONE = ("winner", "from", "dealer", "foul", "bonus", "false-win")
_BY_NAME = ("pay", "kongs")
_NAME = r"[^\W\d][^:=?,;\[\]]{0,39}"


class Seats(NamedTuple):
    names: tuple[str, ...]
    dealer: int

    @property
    def dealers_name(self) -> str:
        return self.names[self.dealer - 1]

    def taken_by(self, names: tuple[str, ...]) -> "Seats":
        """The deal stays with its player. If they have left, it goes to whoever has their seat, or else moves on."""
        if self.dealers_name not in names and len(names) == len(self.names):
            return Seats(names, self.dealer)
        in_turn = [self.names[seat - 1] for seat in round_from(self.dealer, len(self.names))]
        dealer = next((name for name in in_turn if name in names), names[0])
        return Seats(names, names.index(dealer) + 1)

    def after_swap(self, leaving: str, coming: str) -> tuple[str, ...]:
        """Two who are both seated change places. With nobody leaving, or nobody coming, the table grows or shrinks."""
        if leaving == coming:
            raise Impossible("evening.same-player", text=leaving)
        if leaving and leaving not in self.names:
            raise Unreadable("core.unknown.player", text=leaving, choices=self.names)
        if not leaving:
            return (*self.names, coming)
        swapped = [{leaving: coming, coming: leaving}.get(name, name) for name in self.names]
        return tuple(filter(None, swapped))


def known_as(text: str, names: tuple[str, ...]) -> str | None:
    """The name that this spells, in any case and with or without its spaces."""
    alike = [name for name in names if slug(name).replace("-", "") == slug(text).replace("-", "")]
    exact = [name for name in alike if slug(name) == slug(text)]
    return next(iter(exact or alike), None)


def read_new_name(text: str) -> str:
    """A word for nobody would turn its owner's wins into draws."""
    name = plain(text).strip()
    if not re.fullmatch(_NAME, name) or not name.isprintable() or fold(name) in NOTHING:
        raise Unreadable("evening.bad-name", text=text)
    return name


def is_between_hands(entry: Entry) -> bool:
    """A change of seats or of dealer, or money that changes hands, is no hand of its own."""
    said = entry.keys() - {"note"}
    return bool(said) and said <= {*SEAT_KEYS, "pay"}


def renamed(entry: Entry, old: str, new: str, everyone: tuple[str, ...]) -> Entry:
    """A note is left as it was written."""

    def name(text: str) -> str:
        return new if known_as(text, everyone) == old else text

    changed: dict[str, Raw] = dict(entry)
    for key, value in entry.items():
        if key in _NAMING_ONE and name(text_of(value)) != text_of(value):
            changed[key] = new
        elif key in _BY_NAME and any(name(who) != who for who in pairs(value)):
            changed[key] = {name(who): what for who, what in pairs(value).items()}
        elif key == "seats":
            _, seated = read_players(value, 2, len(everyone))
            changed[key] = list(map(name, seated)) if any(name(who) != who for who in seated) else value
    return changed
