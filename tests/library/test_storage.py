import datetime
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import create_engine

from storyscope.errors import StorageError
from storyscope.model.article import Article
from storyscope.services.graphs import GraphOptions, story_graphs
from storyscope.services.import_history import list_imports
from storyscope.services.library import list_stories
from storyscope.services.managing import undo_import
from storyscope.services.story import open_story
from storyscope.storage import schema
from storyscope.storage.imports import add_import
from storyscope.storage.migrating import MIGRATIONS, upgrade
from tests.support import run, story_of, workspace_in, write_articles


def test_the_migrations_make_the_schema(tmp_path, workspace):
    assert ScriptDirectory(str(MIGRATIONS)).get_current_head() == schema.REVISION
    with create_engine(f"sqlite:///{tmp_path / 'migrated.db'}").begin() as connection:
        upgrade(connection)
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
        # Alembic compares neither defaults nor whether a deleted row's id may be given again.
        details = (
            "SELECT t.name, c.name, c.dflt_value, c.pk, t.sql LIKE '%AUTOINCREMENT%' "
            "FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table' ORDER BY 1, 2"
        )
        with workspace.database.reading() as new:
            assert connection.exec_driver_sql(details).all() == new.exec_driver_sql(details).all()


def test_an_import_is_stored_whole_or_not_at_all(workspace):
    day = datetime.date(2024, 1, 1)
    with pytest.raises(StorageError):
        add_import(
            workspace.database,
            "s",
            "en",
            "",
            [Article(day, "Good", ""), Article(day, "Bad", "", file=None)],
            [],
        )
    assert list_stories(workspace) == []
    assert add_import(workspace.database, "S", "en", "", [Article(day, "Good", "")] * 2, [])[0].imported == 1
    assert list_stories(workspace)[0]["name"] == "S"


def test_two_imports_at_once_both_finish(tmp_path, sample_articles):
    files = [write_articles(tmp_path / f"{n}.jsonl", sample_articles[n * 10 : n * 10 + 15]) for n in (0, 1)]
    with ThreadPoolExecutor() as threads:
        results = list(
            threads.map(lambda file: run(tmp_path / "home", "import", file, "--story", "s"), files)
        )
    assert [result.returncode for result in results] == [0, 0]
    assert len(open_story(workspace_in(tmp_path / "home"), "s").corpus.days) == 25


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[: len(data) // 2], lambda data: data[:-40] + b"\x07" * 40]
)
def test_damaged_derived_files_are_rebuilt(workspace, sample_articles, damage):
    options = GraphOptions(every=5)
    before = story_graphs(story_of(workspace, sample_articles[:20], name="s"), options)
    files = list(workspace.settings.home.glob("derived/*/*.arrays"))
    assert len(files) >= 4
    for file in files:
        damaged = damage(file.read_bytes())
        file.unlink()
        file.write_bytes(damaged)
    assert story_graphs(open_story(workspace_in(workspace.settings.home), "s"), options) == before


def test_imports_from_before_the_history_can_be_undone(tmp_path):
    engine = create_engine(f"sqlite:///{tmp_path / 'storyscope.db'}")
    with engine.begin() as connection:
        upgrade(connection, "0002")
        for values in (
            "stories VALUES (1, 's', 's', 'en', 'hash')",
            "imports (id, story_id) VALUES (7, 1)",
            "articles VALUES (1, 1, 7, 'digest', '2024-06-01', '', '', 'old.csv', 'row 2', 'Title', 'Text')",
        ):
            connection.exec_driver_sql(f"INSERT INTO {values}")
    engine.dispose()
    workspace = workspace_in(tmp_path)
    (listed,) = list_imports(workspace, "s")["imports"]
    assert (listed["label"], listed["imported"], workspace.stored("s").mark) == ("old.csv", 1, 7)
    assert undo_import(workspace, "s", 7)["changed"] == 1
