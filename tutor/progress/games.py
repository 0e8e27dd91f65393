"""What the store keeps of the learner's games: each hand played, and the mistakes that are to come back."""

import hashlib
import sqlite3
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from tutor.progress.database import ID_BYTES, Database

# Far more than any hand can lose, and small enough to be squared.
LARGEST_LOSS = 10**30


class Mistake(NamedTuple):
    """`scenario` is the position as a scenario file's text. It is `mended` once it is answered right in a review."""

    id: str
    game: str
    time: float
    scenario: str
    mended: bool = False


class HandPlayed(NamedTuple):
    """`loss` is that of its `decisions` together, in the game's unit. A hand that was not weighed has neither."""

    id: str
    game: str
    time: float
    won: bool
    decisions: int | None = None
    loss: float | None = None


def _id_of(text: str) -> str:
    return hashlib.sha256(text.encode()).digest()[:ID_BYTES].hex()


class Games:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self.now = now
        self.database = database

    def keep_mistake(self, game: str, scenario: str) -> None:
        """A game that is analysed twice leaves each mistake once."""
        self.merge([Mistake(_id_of(scenario), game, self.now(), scenario)], [])

    def mend(self, mistake: Mistake) -> None:
        self.merge([mistake._replace(mended=True)], [])

    def begin_hand(self, game: str, deal: str, moves_made: int, is_taken_up_again: bool) -> None:
        """The moves made so far are someone else's, unless the learner is taking up again a hand that they left."""
        on_conflict = "NOTHING" if is_taken_up_again else "UPDATE SET own_from = max(own_from, excluded.own_from)"
        statement = f"INSERT INTO begun VALUES (?, ?, ?) ON CONFLICT (id) DO {on_conflict}"
        row = (_id_of(deal), game, moves_made)
        self.database.run(lambda connection: connection.execute(statement, row), writing=True)

    def keep_hand(self, game: str, deal: str, won: bool) -> int | None:
        """A deal counts once. The first time, this returns the number of moves that were made before the learner's."""
        hand = HandPlayed(_id_of(deal), game, self.now(), won)

        def work(connection: sqlite3.Connection) -> int | None:
            query = "SELECT own_from FROM begun WHERE id = ? AND typeof(own_from) = 'integer'"
            begun = connection.execute(query, (hand.id,)).fetchone()
            connection.execute("DELETE FROM begun WHERE id = ?", (hand.id,))
            is_new = connection.execute("INSERT OR IGNORE INTO hands VALUES (?, ?, ?, ?, ?, ?)", hand).rowcount
            return int(begun[0]) if begun and is_new else None

        return self.database.run(work, writing=True)

    def keep_loss(self, deal: str, decisions: int, loss: float) -> None:
        statement = "UPDATE hands SET decisions = ?, loss = ? WHERE id = ?"
        row = (decisions, loss, _id_of(deal))
        self.database.run(lambda connection: connection.execute(statement, row), writing=True)

    def mistakes(self) -> list[Mistake]:
        """The oldest first."""
        query = "SELECT * FROM mistakes WHERE typeof(scenario) = 'text' ORDER BY time"
        return [Mistake(name, game, when, text, bool(mended)) for name, game, when, text, mended in self._rows(query)]

    def hands(self) -> list[HandPlayed]:
        """The oldest first. One whose figures are damaged is as if it had not been weighed."""
        hands = []
        for name, game, when, won, decisions, loss in self._rows("SELECT * FROM hands ORDER BY time, rowid"):
            is_weighed = isinstance(decisions, int) and isinstance(loss, float) and 0 <= loss <= LARGEST_LOSS
            figures = (decisions, loss) if is_weighed and decisions >= 0 else ()
            hands.append(HandPlayed(name, game, when, bool(won), *figures))
        return hands

    def _rows(self, query: str) -> list[Any]:
        return self.database.run(lambda connection: connection.execute(query).fetchall())

    def merge(self, mistakes: Iterable[Mistake], hands: Iterable[HandPlayed]) -> None:
        def work(connection: sqlite3.Connection) -> None:
            connection.executemany(
                """INSERT INTO mistakes VALUES (?, ?, ?, ?, ?)
                ON CONFLICT (id) DO UPDATE SET mended = max(mended, excluded.mended)""",
                mistakes,
            )
            connection.executemany(
                """INSERT INTO hands VALUES (?, ?, ?, ?, ?, ?)
                ON CONFLICT (id) DO UPDATE SET decisions = excluded.decisions, loss = excluded.loss
                WHERE decisions IS NULL""",
                hands,
            )

        self.database.run(work, writing=True)
