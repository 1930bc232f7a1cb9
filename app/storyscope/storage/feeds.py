"""Subscriptions, and the feed entries that a story has seen."""

from collections.abc import Collection
from dataclasses import asdict

from sqlalchemy import delete, select, update
from sqlalchemy.dialects.sqlite import insert

from storyscope.model.online import Feed
from storyscope.model.story import StoredStory
from storyscope.storage.database import Database
from storyscope.storage.schema import feeds, seen_entries


def _state(feed: Feed) -> dict[str, object]:
    return {name: value for name, value in asdict(feed).items() if name not in ("id", "story_id")}


def list_feeds(database: Database, story_id: int | None = None) -> list[Feed]:
    query = select(feeds) if story_id is None else select(feeds).where(feeds.c.story_id == story_id)
    with database.reading() as connection:
        return [Feed(**row) for row in connection.execute(query.order_by(feeds.c.id)).mappings()]


def add_feed(database: Database, story: StoredStory, feed: Feed) -> None:
    """Replaces the story's subscription to the same address."""
    added = insert(feeds).values(story_id=story.id, **_state(feed))
    with database.writing() as connection:
        connection.execute(added.on_conflict_do_update(index_elements=["story_id", "url"], set_=_state(feed)))


def update_feed(database: Database, feed: Feed) -> None:
    with database.writing() as connection:
        connection.execute(update(feeds).where(feeds.c.id == feed.id).values(_state(feed)))


def delete_feed(database: Database, feed: Feed) -> None:
    with database.writing() as connection:
        connection.execute(delete(feeds).where(feeds.c.id == feed.id))


def seen_keys(database: Database, story: StoredStory) -> set[str]:
    with database.reading() as connection:
        return set(connection.scalars(select(seen_entries.c.key).where(seen_entries.c.story_id == story.id)))


def mark_seen(database: Database, story: StoredStory, keys: Collection[str]) -> None:
    if keys:
        with database.writing() as connection:
            rows = [{"story_id": story.id, "key": key} for key in keys]
            connection.execute(insert(seen_entries).on_conflict_do_nothing(), rows)
