"""Stories and their articles."""

import datetime
import hashlib
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict

from sqlalchemy import Connection, func, insert, select, update

from storyscope.model.article import Article
from storyscope.model.story import Listing, StoredStory
from storyscope.storage.database import Database
from storyscope.storage.schema import articles, imports, stories

_STORY = select(stories.c.id, stories.c.name, stories.c.language, stories.c.content)
_ARTICLE = select(*articles.c["date", "title", "text", "source", "url", "file", "record"])
# Well below SQLite's limit on parameters.
_BATCH = 500


def _name_key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _content(digests: Iterable[str]) -> str:
    return hashlib.sha256("".join(sorted(digests)).encode()).hexdigest()[:20]


def _find(connection: Connection, name: str) -> StoredStory | None:
    row = connection.execute(_STORY.where(stories.c.name_key == _name_key(name))).first()
    return StoredStory(*row) if row else None


def find_story(database: Database, name: str) -> StoredStory | None:
    with database.reading() as connection:
        return _find(connection, name)


def list_stories(database: Database) -> list[tuple[StoredStory, int, datetime.date, datetime.date]]:
    """Each story with its number of articles and its first and last day, newest story first."""
    extent = (func.count(), func.min(articles.c.date), func.max(articles.c.date))
    query = _STORY.add_columns(*extent).join(articles).group_by(stories.c.id).order_by(stories.c.id.desc())
    with database.reading() as connection:
        return [(StoredStory(*row[:4]), row[4], row[5], row[6]) for row in connection.execute(query)]


def add_articles(database: Database, name: str, language: str, found: Sequence[Article]) -> int:
    """Stores the articles that the story lacks, all or none, creating the story if need be."""
    with database.writing() as connection:
        if story := _find(connection, name):
            story_id = story.id
        else:
            created = insert(stories).values(
                name=name, name_key=_name_key(name), language=language, content=""
            )
            story_id = connection.execute(created.returning(stories.c.id)).scalar_one()
        present = set(connection.scalars(select(articles.c.digest).where(articles.c.story_id == story_id)))
        new: dict[str, Article] = {}
        for article in found:
            if article.id not in present:
                new.setdefault(article.id, article)
        if new:
            begun = insert(imports).values(story_id=story_id).returning(imports.c.id)
            owner = {"story_id": story_id, "import_id": connection.execute(begun).scalar_one()}
            connection.execute(
                insert(articles), [{**owner, "digest": key, **asdict(new[key])} for key in new]
            )
            content = _content(present | new.keys())
            connection.execute(update(stories).where(stories.c.id == story_id).values(content=content))
        return len(new)


def list_articles(database: Database, story: StoredStory) -> tuple[str, list[Listing]]:
    """The story's content hash as of now, and its articles in order of date, then id."""
    query = select(*articles.c["digest", "date", "source"]).where(articles.c.story_id == story.id)
    with database.reading() as connection:
        listed = [
            Listing(*row) for row in connection.execute(query.order_by(articles.c.date, articles.c.digest))
        ]
    return _content(listing.id for listing in listed), listed


def get_articles(database: Database, story: StoredStory, ids: Sequence[str]) -> dict[str, Article]:
    query = _ARTICLE.add_columns(articles.c.digest).where(articles.c.story_id == story.id)
    with database.reading() as connection:
        return {
            row.digest: Article(*row[:-1])
            for first in range(0, len(ids), _BATCH)
            for row in connection.execute(query.where(articles.c.digest.in_(ids[first : first + _BATCH])))
        }


def iterate_articles(database: Database, story: StoredStory) -> Iterator[Article]:
    """Every article in the order read."""
    with database.reading() as connection:
        for row in connection.execute(
            _ARTICLE.where(articles.c.story_id == story.id).order_by(articles.c.id)
        ):
            yield Article(*row)
