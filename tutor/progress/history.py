"""Every game that the learner has played, each as a numbered file of records."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from tutor.content.faults import Fault
from tutor.content.items.records import Record
from tutor.content.saving import disk, seals
from tutor.content.saving.games import GameFile, MatchSoFar, is_unfinished, records_in
from tutor.progress.home import home

_FOLDER = "games"
_NAME = re.compile(r"([1-9][0-9]*)\.yaml")
# Before there was a history, one game was kept, under this name. It is game 0.
_GAME_ZERO = "last-game.yaml"


class PastGame(NamedTuple):
    """`time` is that of its latest move."""

    number: int
    time: float
    hands: list[Record]
    is_exam: bool

    @property
    def file(self) -> str:
        return file_of(self.number)

    @property
    def can_go_on(self) -> bool:
        return not self.is_exam and is_unfinished(self.hands)


def file_of(number: int) -> str:
    return home(_FOLDER, f"{number}.yaml") if number else home(_GAME_ZERO)


def _numbers() -> list[int]:
    numbers = [0] if os.path.isfile(file_of(0)) else []
    with suppress(OSError):
        names = map(_NAME.fullmatch, os.listdir(home(_FOLDER)))
        numbers += [int(name[1]) for name in names if name]
    return numbers


def _files() -> list[tuple[int, os.stat_result]]:
    """Each game's number and its file's status, the latest first."""
    statuses = {}
    for number in _numbers():
        with suppress(OSError):
            statuses[number] = os.stat(file_of(number))
    latest_first = sorted(statuses, key=lambda number: (statuses[number].st_mtime_ns, number), reverse=True)
    return [(number, statuses[number]) for number in latest_first]


def past_games() -> Iterator[PastGame | Fault]:
    """The latest first. Each is read only when it is reached."""
    for number, status in _files():
        try:
            hands = records_in(file_of(number))
            is_exam = seals.EXAM_HANDS.is_on(disk.contents(file_of(number)) or b"")
        except Fault as fault:
            yield fault
        else:
            if hands:
                yield PastGame(number, status.st_mtime, hands, is_exam)


class HistoryEntry:
    """One game's place in the history. It takes a number when it is first saved."""

    def __init__(self, seal: seals.Seal = seals.GAME) -> None:
        self.seal = seal
        self.number: int | None = None
        self._file: GameFile | None = None

    def go_on_with(self, number: int, match: MatchSoFar) -> None:
        """A file that someone has edited is left as it is, and the game goes on under a new number."""
        file = GameFile(file_of(number), disk.contents(file_of(number)), self.seal)
        if file.holds_only(match):
            self.number = number
            self._file = file

    def go_on_with_the_same(self, data: bytes, match: MatchSoFar) -> None:
        """A game that is resumed from a file of its own may be in the history already."""
        for number, status in _files():
            if status.st_size == len(data) and disk.contents(file_of(number)) == data:
                self.go_on_with(number, match)
                return

    def save(self, match: MatchSoFar) -> None:
        """If another tutor has gone on with the same game, the two part here, and both are kept."""
        while True:
            if self._file is None:
                disk.make_folder(home(_FOLDER))
                self.number = max(_numbers(), default=0) + 1
                self._file = GameFile(file_of(self.number), None, self.seal)
            try:
                self._file.save(match)
            except disk.Changed:
                self._file = None
            else:
                return
