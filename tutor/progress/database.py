"""The SQLite file. If it cannot be trusted it is left alone, and memory takes its place."""

import os
import re
import sqlite3
import threading
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from platformdirs import user_data_path

VERSION = 1
_APPLICATION = 0x52554D59  # "RUMY"
# `attempts`, `hints` and `games` are the record. The rest is worked out from the attempts.
_SCHEMA = """
CREATE TABLE attempts (
    learner TEXT NOT NULL, id TEXT NOT NULL, at REAL NOT NULL, attempt TEXT NOT NULL,
    rating REAL, change REAL, PRIMARY KEY (learner, id));
CREATE INDEX attempts_by_time ON attempts (learner, at, rating);
CREATE TABLE hints (
    learner TEXT NOT NULL, puzzle TEXT NOT NULL, count INTEGER NOT NULL,
    PRIMARY KEY (learner, puzzle));
CREATE TABLE learners (
    learner TEXT PRIMARY KEY, rating REAL NOT NULL, rated INTEGER NOT NULL,
    attempts INTEGER NOT NULL, streak INTEGER NOT NULL, best_streak INTEGER NOT NULL);
CREATE TABLE tried (
    learner TEXT NOT NULL, puzzle TEXT NOT NULL, finished INTEGER NOT NULL,
    PRIMARY KEY (learner, puzzle));
CREATE TABLE themes (
    learner TEXT NOT NULL, theme TEXT NOT NULL, tries INTEGER NOT NULL, solved INTEGER NOT NULL,
    form REAL NOT NULL, PRIMARY KEY (learner, theme));
CREATE TABLE reviews (
    learner TEXT NOT NULL, id TEXT NOT NULL, puzzle TEXT NOT NULL, memory TEXT NOT NULL,
    due REAL NOT NULL, showings INTEGER NOT NULL, PRIMARY KEY (learner, id));
CREATE INDEX reviews_by_time ON reviews (learner, due);
CREATE TABLE games (
    id TEXT PRIMARY KEY, learner TEXT NOT NULL, revision INTEGER NOT NULL, at REAL NOT NULL,
    contest TEXT NOT NULL);
"""

Result = TypeVar("Result")


class _Unusable(Exception):
    """Its text completes the sentence `The progress file …`."""


def default_path() -> Path:
    folder = os.environ.get("RUMMY_DATA_DIR") or user_data_path("rummy-tutor", appauthor=False)
    return Path(folder).expanduser() / "progress.sqlite3"


class Database:
    """One connection, which threads take in turn. `problem` says why nothing is being saved."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.problem: str | None = None
        self._lock = threading.Lock()
        try:
            self._connection = _open(path)
            if _is_read_only(path):
                self._go_on_in_memory("is read-only", copy=True)
        except (_Unusable, sqlite3.Error, OSError) as fault:
            self._go_on_in_memory(_cause(fault), copy=False)

    def run(self, work: Callable[[sqlite3.Connection], Result], *, writes: bool = False) -> Result:
        """Does the work in one transaction: all of it or, if the process dies, none."""
        with self._lock:
            try:
                return self._transaction(work, writes)
            except sqlite3.Error as fault:
                if self.problem or isinstance(fault, sqlite3.ProgrammingError):
                    raise
                self._go_on_in_memory(
                    _cause(fault), copy=isinstance(fault, sqlite3.OperationalError)
                )
                return self._transaction(work, writes)

    def _transaction(self, work: Callable[[sqlite3.Connection], Result], writes: bool) -> Result:
        with self._connection as connection:
            connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            return work(connection)

    def _go_on_in_memory(self, cause: str, *, copy: bool) -> None:
        self.problem = (
            f"The progress file {self.path} {cause}. It has been left as it is. "
            "You can go on training, but nothing will be saved."
        )
        memory = _connect(":memory:")
        try:
            if copy:
                memory.deserialize(self._connection.serialize())
        except sqlite3.Error:
            memory = _connect(":memory:")
        _create(memory)
        self._connection = memory


def _connect(name: str | Path) -> sqlite3.Connection:
    return sqlite3.connect(name, timeout=30, isolation_level=None, check_same_thread=False)


def _is_read_only(path: Path) -> bool:
    """The mode is asked too, because the system lets an administrator write to anything."""
    return any(
        not (os.access(it, os.W_OK) and it.stat().st_mode & 0o222) for it in (path, path.parent)
    )


def _open(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    connection = _connect(path)
    application, version = _stamp(connection)
    if application != _APPLICATION and not _is_empty(connection):
        raise _Unusable("belongs to another program")
    if version > VERSION:
        raise _Unusable("comes from a newer version of Rummy Tutor")
    if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok" or _lacks_tables(
        connection
    ):
        raise _Unusable("is damaged")
    if not _is_read_only(path):
        _create(connection)
    return connection


def _stamp(connection: sqlite3.Connection) -> list[int]:
    names = ("application_id", "user_version")
    return [connection.execute(f"PRAGMA {name}").fetchone()[0] for name in names]


def _is_empty(connection: sqlite3.Connection) -> bool:
    return not connection.execute("SELECT 1 FROM sqlite_master").fetchone()


def _lacks_tables(connection: sqlite3.Connection) -> bool:
    present = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    return bool(present) and not present.issuperset(re.findall(r"TABLE (\w+)", _SCHEMA))


def _create(connection: sqlite3.Connection) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        if _is_empty(connection):
            stamp = f"PRAGMA application_id = {_APPLICATION}; PRAGMA user_version = {VERSION}"
            for statement in (_SCHEMA + stamp).split(";"):
                connection.execute(statement)


def _cause(fault: Exception) -> str:
    if isinstance(fault, _Unusable):
        return str(fault)
    if type(fault) is sqlite3.DatabaseError:
        return "is damaged"
    return f"cannot be used ({getattr(fault, 'strerror', None) or fault})"
