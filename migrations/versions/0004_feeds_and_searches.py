"""Feed subscriptions, and GDELT searches that are under way."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def _required(kind: type, *names: str) -> list[sa.Column]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def _owned(table: str, column: str, owner: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint([column], [f"{owner}.id"], f"fk_{table}_{column}", ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "feeds",
        sa.Column("id", sa.Integer, primary_key=True),
        *_required(sa.Integer, "story_id", "failures", "imported"),
        *_required(sa.Text, "url", "keywords", "etag", "last_modified", "error"),
        *_required(sa.Float, "checked_at", "succeeded_at", "due_at", "closed_until"),
        _owned("feeds", "story_id", "stories"),
        sa.UniqueConstraint("story_id", "url", name="uq_feeds_story_id_url"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "seen_entries",
        sa.Column("story_id", sa.Integer, primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        _owned("seen_entries", "story_id", "stories"),
    )
    op.create_table(
        "searches",
        sa.Column("id", sa.Integer, primary_key=True),
        *_required(sa.Integer, "story_id", "max_articles", "crowded"),
        *_required(sa.Text, "query"),
        *_required(sa.Date, "first", "last"),
        *_required(sa.Boolean, "full_text"),
        *_required(sa.JSON, "spans", "skipped"),
        _owned("searches", "story_id", "stories"),
        sa.UniqueConstraint(
            "story_id", "query", "first", "last", name="uq_searches_story_id_query_first_last"
        ),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "search_hits",
        sa.Column("search_id", sa.Integer, primary_key=True),
        sa.Column("link", sa.Text, primary_key=True),
        *_required(sa.Boolean, "is_visited"),
        *_required(sa.Date, "date"),
        *_required(sa.Text, "remark", "source", "url", "title", "text"),
        _owned("search_hits", "search_id", "searches"),
    )
