import datetime
import gzip
import json
import shutil

import pytest
from sqlalchemy import func, select

from storyscope.errors import InvalidRequestError, SourceError
from storyscope.model.article import Article, Skipped
from storyscope.model.online import Feed, Hit, Search
from storyscope.model.scope import SavedScope
from storyscope.services import managing
from storyscope.services.archives.writing import archive_story
from storyscope.services.curation.editing import NewTimelineEdit, curate
from storyscope.services.editing import edit_term
from storyscope.services.graphs import GraphOptions, story_graphs
from storyscope.services.importing import ImportOptions, import_files, name_for
from storyscope.services.library import list_stories
from storyscope.services.preview import preview_import
from storyscope.services.scopes import narrow
from storyscope.services.story import open_story
from storyscope.services.timelines import TimelineOptions, story_timeline
from storyscope.services.views import save_view
from storyscope.sources import limits
from storyscope.sources.options import ReadOptions
from storyscope.storage import feeds, schema, scopes, searches
from storyscope.storage.archive import TABLES
from tests.support import run_here, story_of, workspace_in

AWKWARD = '<script>alert(1)</script> =cmd() "; -- ß'
DAY = datetime.date(2024, 3, 4)
# What differs between libraries, and means the same.
NUMBERS = {"id", "story_id", "import_id", "article_id", "search_id", "mark"}


@pytest.fixture(scope="module")
def edited(tmp_path_factory, sample_articles):
    """A story with something in every table. Tests must not change it."""
    workspace = workspace_in(tmp_path_factory.mktemp("edited"))
    database = workspace.database
    story_of(workspace, sample_articles[:8], "Dam")
    story_of(workspace, sample_articles[6:14], "Dam")
    ids = story_of(workspace, sample_articles[4:12], "Dam").corpus.reading.article_ids
    managing.undo_import(workspace, "Dam", 2)
    managing.set_removed(workspace, "Dam", [ids[5]], removed=True)
    managing.correct_date(workspace, "Dam", ids[6], "2024-04-01")
    edit_term(workspace, "Dam", "rename", "Marlbeck", "<b>Town</b>")
    story = open_story(workspace, "Dam")
    curate(story, NewTimelineEdit("note", str(DAY), note=AWKWARD))
    curate(narrow(story, "flood"), NewTimelineEdit("remove", str(DAY)), ["dam"])
    save_view(story, {"name": AWKWARD, "query": "from=2024-03-04&term=a%26b", "note": AWKWARD})
    scopes.add_scope(database, story.stored, SavedScope("Water", "flood OR rain"))
    feeds.add_feed(database, story.stored, Feed("https://news.test/feed", "dam", due_at=12.5))
    feeds.mark_seen(database, story.stored, ["one", "two"])
    search = Search("dam", DAY, DAY.max, 10, True, [(1, 2)], 1, [Skipped("a", "b")], story_id=story.stored.id)
    searches.save_search(database, search, {"news.test/a": Hit(Article(DAY, "Title", "Text"), True, "late")})
    return story


def rows(workspace, table):
    with workspace.database.reading() as connection:
        return [
            dict(row) for row in connection.execute(select(table).order_by(*table.primary_key)).mappings()
        ]


def without_numbers(value):
    if isinstance(value, dict):
        return {key: without_numbers(one) for key, one in value.items() if key not in NUMBERS}
    return [without_numbers(one) for one in value] if isinstance(value, list) else value


def restore(workspace, content, name="Copy"):
    path = workspace.settings.home / "dam.storyscope"
    path.write_bytes(content)
    return import_files(workspace, name, [path], ImportOptions())


def test_every_table_is_archived_and_has_rows_in_the_round_trip(edited):
    assert set(schema.metadata.tables) == {*TABLES, "stories"}
    assert [name for name, table in TABLES.items() if not rows(edited.workspace, table)] == []
    # A further column would need a place in the archive's header.
    assert set(schema.stories.c.keys()) == {"id", "name", "name_key", "language", "content", "mark"}


def test_a_round_trip_gives_the_same_rows_results_and_archive(edited, workspace, sample_articles):
    # Another story takes the first ids, so that no reference is right by chance.
    story_of(workspace, sample_articles[20:23], "Other")
    before = {name: len(rows(workspace, table)) for name, table in TABLES.items()}
    packed = archive_story(edited)
    report = restore(workspace, packed)
    copy = open_story(workspace, "Copy")

    for name, table in TABLES.items():
        expected = [row for row in rows(edited.workspace, table) if row.get("state") != "undone"]
        expected = [row | {"paused": True} if name == "feeds" else row for row in expected]
        assert without_numbers(rows(workspace, table)[before[name] :]) == without_numbers(expected), name
    assert (report.found, report.imported, copy.version) == (11, 11, edited.version)
    assert copy.stored.mark == edited.stored.mark + 1
    for ask in (
        lambda story: story_timeline(story, TimelineOptions(sentences=2)),
        lambda story: story_timeline(narrow(story, "flood"), TimelineOptions(terms=["dam"])),
        lambda story: story_graphs(narrow(story, "saved:Water"), GraphOptions()),
    ):
        assert without_numbers(ask(copy)) == without_numbers(ask(edited))
    renamed = (
        gzip.decompress(packed).replace(b'"Dam"', b'"Copy"', 1).replace(b'"paused":false', b'"paused":true')
    )
    assert gzip.decompress(archive_story(copy)) == renamed
    undone = [managing.undo_import(workspace, "Copy", 4)["changed"]]
    shutil.copytree(edited.workspace.settings.home, home := workspace.settings.home / "original")
    assert undone == [managing.undo_import(workspace_in(home), "Dam", 3)["changed"]] != [0]


def changed(old, new):
    def change(packed):
        text = gzip.decompress(packed)
        assert old in text
        return gzip.compress(text.replace(old, new, 1))

    return change


def with_line(line):
    return lambda packed: gzip.compress(gzip.decompress(packed) + line + b"\n")


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda packed: packed[:-200], "cut short"),
        (lambda packed: packed[:-8] + bytes(8), "has been changed"),
        (changed(b'_archive":', b'_archive":99'), "newer Storyscope"),
        (changed(b'"language":"en"', b'"language":"../en"'), "is not supported"),
        (changed(b'"language":"en"', b'"tongue":"en"'), "header cannot be read"),
        (changed(b"before dawn", b"after dusk"), "not what its id stands for"),
        (changed(b'"action":"rename"', b'"action":"explode"'), r"row 1 of term_edits \(action"),
        (changed(b'"action":"note","date":"2024', b'"action":"note","date":"x'), "is not a date"),
        (changed(b'"due_at":12.5', b'"due_at":1e300'), "due_at"),
        (changed(b"flood OR rain", b"flood OR ("), "row 1 of scopes"),
        (with_line(b'["stories",{"name":"x"}]'), "unknown table"),
        (with_line(b'["seen_entries",{"key":"one"}]'), "twice"),
        (with_line(b'["arrivals",{"import_id":1,"article_id":99,"file":"","record":""}]'), "does not hold"),
        (with_line(b"[" * 5000), "cannot be read"),
    ],
)
def test_a_bad_archive_is_explained_and_leaves_nothing(edited, workspace, damage, cause):
    with pytest.raises((SourceError, InvalidRequestError), match=cause):
        restore(workspace, damage(archive_story(edited)))
    with workspace.database.reading() as connection:
        counts = [
            connection.scalar(select(func.count()).select_from(one)) for one in schema.metadata.sorted_tables
        ]
    assert not any(counts)


@pytest.mark.parametrize("limit", ["MAX_STORY_BYTES", "MAX_ROW_BYTES", "MAX_LINES"])
def test_an_archive_is_read_within_limits(edited, workspace, monkeypatch, limit):
    packed = archive_story(edited)
    monkeypatch.setattr(limits, limit, 10 if limit == "MAX_LINES" else 500)
    with pytest.raises(SourceError, match="over the limit"):
        restore(workspace, packed)
    assert list_stories(workspace) == []


def test_the_commands_export_preview_and_restore_but_never_merge(edited, tmp_path):
    home, file = edited.workspace.settings.home, tmp_path / "Dam.storyscope"
    assert (
        "whole story"
        in run_here(home, "export", "Dam", "--as=archive", "--scope=dam", "--output", file).stderr
    )
    assert run_here(home, "export", "Dam", "--as=archive", "--output", file).returncode == 0
    assert "named 'Dam' already" in run_here(home, "import", file, "--story=dam").stderr
    assert name_for(edited.workspace, [file], ImportOptions()) == "Dam 2"
    assert "named 'Dam' already" in preview_import(edited.workspace, "dam", [file], ReadOptions()).problem
    preview = preview_import(edited.workspace, None, [file], ReadOptions())
    assert (preview.new, preview.last_day) == (11, "2024-04-01")
    assert preview.files[0].notes[0] == (
        "comes with 1 removed article, 1 corrected date, 1 term edit, 2 timeline edits, 1 saved view, "
        "1 saved scope, 1 feed, 1 unfinished search"
    )
    assert "Import it by itself" in run_here(tmp_path / "home", "import", file, file, "--story=Dam").stderr
    restored = run_here(tmp_path / "home", "import", file, "--story=Dam", "--format=json")
    assert json.loads(restored.stdout)["imported"] == 11
    assert "Paused" in run_here(tmp_path / "home", "feeds").stdout
