"""Stories, and reading their articles."""

import datetime
import hashlib
import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from sqlalchemy import ColumnElement, Connection, and_, bindparam, delete, func, insert, select, update

from storyscope.errors import InvalidRequestError
from storyscope.model.article import Article
from storyscope.model.story import Listing, StoredStory
from storyscope.storage.database import Database
from storyscope.storage.schema import articles, stories

IS_PRESENT = articles.c.state == "present"
_STORY = select(*stories.c["id", "name", "language", "content", "mark"])
# Every request asks this, and building a statement takes longer than running it.
_NAMED = _STORY.where(stories.c.name_key == bindparam("key"))
ARTICLE = select(
    *articles.c["date", "title", "text", "source", "url", "file", "record", "original_date", "import_id"]
)
_FINGERPRINT = articles.c.digest + func.coalesce(articles.c.corrected_digest, "")
# Well below SQLite's limit on parameters.
_BATCH = 500


def _name_key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _content(fingerprints: Iterable[str]) -> str:
    return hashlib.sha256("".join(sorted(fingerprints)).encode()).hexdigest()[:20]


NO_CONTENT = _content([])


def is_kept_by(story: StoredStory) -> ColumnElement[bool]:
    """Present, or removed and restorable."""
    return and_(articles.c.story_id == story.id, articles.c.state != "undone")


def update_content(connection: Connection, story: StoredStory) -> None:
    """Ends every transaction that changes which articles a story has, or their dates."""
    content = _content(
        connection.scalars(select(_FINGERPRINT).where(articles.c.story_id == story.id, IS_PRESENT))
    )
    connection.execute(update(stories).where(stories.c.id == story.id).values(content=content))


def _find(connection: Connection, name: str) -> StoredStory | None:
    row = connection.execute(_NAMED, {"key": _name_key(name)}).first()
    return StoredStory(*row) if row else None


def find_story(database: Database, name: str) -> StoredStory | None:
    with database.reading() as connection:
        return _find(connection, name)


def story_by_id(database: Database, story_id: int) -> StoredStory | None:
    with database.reading() as connection:
        row = connection.execute(_STORY.where(stories.c.id == story_id)).first()
        return StoredStory(*row) if row else None


def find_or_create(connection: Connection, name: str, language: str) -> StoredStory:
    if story := _find(connection, name):
        return story
    created = insert(stories).values(
        name=name, name_key=_name_key(name), language=language, content=NO_CONTENT
    )
    return StoredStory(*connection.execute(created.returning(*_STORY.selected_columns)).one())


def refuse_taken(connection: Connection, name: str, own_id: int | None = None) -> None:
    if (other := _find(connection, name)) and other.id != own_id:
        raise InvalidRequestError(f"There is a story named {other.name!r} already.")


def rename_story(database: Database, story: StoredStory, name: str) -> None:
    with database.writing() as connection:
        refuse_taken(connection, name, story.id)
        connection.execute(
            update(stories).where(stories.c.id == story.id).values(name=name, name_key=_name_key(name))
        )


def set_language(database: Database, story: StoredStory, code: str) -> None:
    with database.writing() as connection:
        connection.execute(update(stories).where(stories.c.id == story.id).values(language=code))


def delete_story(database: Database, story: StoredStory) -> None:
    with database.writing() as connection:
        connection.execute(delete(stories).where(stories.c.id == story.id))


def story_ids(database: Database) -> set[int]:
    """A deleted story's id is never given again."""
    with database.reading() as connection:
        return set(connection.scalars(select(stories.c.id)))


def list_stories(
    database: Database,
) -> list[tuple[StoredStory, int, datetime.date | None, datetime.date | None]]:
    """Each story with its number of articles and its first and last day, newest story first."""
    query = (
        _STORY.add_columns(func.count(articles.c.id), func.min(articles.c.date), func.max(articles.c.date))
        .outerjoin_from(stories, articles, and_(articles.c.story_id == stories.c.id, IS_PRESENT))
        .group_by(stories.c.id)
        .order_by(stories.c.id.desc())
    )
    with database.reading() as connection:
        return [(StoredStory(*row[:-3]), row[-3], row[-2], row[-1]) for row in connection.execute(query)]


def list_articles(database: Database, story: StoredStory) -> tuple[str, list[Listing]]:
    """The story's content hash as of now, and its articles in order of date, then id. An article whose
    date was corrected stands where it would if it had been read with that date."""
    query = (
        select(*articles.c["digest", "date", "source"], _FINGERPRINT)
        .where(articles.c.story_id == story.id, IS_PRESENT)
        .order_by(articles.c.date, func.coalesce(articles.c.corrected_digest, articles.c.digest))
    )
    with database.reading() as connection:
        rows = connection.execute(query).all()
    return _content(row[-1] for row in rows), [Listing(*row[:-1]) for row in rows]


def get_articles(database: Database, story: StoredStory, ids: Sequence[str]) -> dict[str, Article]:
    """Also those that are no longer present, which an earlier version of the story may still cite."""
    query = ARTICLE.add_columns(articles.c.digest).where(articles.c.story_id == story.id)
    with database.reading() as connection:
        return {
            row.digest: Article(*row[:-1])
            for first in range(0, len(ids), _BATCH)
            for row in connection.execute(query.where(articles.c.digest.in_(ids[first : first + _BATCH])))
        }


def iterate_articles(database: Database, story: StoredStory) -> Iterator[Article]:
    """Every article in the order read."""
    query = ARTICLE.where(articles.c.story_id == story.id, IS_PRESENT).order_by(articles.c.id)
    with database.reading() as connection:
        for row in connection.execute(query):
            yield Article(*row)
