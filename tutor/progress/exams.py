"""The result of each exam that the learner has finished."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from tutor.progress.database import Database, new_id
from tutor.progress.memory import DAY, LAST_TIME


class ExamSat(NamedTuple):
    """In a game with no money, `can_count` is of its cards."""

    id: str
    game: str
    time: float
    is_ready: bool
    will_not_foul: bool
    can_count: bool
    plays_soundly: bool


class Exams:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self.now = now
        self.database = database

    def keep(self, game: str, will_not_foul: bool, can_count: bool, plays_soundly: bool) -> None:
        is_ready = will_not_foul and can_count and plays_soundly
        self.merge([ExamSat(new_id(), game, self.now(), is_ready, will_not_foul, can_count, plays_soundly)])

    def all(self) -> list[ExamSat]:
        """The oldest first."""
        query = "SELECT * FROM exams WHERE time BETWEEN 0 AND ? ORDER BY time, rowid"
        rows = self.database.run(lambda connection: connection.execute(query, (LAST_TIME,)).fetchall())
        return [ExamSat(name, game, when, *map(bool, verdicts)) for name, game, when, *verdicts in rows]

    def latest(self, game: str) -> ExamSat | None:
        """One that was sat under a fast clock would be the latest for years, so any other comes before it."""
        sat = [exam for exam in self.all() if exam.game == game]
        believed = [exam for exam in sat if exam.time <= self.now() + DAY] or sat
        return believed[-1] if believed else None

    def merge(self, exams: Iterable[ExamSat]) -> None:
        statement = "INSERT OR IGNORE INTO exams VALUES (?, ?, ?, ?, ?, ?, ?)"
        self.database.run(lambda connection: connection.executemany(statement, exams), writing=True)
