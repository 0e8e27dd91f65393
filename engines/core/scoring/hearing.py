"""Hearing a line that is typed after a hand. Every reading of it is found, so that none is guessed."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engines.core.facts import Problem, Unreadable
from engines.core.parsing.lattice import NAME, PAUSE, STOP, Lattice, each_of, known_words, numbers
from engines.core.parsing.phrases import Phrase, as_phrases
from engines.core.parsing.values import Raw, closest, plain
from engines.core.scoring.account import Account, Senseless, with_subjects_first
from engines.core.scoring.ear import Ear, Reading
from engines.core.scoring.payments import paid
from engines.core.scoring.seat_changes import seat_changes
from engines.core.scoring.seats import known_as
from engines.core.scoring.tally import Entry

# A clause that is not understood may add to any of the others, such as the fan.
_SURE_BY_ITSELF = ("winner", "from", "from-ready", "dealer")
_NOT_COUNTED = (PAUSE, STOP, "subject", "held", "laid", "detail")


class Heard(NamedTuple):
    """With no reading, `certain` is what the clauses that were understood say, and `trouble` is why there is none.

    A reading is an entry as the file has it, but for these. An empty `from` was said to be self-drawn, and a missing
    one was not said. An empty `fans` is "no fan". `swap` is who leaves a seat and who takes it, and `rename` is the
    old name and the new.
    """

    readings: list[Entry]
    certain: Entry
    trouble: Problem | None


def _entry_of(account: Account, stake: str | None) -> dict[str, Raw]:
    entry: dict[str, Raw] = {}
    if account.is_drawn or account.player("winner"):
        entry["winner"] = account.player("winner") or "none"
    if account.is_self_drawn or account.player("source"):
        entry["from"] = account.player("source")
    if account.player("source") and account.source_ready():
        entry["from-ready"] = account.source_ready()
    entry |= {role: account.player(role) for role in ("foul", "bonus", "false-win") if role in account.roles}
    pay = paid(account, stake)
    if pay and (account.is_won or account.is_drawn):
        # It may be what the win paid, or money beside it.
        raise Unreadable("said.pay-apart")
    entry |= {"pay": pay} if pay else {}
    if "dealer" in account.roles and (not entry or account.player("dealer") != account.usual_dealer):
        entry["dealer"] = account.player("dealer")
    return entry


def _distinct(entries: Iterable[Entry]) -> list[Entry]:
    found: list[Entry] = []
    for entry in entries:
        if entry and entry not in found:
            found.append(entry)
    return found


def _pieces(row: tuple[Phrase, ...]) -> int:
    """Names and tiles are not counted, so that it stays an open question which of the two a word is."""
    counted = [phrase for phrase in row if phrase.act not in _NOT_COUNTED or phrase.get("deals")]
    return len(counted) + sum(bool(phrase.get("doubtful")) for phrase in row)


def _plainest(readings: list[Reading]) -> list[Entry]:
    """Words that make one phrase are not taken for two: "concealed kong" is no closed hand and a kong."""
    if any("winner" in reading.entry for reading in readings):
        readings = [reading for reading in readings if "winner" in reading.entry or "from" not in reading.entry]
    if any(reading.names_the_tile for reading in readings):
        readings = [reading for reading in readings if reading.names_the_tile or "hand" not in reading.entry]
    fewest = min((reading.pieces for reading in readings), default=0)
    return _distinct(reading.entry for reading in readings if reading.pieces == fewest)


class Listener:
    """For one table. `stake` is the money for one stake, if it is known."""

    def __init__(
        self, ear: Ear, names: Sequence[str], dealer: str, own_fans: Sequence[str] = (), stake: str | None = None
    ) -> None:
        self.ear = ear
        self.names = names
        self.dealer = dealer
        self.stake = stake
        self.finders = [known_words(), numbers, each_of(NAME, names), *ear.finders(own_fans)]

    def _results(self, line: str) -> tuple[list[Entry], list[Problem]]:
        readings: list[Reading] = []
        problems: list[tuple[int, Problem]] = []
        rows = as_phrases(Lattice(line, self.finders), self.ear.topics)
        for row in [*rows, *filter(None, map(with_subjects_first, rows))]:
            try:
                account = Account.of(row, self.names, self.dealer)
                found = self.ear.readings(account, _entry_of(account, self.stake))
                readings += [reading._replace(pieces=_pieces(row)) for reading in found]
            except Senseless:
                continue
            except Problem as problem:
                problems.append((_pieces(row), problem))
        # The trouble with the reading that is in the fewest pieces is likeliest to be the real one.
        return _plainest(readings), [problem for _, problem in sorted(problems, key=lambda found: found[0])]

    def _trouble(self, line: str, problems: list[Problem]) -> Problem:
        unknown = Lattice(line, self.finders).first_unknown()
        if unknown:
            problem = Unreadable("said.unknown", text=unknown, choices=list(self.names))
            return problem.suggesting(closest(unknown.title(), self.names))
        return problems[0] if problems else Unreadable("said.unclear")

    def _certain(self, line: str) -> Entry:
        """Only the clauses before the first that has an unknown word, since that one may change who is spoken of."""
        understood = []
        for clause in re.split("[,;]", plain(line)):
            if Lattice(clause, self.finders).first_unknown():
                break
            understood.append(clause)
        entries, _ = self._results(",".join(understood))
        first, *others = entries or [{}]
        return {
            key: first[key]
            for key in _SURE_BY_ITSELF
            if key in first and all(other.get(key) == first[key] for other in others)
        }

    def hear(self, line: str) -> Heard:
        # A name alone is the winner's.
        winner = known_as(line.strip(" .!。！"), tuple(self.names))
        if winner:
            return Heard([{"winner": winner}], {}, None)
        try:
            entries, problems = self._results(line)
            # "Ann is out" may be a win, or a change of seats.
            if all(entry.keys() == {"winner"} for entry in entries):
                entries += seat_changes(line, self.names)
            return (
                Heard(entries, {}, None) if entries else Heard([], self._certain(line), self._trouble(line, problems))
            )
        except Problem as problem:
            return Heard([], {}, problem)
