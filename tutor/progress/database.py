"""The SQLite file: its schema, and carrying on when it is damaged, newer or read-only."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from json import JSONDecodeError
from pathlib import Path
from typing import TypeVar

from engines.core.facts import Fact, fact

T = TypeVar("T")

# MIGRATIONS[n] takes a store from version n to n + 1. Add to the end; never change one that has been released.
MIGRATIONS = (
    (
        """CREATE TABLE answers (
            id TEXT PRIMARY KEY, time REAL NOT NULL, rule TEXT NOT NULL,
            grade INTEGER NOT NULL, source TEXT NOT NULL)""",
        """CREATE TABLE memories (
            rule TEXT PRIMARY KEY, card TEXT NOT NULL, due REAL NOT NULL,
            answers INTEGER NOT NULL, right INTEGER NOT NULL)""",
        """CREATE TABLE lessons (
            id TEXT PRIMARY KEY, game TEXT NOT NULL, step INTEGER NOT NULL, missed TEXT NOT NULL,
            seed INTEGER NOT NULL, finished INTEGER NOT NULL, time REAL NOT NULL)""",
    ),
    (
        "ALTER TABLE answers ADD COLUMN house TEXT",
        "ALTER TABLE memories ADD COLUMN missed_under TEXT",
        # Version 1 counted days as 24 hours. A memory with no card is rebuilt from the answers.
        "UPDATE memories SET card = ''",
    ),
    (
        """CREATE TABLE mistakes (
            id TEXT PRIMARY KEY, game TEXT NOT NULL, time REAL NOT NULL, scenario TEXT NOT NULL,
            mended INTEGER NOT NULL)""",
        "CREATE TABLE hands (id TEXT PRIMARY KEY, game TEXT NOT NULL, time REAL NOT NULL, won INTEGER NOT NULL)",
    ),
    (
        "ALTER TABLE hands ADD COLUMN decisions INTEGER",
        "ALTER TABLE hands ADD COLUMN loss REAL",
        "CREATE TABLE begun (id TEXT PRIMARY KEY, game TEXT NOT NULL, own_from INTEGER NOT NULL)",
    ),
    (
        """CREATE TABLE exams (
            id TEXT PRIMARY KEY, game TEXT NOT NULL, time REAL NOT NULL, is_ready INTEGER NOT NULL,
            will_not_foul INTEGER NOT NULL, can_count INTEGER NOT NULL, plays_soundly INTEGER NOT NULL)""",
    ),
)
SCHEMA_VERSION = len(MIGRATIONS)
ID_BYTES = 12
_PATIENCE_SECONDS = 20
_DAMAGED = ".damaged-"
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
# The low byte of one of SQLite's extended codes.
_PRIMARY_CODE = 0xFF


class _Newer(Exception):
    pass


def new_id() -> str:
    """Random, so that rows from two computers can be merged."""
    return os.urandom(ID_BYTES).hex()


def _is_damage(error: Exception) -> bool:
    """Besides SQLite's own errors, a row that is no longer JSON is damage too."""
    if isinstance(error, OSError):
        return False
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR)
    return (code & _PRIMARY_CODE) in _DAMAGE


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _migrate(connection: sqlite3.Connection) -> None:
    if _version(connection) > SCHEMA_VERSION:
        raise _Newer
    if _version(connection) < SCHEMA_VERSION:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            # Read again under the lock: another tutor may have just done this.
            for statements in MIGRATIONS[_version(connection) :]:
                for statement in statements:
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")


def _connect(target: str) -> sqlite3.Connection:
    connection = sqlite3.connect(target, timeout=_PATIENCE_SECONDS, isolation_level=None)
    try:
        _migrate(connection)
    except BaseException:
        connection.close()
        raise
    return connection


class Database:
    """When the file cannot be used, work goes on in memory, `warn` is told why, and `lasting` turns false."""

    def __init__(self, file: str, warn: Callable[[Fact], None]) -> None:
        self.file = file
        self.warn = warn
        self.lasting = True
        self._connection: sqlite3.Connection | None = None
        # Which file the connection is to, since another tutor may set it aside and start a new one.
        self._opened: tuple[int, int] | None = None

    def run(self, work: Callable[[sqlite3.Connection], T], writing: bool = False) -> T:
        """Do the work in one transaction."""
        try:
            return self._attempt(work, writing)
        except _Newer:
            self._fall_back(fact("app.store.newer", file=self.file), copy=False)
        except (sqlite3.Error, OSError, JSONDecodeError) as error:
            if not self.lasting:
                raise
            if _is_damage(error):
                self._set_aside()
            else:
                self._fall_back(fact("app.store.read-only", file=self.file, text=str(error)), copy=True)
        return self.run(work, writing)

    def _attempt(self, work: Callable[[sqlite3.Connection], T], writing: bool) -> T:
        if self.lasting and self._opened != self._identity():
            self.close()
        if self._connection is None:
            os.makedirs(os.path.dirname(self.file), exist_ok=True)
            self._opened = self._identity()
            self._connection = _connect(self.file)
            self._opened = self._opened or self._identity()
        with self._connection as connection:
            connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            return work(connection)

    def _identity(self) -> tuple[int, int] | None:
        try:
            status = os.stat(self.file)
        except OSError:
            return None
        return status.st_dev, status.st_ino

    def _set_aside(self) -> None:
        from filelock import FileLock

        self.close()
        aside = f"{self.file}{_DAMAGED}{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}"
        try:
            with FileLock(f"{self.file}.lock", timeout=_PATIENCE_SECONDS):
                if self._identity() != self._opened:
                    return
                if os.path.exists(aside):
                    raise FileExistsError(aside)
                os.rename(self.file, aside)
        except OSError as error:
            self._fall_back(fact("app.store.read-only", file=self.file, text=str(error)), copy=False)
        else:
            self.warn(fact("app.store.damaged", file=aside))

    def _fall_back(self, warning: Fact, copy: bool) -> None:
        self.close()
        self._connection = _connect(":memory:")
        self.lasting = False
        if copy:
            address = f"{Path(self.file).absolute().as_uri()}?mode=ro"
            with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True, timeout=1)) as saved:
                if 0 < _version(saved) <= SCHEMA_VERSION:
                    saved.backup(self._connection)
                    _migrate(self._connection)
        self.warn(warning)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None
