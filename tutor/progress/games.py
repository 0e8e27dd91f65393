"""What the store keeps of the learner's games: each hand played, and the mistakes that are to come back."""

import hashlib
import sqlite3
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from tutor.progress.database import ID_BYTES, Database, new_id


class Mistake(NamedTuple):
    """`scenario` is the position as a scenario file's text. It is `mended` once it is answered right in a review."""

    id: str
    game: str
    time: float
    scenario: str
    mended: bool = False


class HandPlayed(NamedTuple):
    id: str
    game: str
    time: float
    won: bool


class Games:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self.now = now
        self.database = database

    def keep_mistake(self, game: str, scenario: str) -> None:
        """A game that is analysed twice leaves each mistake once."""
        digest = hashlib.sha256(scenario.encode()).digest()
        self.merge([Mistake(digest[:ID_BYTES].hex(), game, self.now(), scenario)], [])

    def mend(self, mistake: Mistake) -> None:
        self.merge([mistake._replace(mended=True)], [])

    def keep_hand(self, game: str, won: bool) -> None:
        self.merge([], [HandPlayed(new_id(), game, self.now(), won)])

    def mistakes(self) -> list[Mistake]:
        """The oldest first."""
        query = "SELECT * FROM mistakes WHERE typeof(scenario) = 'text' ORDER BY time"
        return [Mistake(name, game, when, text, bool(mended)) for name, game, when, text, mended in self._rows(query)]

    def hands(self) -> list[HandPlayed]:
        return [HandPlayed(name, game, when, bool(won)) for name, game, when, won in self._rows("SELECT * FROM hands")]

    def _rows(self, query: str) -> list[Any]:
        return self.database.run(lambda connection: connection.execute(query).fetchall())

    def merge(self, mistakes: Iterable[Mistake], hands: Iterable[HandPlayed]) -> None:
        def work(connection: sqlite3.Connection) -> None:
            connection.executemany(
                """INSERT INTO mistakes VALUES (?, ?, ?, ?, ?)
                ON CONFLICT (id) DO UPDATE SET mended = max(mended, excluded.mended)""",
                mistakes,
            )
            connection.executemany("INSERT OR IGNORE INTO hands VALUES (?, ?, ?, ?)", hands)

        self.database.run(work, writing=True)
