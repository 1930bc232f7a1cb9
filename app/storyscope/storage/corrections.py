"""Taking articles out of a story, bringing them back, and changing their dates.

A row that leaves a story is only marked, since a version of the story that is open may still cite it.
"""

import datetime
from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import Connection, bindparam, or_, select, update

from storyscope.errors import InvalidRequestError, NotFoundError
from storyscope.model.article import Article
from storyscope.model.story import StoredStory
from storyscope.storage.database import Database
from storyscope.storage.schema import articles
from storyscope.storage.stories import ARTICLE, is_kept_by, update_content


def _no_article(story: StoredStory, article_id: str) -> NotFoundError:
    return NotFoundError(f"The story {story.name!r} has no article {article_id!r}. Nothing was changed.")


def set_removed(database: Database, story: StoredStory, ids: Sequence[str], *, removed: bool) -> int:
    """Removes or restores all of the articles or none. Returns how many were not so already."""
    state = "removed" if removed else "present"
    with database.writing() as connection:
        query = select(*articles.c["digest", "id", "state"]).where(is_kept_by(story))
        known = {row.digest: row for row in connection.execute(query)}
        for key in ids:
            if key not in known:
                raise _no_article(story, key)
        changed = [{"row": known[key].id} for key in set(ids) if known[key].state != state]
        if changed:
            connection.execute(
                update(articles).where(articles.c.id == bindparam("row")).values(state=state), changed
            )
            update_content(connection, story)
        return len(changed)


def list_removed(database: Database, story: StoredStory) -> list[Article]:
    query = ARTICLE.where(articles.c.story_id == story.id, articles.c.state == "removed")
    with database.reading() as connection:
        return [Article(*row) for row in connection.execute(query.order_by(articles.c.date, articles.c.id))]


def _refuse_twin(connection: Connection, story: StoredStory, article_id: str, corrected: Article) -> None:
    """An import would have stored the two as one."""
    same = or_(articles.c.digest == corrected.id, articles.c.corrected_digest == corrected.id)
    others = select(articles.c.digest).where(is_kept_by(story), articles.c.digest != article_id)
    if twin := connection.scalar(others.where(same)):
        raise InvalidRequestError(
            f"The story already has this very article under {corrected.date}, as {twin}. "
            "Keep that one, and remove this one."
        )


def set_date(database: Database, story: StoredStory, article_id: str, date: datetime.date | None) -> bool:
    """None brings back the date as read. Returns whether the date changed."""
    is_it = is_kept_by(story), articles.c.digest == article_id
    with database.writing() as connection:
        row = connection.execute(ARTICLE.where(*is_it)).first()
        if row is None:
            raise _no_article(story, article_id)
        article = Article(*row)
        original = article.original_date or article.date
        corrected = replace(article, date=date or original, original_date=None)
        _refuse_twin(connection, story, article_id, corrected)
        differs = corrected.date != original
        connection.execute(
            update(articles)
            .where(*is_it)
            .values(
                date=corrected.date,
                original_date=original if differs else None,
                corrected_digest=corrected.id if differs else None,
            )
        )
        update_content(connection, story)
        return corrected.date != article.date
