"""Opening and transacting on the SQLite file."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from filelock import FileLock
from sqlalchemy import URL, Connection, create_engine, event, inspect, text
from sqlalchemy.exc import DatabaseError

from storyscope.errors import StorageError
from storyscope.storage import migrating
from storyscope.storage.schema import REVISION

_BUSY_SECONDS = 600
_RESERVE_BYTES = 2**18


def _configure(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA journal_mode = WAL")
    # Some builds of SQLite would not wait for the disk, and a power cut could lose the last changes.
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")


def _tend_reserve(reserve: Path) -> None:
    """SQLite needs a little space even to read. So some is held back, and given up when the disk is full."""
    free = shutil.disk_usage(reserve.parent).free
    if free < _RESERVE_BYTES:
        reserve.unlink(missing_ok=True)
    elif free > 4 * _RESERVE_BYTES and not reserve.exists():
        # Zeros might be compressed away.
        reserve.write_bytes(os.urandom(_RESERVE_BYTES))


class Database:
    def __init__(self, path: Path) -> None:
        self._path = path
        migrating.refuse_newer(path, migrating.peek_at_revision(path))
        # The driver's own transactions start too late and leave out DDL, so `_transaction` begins them.
        self._engine = create_engine(
            URL.create("sqlite", database=str(path)),
            connect_args={"isolation_level": None, "timeout": _BUSY_SECONDS},
            max_overflow=-1,
        )
        event.listen(self._engine, "connect", _configure)
        try:
            path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            _tend_reserve(path.with_suffix(".reserve"))
            with FileLock(path.with_suffix(".lock")):
                self._migrate()
        except OSError as error:
            raise StorageError(f"The data folder {path.parent} cannot be used: {error.strerror}.") from error

    def _explain(self, error: DatabaseError) -> str:
        # SQLite also reports a full disk as a failure of input and output.
        code, folder = getattr(error.orig, "sqlite_errorname", ""), self._path.parent
        if code == "SQLITE_FULL" or (
            code.startswith("SQLITE_IOERR") and shutil.disk_usage(folder).free < _RESERVE_BYTES
        ):
            return f"The disk that holds {folder} is full. Nothing stored is lost. Free some space."
        return f"The database {self._path} cannot be used: {error.orig}."

    @contextmanager
    def _transaction(self, *opening: str) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                for statement in opening:
                    connection.exec_driver_sql(statement)
                yield connection
        except DatabaseError as error:
            raise StorageError(self._explain(error)) from error

    def reading(self) -> AbstractContextManager[Connection]:
        return self._transaction("BEGIN")

    def writing(self) -> AbstractContextManager[Connection]:
        return self._transaction("BEGIN IMMEDIATE")

    def close(self) -> None:
        self._engine.dispose()

    def _migrate(self) -> None:
        with self.reading() as connection:
            is_new = not inspect(connection).has_table("alembic_version")
            found = None if is_new else connection.scalar(text(migrating.ASK_REVISION))
        if found == REVISION:
            return
        if found:
            migrating.refuse_newer(self._path, found)
            migrating.back_up(self._path, found)
        # A migration may rebuild a table. With foreign keys on, that deletes every row that refers to it.
        with self._transaction("PRAGMA foreign_keys = OFF", "BEGIN IMMEDIATE") as connection:
            (migrating.upgrade if found else migrating.create_tables)(connection)
        # From the log into the file itself, where an older version peeks.
        with self._transaction("PRAGMA wal_checkpoint(TRUNCATE)"):
            pass
        # The next connection has foreign keys on again.
        self.close()
