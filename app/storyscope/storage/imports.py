"""Imports: what each one brought to a story, and its report."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace

from sqlalchemy import Connection, Row, bindparam, delete, insert, select, update

from storyscope.model.article import Article, ImportReport, Skipped
from storyscope.model.edits import TermEdit
from storyscope.model.story import StoredStory
from storyscope.storage.curation import TimelineEdit
from storyscope.storage.database import Database
from storyscope.storage.schema import arrivals, articles, imports, stories, term_edits, timeline_edits
from storyscope.storage.stories import find_or_create, find_story, is_kept_by, refuse_taken, update_content

_AS_READ = ("date", "title", "text", "source", "url", "file", "record")


@dataclass(frozen=True)
class Heritage:
    """The edits that a new story takes over from the one that it is cut out of."""

    terms: Sequence[TermEdit]
    timeline: Sequence[TimelineEdit]


def _inherit(connection: Connection, story: StoredStory, heritage: Heritage) -> None:
    for table, edits in ((term_edits, heritage.terms), (timeline_edits, heritage.timeline)):
        if edits:
            rows = [{**asdict(edit), "id": None, "story_id": story.id} for edit in edits]
            connection.execute(insert(table), rows)


def _known(connection: Connection, story: StoredStory) -> dict[str, Row[int, str, str, str | None]]:
    """The story's articles by digest. One whose date was corrected is known with either date."""
    query = select(*articles.c["id", "state", "digest", "corrected_digest"]).where(is_kept_by(story))
    return {key: row for row in connection.execute(query) for key in row[2:] if key}


def _compare(
    known: dict[str, Row[int, str, str, str | None]], found: Sequence[Article], skipped: list[Skipped]
) -> tuple[ImportReport, dict[str, Article]]:
    """The report, and the new articles by id."""
    new: dict[str, Article] = {}
    for article in found:
        if article.id not in known:
            new.setdefault(article.id, article)
    removed = sum(known[article.id].state == "removed" for article in found if article.id in known)
    return ImportReport(len(found) + len(skipped), len(new), len(found) - len(new), skipped, removed), new


def rehearse_import(
    database: Database, name: str | None, found: Sequence[Article], skipped: list[Skipped]
) -> ImportReport:
    """The counts that `add_import` would report. The story need not exist."""
    story = find_story(database, name) if name else None
    with database.reading() as connection:
        return _compare(_known(connection, story) if story else {}, found, skipped)[0]


def _save(connection: Connection, report: ImportReport) -> None:
    connection.execute(update(imports).where(imports.c.id == report.id).values(report=asdict(report)))


def save_report(database: Database, report: ImportReport) -> None:
    with database.writing() as connection:
        _save(connection, report)


def add_import(
    database: Database,
    name: str,
    language: str,
    label: str,
    found: Sequence[Article],
    skipped: list[Skipped],
    heritage: Heritage | None = None,
) -> tuple[ImportReport, set[str]]:
    """Stores the articles that the story lacks, all or none, creating the story if need be. Returns the
    report and their ids."""
    with database.writing() as connection:
        if heritage:
            refuse_taken(connection, name)
        story = find_or_create(connection, name, language)
        if heritage:
            _inherit(connection, story, heritage)
        begun = insert(imports).values(story_id=story.id, label=label).returning(imports.c.id)
        import_id = connection.execute(begun).scalar_one()
        known = _known(connection, story)
        report, new = _compare(known, found, skipped)
        if new:
            keys = [{"story_id": story.id, "digest": key} for key in new]
            # What an undone import left behind gives way.
            same = articles.c.story_id == bindparam("story_id"), articles.c.digest == bindparam("digest")
            connection.execute(delete(articles).where(*same), keys)
            rows = [
                {**key, "import_id": import_id, **{field: getattr(article, field) for field in _AS_READ}}
                for key, article in zip(keys, new.values(), strict=True)
            ]
            connection.execute(insert(articles), rows)
            connection.execute(update(stories).where(stories.c.id == story.id).values(mark=import_id))
            update_content(connection, story)
            known = _known(connection, story)
        if found:
            places = [
                {
                    "import_id": import_id,
                    "article_id": known[one.id].id,
                    "file": one.file,
                    "record": one.record,
                }
                for one in found
            ]
            connection.execute(insert(arrivals).prefix_with("OR IGNORE"), places)
        report = replace(report, id=import_id)
        _save(connection, report)
        return report, set(new)
