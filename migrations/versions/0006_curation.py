"""The user's edits to timelines, and saved views."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def _create(table: str, *columns: sa.Column) -> None:
    op.create_table(
        table,
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("story_id", sa.Integer, nullable=False),
        *columns,
        sa.ForeignKeyConstraint(["story_id"], ["stories.id"], f"fk_{table}_story_id", ondelete="CASCADE"),
        sqlite_autoincrement=True,
    )
    op.create_index(f"ix_{table}_story_id", table, ["story_id"])


def _texts(*names: str) -> list[sa.Column]:
    return [sa.Column(name, sa.Text, nullable=False) for name in names]


def upgrade() -> None:
    _create(
        "timeline_edits",
        sa.Column("thread", sa.JSON, nullable=False),
        *_texts("scope", "action", "date", "article", "sentence", "note"),
    )
    _create("saved_views", *_texts("name", "query", "note"))
