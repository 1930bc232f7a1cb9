"""Saved scopes."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "scopes",
        sa.Column("story_id", sa.Integer, nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("name_key", "name", "query")),
        sa.PrimaryKeyConstraint("story_id", "name_key", name="pk_scopes"),
        sa.ForeignKeyConstraint(["story_id"], ["stories.id"], "fk_scopes_story_id", ondelete="CASCADE"),
    )
