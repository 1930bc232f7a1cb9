"""The user's edits to terms."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "term_edits",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("story_id", sa.Integer, nullable=False, index=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("action", "term", "other")),
        sa.ForeignKeyConstraint(["story_id"], ["stories.id"], "fk_term_edits_story_id", ondelete="CASCADE"),
        sqlite_autoincrement=True,
    )
