"""What a learner has answered, how well each rule is known, and the place in each lesson."""

import json
import os
import sqlite3
import time
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from engines.core.facts import Fact
from tutor.progress.database import Database
from tutor.progress.home import home
from tutor.progress.memory import Grade, Memory, reviewed

FILE = "progress.sqlite3"
REVIEW = "review"


class Answer(NamedTuple):
    """`house` is the house rules that it was asked under, as JSON. Answers from format 1 have none."""

    id: str
    time: float
    rule: str
    grade: int
    source: str
    house: str | None = None


class Bookmark(NamedTuple):
    """The place in a lesson. `missed` are steps still to come back; `seed` keeps its drills the same on return."""

    lesson: str
    game: str
    step: int = 0
    missed: tuple[int, ...] = ()
    seed: int = 0
    finished: bool = False
    time: float = 0.0


def _put_bookmark(connection: sqlite3.Connection, mark: Bookmark) -> None:
    connection.execute(
        """INSERT INTO lessons VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET step = excluded.step,
        missed = excluded.missed, seed = excluded.seed,
        finished = max(finished, excluded.finished), time = excluded.time""",
        (*mark[:3], json.dumps(mark.missed), *mark[4:]),
    )


def _bookmarks(connection: sqlite3.Connection) -> dict[str, Bookmark]:
    rows = connection.execute("SELECT id, game, step, missed, seed, finished, time FROM lessons ORDER BY time")
    return {
        name: Bookmark(name, game, step, tuple(json.loads(missed)), seed, bool(finished), when)
        for name, game, step, missed, seed, finished, when in rows
    }


def _put_memory(connection: sqlite3.Connection, memory: Memory) -> None:
    connection.execute("INSERT OR REPLACE INTO memories VALUES (?, ?, ?, ?, ?, ?)", memory)


def _answers(connection: sqlite3.Connection) -> list[Answer]:
    return [Answer(*row) for row in connection.execute("SELECT * FROM answers ORDER BY time, id")]


def _after(memory: Memory, answer: Answer) -> Memory:
    memory = reviewed(memory, Grade(answer.grade), answer.time)
    if answer.grade == Grade.WRONG:
        return memory._replace(missed_under=answer.house)
    return memory._replace(missed_under=None) if answer.source == REVIEW else memory


def _rebuild_memories(connection: sqlite3.Connection) -> None:
    memories: dict[str, Memory] = {}
    for answer in _answers(connection):
        memories[answer.rule] = _after(memories.get(answer.rule) or Memory(answer.rule), answer)
    for memory in memories.values():
        _put_memory(connection, memory)


class Store:
    def __init__(self, warn: Callable[[Fact], None], file: str | None = None) -> None:
        self.database = Database(file or home(FILE), warn)

    def record(
        self, rule: str | None, grade: Grade, source: str, house: Mapping[str, str], mark: Bookmark | None = None
    ) -> None:
        """Save an answer and the place that it leads to, both or neither."""
        now = time.time()

        def work(connection: sqlite3.Connection) -> None:
            if rule:
                answer = Answer(os.urandom(12).hex(), now, rule, int(grade), source, json.dumps(house, sort_keys=True))
                connection.execute("INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?)", answer)
                row = connection.execute("SELECT * FROM memories WHERE rule = ?", (rule,)).fetchone()
                _put_memory(connection, _after(Memory(*row) if row else Memory(rule), answer))
            if mark:
                _put_bookmark(connection, mark._replace(time=now))

        self.database.run(work, writing=True)

    def keep_place(self, mark: Bookmark) -> None:
        self.database.run(lambda connection: _put_bookmark(connection, mark._replace(time=time.time())), writing=True)

    def bookmarks(self) -> dict[str, Bookmark]:
        """By lesson, the most recent last."""
        return self.database.run(_bookmarks)

    def memories(self) -> dict[str, Memory]:
        return self.database.run(
            lambda connection: {row[0]: Memory(*row) for row in connection.execute("SELECT * FROM memories")}
        )

    def answers(self) -> list[Answer]:
        return self.database.run(_answers)

    def reset(self, game: str) -> None:
        def work(connection: sqlite3.Connection) -> None:
            connection.execute("DELETE FROM answers WHERE rule LIKE ? || '.%'", (game,))
            connection.execute("DELETE FROM memories WHERE rule LIKE ? || '.%'", (game,))
            connection.execute("DELETE FROM lessons WHERE game = ?", (game,))

        self.database.run(work, writing=True)

    def merge(self, answers: Iterable[Answer], marks: Iterable[Bookmark]) -> int:
        """Add another computer's progress to this one's. Returns how many answers were new."""

        def work(connection: sqlite3.Connection) -> int:
            added = connection.executemany("INSERT OR IGNORE INTO answers VALUES (?, ?, ?, ?, ?, ?)", answers).rowcount
            if added > 0:
                _rebuild_memories(connection)
            own = _bookmarks(connection)
            for mark in marks:
                later = max(mark, own.get(mark.lesson, mark), key=lambda each: each.time)
                _put_bookmark(connection, later._replace(finished=mark.finished))
            return max(added, 0)

        return self.database.run(work, writing=True)
