"""A story's articles by their addresses."""

from collections.abc import Callable, Collection

from sqlalchemy import select

from storyscope.model.article import Article
from storyscope.model.story import StoredStory
from storyscope.storage.database import Database
from storyscope.storage.schema import articles
from storyscope.storage.stories import ARTICLE


def articles_at(
    database: Database, story: StoredStory, wanted: Collection[str], key: Callable[[str], str]
) -> dict[str, Article]:
    """Those whose address has a wanted key, by that key, including the ones that the user has removed."""
    listed = select(articles.c.id, articles.c.url).where(
        articles.c.story_id == story.id, articles.c.state != "undone", articles.c.url != ""
    )
    with database.reading() as connection:
        rows = {key(url): row for row, url in connection.execute(listed)}
        return {
            link: Article(*connection.execute(ARTICLE.where(articles.c.id == rows[link])).one())
            for link in rows.keys() & wanted
        }
