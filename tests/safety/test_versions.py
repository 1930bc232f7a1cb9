"""Data folders of other versions."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.migration import MigrationContext
from alembic.operations import Operations
from sqlalchemy import create_engine

from storyscope.errors import StorageError
from storyscope.storage import migrating
from tests.support import run_here, workspace_in


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def ask(path, query):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(query).fetchall()


def test_a_newer_folder_is_refused_untouched_even_after_a_crash(workspace, tmp_path):
    workspace.database.close()
    home = workspace.settings.home
    ask(home / "storyscope.db", "UPDATE alembic_version SET version_num = '9999'")
    with closing(sqlite3.connect(home / "storyscope.db", isolation_level=None)) as connection:
        connection.execute("CREATE TABLE only_in_the_log (x)")
        crashed = shutil.copytree(home, tmp_path / "crashed", ignore=shutil.ignore_patterns("*.lock"))
    assert (crashed / "storyscope.db-wal").stat().st_size
    for folder in (home, crashed):
        before = contents(folder)
        assert "written by a newer Storyscope" in run_here(folder, "stories").stderr
        assert contents(folder) == before


@pytest.fixture
def old(tmp_path):
    engine = create_engine(f"sqlite:///{tmp_path / 'storyscope.db'}")
    with engine.begin() as connection:
        migrating.upgrade(connection, "0002")
        connection.exec_driver_sql("INSERT INTO stories VALUES (1, 's', 's', 'en', 'hash')")
        connection.exec_driver_sql("INSERT INTO term_edits VALUES (1, 1, 'hide', 'rain', '')")
    engine.dispose()
    return tmp_path / "storyscope.db"


def test_a_migration_is_backed_up_first_and_made_whole_or_not_at_all(old, monkeypatch):
    def fail_at_the_end(connection, upgrade=migrating.upgrade):
        upgrade(connection)
        connection.exec_driver_sql("SELECT * FROM nowhere")

    tables = ask(old, "SELECT sql FROM sqlite_master")
    with monkeypatch.context() as patch:
        patch.setattr(migrating, "upgrade", fail_at_the_end)
        with pytest.raises(StorageError, match="nowhere"):
            workspace_in(old.parent)
    assert ask(old, "SELECT sql FROM sqlite_master") == tables

    workspace_in(old.parent)
    backup = old.parent / "backups" / "storyscope-0002.db"
    assert ask(backup, "SELECT sql FROM sqlite_master") == tables
    assert ask(backup, "SELECT term FROM term_edits") == [("rain",)]
    assert migrating.peek_at_revision(old) == migrating.REVISION


def test_a_migration_that_rebuilds_a_table_keeps_what_refers_to_it(old, monkeypatch):
    def rebuild(connection):
        with Operations(MigrationContext.configure(connection)).batch_alter_table(
            "stories", recreate="always"
        ):
            pass

    monkeypatch.setattr(migrating, "upgrade", rebuild)
    with workspace_in(old.parent).database.reading() as connection:
        assert connection.exec_driver_sql("PRAGMA foreign_keys").scalar() == 1
    assert ask(old, "SELECT term FROM term_edits") == [("rain",)]
