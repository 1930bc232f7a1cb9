"""Stories, their imports and their articles."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _parent(table: str, column: str, parent: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint([column], [f"{parent}.id"], f"fk_{table}_{column}", ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "stories",
        sa.Column("id", sa.Integer, primary_key=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("name", "name_key", "language", "content")),
        sa.UniqueConstraint("name_key", name="uq_stories_name_key"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "imports",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("story_id", sa.Integer, nullable=False, index=True),
        sa.Column("imported_at", sa.DateTime, nullable=False, server_default=sa.func.current_timestamp()),
        _parent("imports", "story_id", "stories"),
    )
    op.create_table(
        "articles",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("story_id", sa.Integer, nullable=False),
        sa.Column("import_id", sa.Integer, nullable=False, index=True),
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("date", sa.Date, nullable=False),
        *(
            sa.Column(name, sa.Text, nullable=False)
            for name in ("source", "url", "file", "record", "title", "text")
        ),
        _parent("articles", "story_id", "stories"),
        _parent("articles", "import_id", "imports"),
        sa.UniqueConstraint("story_id", "digest", name="uq_articles_story_id_digest"),
    )
