"""Bringing a database to this version's tables, and leaving a newer version's alone."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import Connection

from storyscope.errors import StorageError
from storyscope.storage.schema import REVISION, metadata

_PACKAGE = Path(__file__).parent.parent
# Inside the package in a wheel, at the top of a checkout.
MIGRATIONS = next(
    path for path in (_PACKAGE / "migrations", _PACKAGE.parent.parent / "migrations") if path.is_dir()
)
ASK_REVISION = "SELECT version_num FROM alembic_version"


def refuse_newer(path: Path, revision: str) -> None:
    if revision > REVISION:
        raise StorageError(
            f"{path} was written by a newer Storyscope, and has been left as it is. Upgrade to open it."
        )


def peek_at_revision(path: Path) -> str:
    """Empty if it cannot be told so. Any other way of opening the file writes to it or beside it."""
    address = f"{path.absolute().as_uri()}?mode=ro&immutable=1"
    with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True)) as connection:
        return "".join(revision for (revision,) in connection.execute(ASK_REVISION))
    return ""


def back_up(path: Path, revision: str) -> None:
    backup = path.parent / "backups" / f"{path.stem}-{revision}.db"
    backup.parent.mkdir(exist_ok=True)
    unfinished = backup.with_suffix(".part")
    unfinished.unlink(missing_ok=True)
    try:
        with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(unfinished)) as target:
            source.backup(target)
    except sqlite3.Error as error:
        unfinished.unlink(missing_ok=True)
        raise StorageError(f"{path} must be backed up before it is upgraded, but: {error}.") from error
    unfinished.replace(backup)


def create_tables(connection: Connection) -> None:
    """A new database gets today's tables at once. A test holds them equal to what the migrations make."""
    metadata.create_all(connection)
    connection.exec_driver_sql("CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL PRIMARY KEY)")
    connection.exec_driver_sql("INSERT INTO alembic_version VALUES (?)", (REVISION,))


def upgrade(connection: Connection, revision: str = "head") -> None:
    # Imported here because it would slow every command's start.
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    config.attributes["connection"] = connection
    command.upgrade(config, revision)
