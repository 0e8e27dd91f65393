"""What a learner has answered, how well each rule is known, and the place in each lesson."""

import json
import sqlite3
import time
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import NamedTuple

from engines.core.facts import Fact
from tutor.progress.database import Database, new_id
from tutor.progress.exams import Exams
from tutor.progress.games import Games
from tutor.progress.home import home
from tutor.progress.memory import DAY, LAST_TIME, Grade, Memory, reviewed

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
        (mark.lesson, mark.game, mark.step, json.dumps(mark.missed), mark.seed, mark.finished, mark.time),
    )


def _believed(mark: Bookmark, now: float) -> Bookmark:
    """A place kept under a fast clock would be the latest for years."""
    return mark._replace(time=0.0) if mark.time > now + DAY else mark


def _bookmarks(connection: sqlite3.Connection, now: float) -> dict[str, Bookmark]:
    rows = connection.execute(
        """SELECT id, game, step, missed, seed, finished, time FROM lessons
        WHERE typeof(step) = 'integer' AND step >= 0 AND typeof(time) = 'real'"""
    )
    marks = [
        _believed(Bookmark(name, game, step, _steps(missed), seed, bool(finished), when), now)
        for name, game, step, missed, seed, finished, when in rows
    ]
    return {mark.lesson: mark for mark in sorted(marks, key=lambda mark: mark.time)}


def _steps(written: str) -> tuple[int, ...]:
    steps = json.loads(written)
    if not isinstance(steps, list):
        return ()
    return tuple(step for step in steps if isinstance(step, int) and step >= 0)


def _put_memory(connection: sqlite3.Connection, memory: Memory) -> None:
    connection.execute("INSERT OR REPLACE INTO memories VALUES (?, ?, ?, ?, ?, ?)", memory)


def _answers(connection: sqlite3.Connection, rule: str | None = None) -> list[Answer]:
    """In the order in which they were stored. A row that is no longer an answer is passed over."""
    rows = connection.execute(
        """SELECT * FROM answers WHERE grade IN (1, 2, 3) AND time BETWEEN 0 AND ? AND rule = ifnull(?, rule)
        ORDER BY rowid""",
        (LAST_TIME, rule),
    )
    return [Answer(*row) for row in rows]


def _in_time_order(answers: Iterable[Answer]) -> list[Answer]:
    return sorted(answers, key=lambda answer: (answer.time, answer.id))


def _after(memory: Memory, answer: Answer) -> Memory:
    memory = reviewed(memory, Grade(answer.grade), answer.time)
    if answer.grade == Grade.WRONG:
        return memory._replace(missed_under=answer.house)
    return memory._replace(missed_under=None) if answer.source == REVIEW else memory


def _memories_from(answers: Iterable[Answer]) -> dict[str, Memory]:
    memories: dict[str, Memory] = {}
    for answer in answers:
        memories[answer.rule] = _after(memories.get(answer.rule) or Memory(answer.rule), answer)
    return memories


def _rebuild_memories(connection: sqlite3.Connection) -> None:
    connection.execute("DELETE FROM memories")
    for memory in _memories_from(_in_time_order(_answers(connection))).values():
        _put_memory(connection, memory)


def _is_ahead(memory: Memory, now: float) -> bool:
    return (memory.last_day or 0.0) > now + DAY


def _put_answer(connection: sqlite3.Connection, answer: Answer) -> None:
    """Its rule's memory moves on with it or, if that cannot be trusted, is made again from all the answers."""
    connection.execute("INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?)", answer)
    row = connection.execute("SELECT * FROM memories WHERE rule = ?", (answer.rule,)).fetchone()
    memory = Memory(*row) if row else Memory(answer.rule)
    if row and (memory.last_day is None or _is_ahead(memory, answer.time)):
        answers = _in_time_order(_answers(connection, answer.rule))
        _put_memory(connection, _memories_from(answers)[answer.rule])
    else:
        _put_memory(connection, _after(memory, answer))


def _without_the_fast_clock(answers: list[Answer], now: float) -> Memory:
    """One rule's memory, with each answer from the future taken to have followed the one stored before it.

    This is never stored, since it may be today's clock that is wrong.
    """
    latest = next((answer.time for answer in answers if answer.time <= now + DAY), now - DAY)
    believed = []
    for answer in answers:
        if answer.time <= now + DAY:
            latest = answer.time
        believed.append(answer._replace(time=latest))
    return _memories_from(sorted(believed, key=lambda answer: answer.time))[answers[0].rule]


def _stored_memories(connection: sqlite3.Connection) -> dict[str, Memory]:
    return {row[0]: Memory(*row) for row in connection.execute("SELECT * FROM memories")}


class Store:
    def __init__(
        self, warn: Callable[[Fact], None], file: str | None = None, now: Callable[[], float] | None = None
    ) -> None:
        self.now = now or time.time
        self.database = Database(file or home(FILE), warn)
        self.games = Games(self.database, self.now)
        self.exams = Exams(self.database, self.now)

    def record(
        self, rule: str | None, grade: Grade, source: str, house: Mapping[str, str], mark: Bookmark | None = None
    ) -> None:
        """Save an answer and the place that it leads to, both or neither."""
        now = self.now()

        def work(connection: sqlite3.Connection) -> None:
            if rule:
                answer = Answer(new_id(), now, rule, int(grade), source, json.dumps(house, sort_keys=True))
                _put_answer(connection, answer)
            if mark:
                _put_bookmark(connection, mark._replace(time=now))

        self.database.run(work, writing=True)

    def keep_place(self, mark: Bookmark) -> None:
        self.database.run(lambda connection: _put_bookmark(connection, mark._replace(time=self.now())), writing=True)

    def bookmarks(self) -> dict[str, Bookmark]:
        """By lesson, the most recent last."""
        return self.database.run(lambda connection: _bookmarks(connection, self.now()))

    def memories(self) -> dict[str, Memory]:
        """A memory is only a summary of the answers, so a damaged one is made again."""
        memories = self.database.run(_stored_memories)
        now = self.now()
        if any(memory.last_day is None for memory in memories.values()):
            self.database.run(_rebuild_memories, writing=True)
            memories = self.database.run(_stored_memories)
        for rule in [rule for rule, memory in memories.items() if _is_ahead(memory, now)]:
            answers = self.database.run(partial(_answers, rule=rule))
            if answers:
                memories[rule] = _without_the_fast_clock(answers, now)
        return memories

    def answers(self) -> list[Answer]:
        return _in_time_order(self.database.run(_answers))

    def reset(self, game: str) -> None:
        def work(connection: sqlite3.Connection) -> None:
            connection.execute("DELETE FROM answers WHERE rule LIKE ? || '.%'", (game,))
            connection.execute("DELETE FROM memories WHERE rule LIKE ? || '.%'", (game,))
            for table in ("lessons", "mistakes", "hands", "begun", "exams"):
                connection.execute(f"DELETE FROM {table} WHERE game = ?", (game,))

        self.database.run(work, writing=True)

    def merge(self, answers: Iterable[Answer], marks: Iterable[Bookmark]) -> int:
        """Add another computer's progress to this one's. Returns how many answers were new."""

        def work(connection: sqlite3.Connection) -> int:
            added = connection.executemany("INSERT OR IGNORE INTO answers VALUES (?, ?, ?, ?, ?, ?)", answers).rowcount
            if added > 0:
                _rebuild_memories(connection)
            now = self.now()
            own = _bookmarks(connection, now)
            for given in marks:
                mark = _believed(given, now)
                later = max(mark, own.get(mark.lesson, mark), key=lambda bookmark: bookmark.time)
                _put_bookmark(connection, later._replace(finished=mark.finished))
            return max(added, 0)

        return self.database.run(work, writing=True)
