"""Opening, migrating and transacting on the SQLite file."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock
from sqlalchemy import URL, Connection, create_engine, event, inspect, text
from sqlalchemy.exc import DatabaseError

from storyscope.errors import StorageError
from storyscope.storage.schema import REVISION, metadata

_PACKAGE = Path(__file__).parent.parent
# Inside the package in a wheel, at the top of a checkout.
MIGRATIONS = next(
    path for path in (_PACKAGE / "migrations", _PACKAGE.parent.parent / "migrations") if path.is_dir()
)
_BUSY_SECONDS = 600


def _configure(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA foreign_keys = ON")


class Database:
    def __init__(self, path: Path) -> None:
        self._path = path
        # The driver's own transactions start too late and leave out DDL, so `_transaction` begins them.
        self._engine = create_engine(
            URL.create("sqlite", database=str(path)),
            connect_args={"isolation_level": None, "timeout": _BUSY_SECONDS},
            max_overflow=-1,
        )
        event.listen(self._engine, "connect", _configure)
        try:
            path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            with FileLock(path.with_suffix(".lock")):
                self._migrate()
        except OSError as error:
            raise StorageError(f"The data folder {path.parent} cannot be used: {error.strerror}.") from error

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                connection.exec_driver_sql(begin)
                yield connection
        except DatabaseError as error:
            raise StorageError(f"The database {self._path} cannot be used: {error.orig}.") from error

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._transaction("BEGIN") as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self._transaction("BEGIN IMMEDIATE") as connection:
            yield connection

    def close(self) -> None:
        self._engine.dispose()

    def _create(self) -> None:
        """A new database gets today's tables at once. A test holds them equal to what the migrations make."""
        with self.writing() as connection:
            metadata.create_all(connection)
            connection.exec_driver_sql(
                "CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL PRIMARY KEY)"
            )
            connection.exec_driver_sql("INSERT INTO alembic_version VALUES (?)", (REVISION,))

    def _migrate(self) -> None:
        with self.reading() as connection:
            is_new = not inspect(connection).has_table("alembic_version")
            found = None if is_new else connection.scalar(text("SELECT version_num FROM alembic_version"))
        if found == REVISION:
            return
        if found is not None and found > REVISION:
            raise StorageError(f"{self._path} was written by a newer Storyscope. Upgrade to open it.")
        if found is None:
            self._create()
            return
        # Imported here because it would slow every command's start.
        from alembic import command
        from alembic.config import Config

        config = Config()
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        with self.writing() as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
