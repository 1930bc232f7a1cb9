"""Imports that can be undone, and articles that can be removed or given another date."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("stories", sa.Column("mark", sa.Integer, nullable=False, server_default="0"))
    op.add_column("imports", sa.Column("label", sa.Text, nullable=False, server_default=""))
    op.add_column("imports", sa.Column("undone_at", sa.DateTime))
    op.add_column("imports", sa.Column("report", sa.JSON, nullable=False, server_default="{}"))
    with op.batch_alter_table("articles", recreate="always") as articles:
        for column in (
            sa.Column("state", sa.Text, nullable=False, server_default="present"),
            sa.Column("original_date", sa.Date),
            sa.Column("corrected_digest", sa.Text),
        ):
            articles.add_column(column, insert_before="source")
    op.create_table(
        "arrivals",
        sa.Column("import_id", sa.Integer, primary_key=True),
        sa.Column("article_id", sa.Integer, primary_key=True, index=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("file", "record")),
        sa.ForeignKeyConstraint(["import_id"], ["imports.id"], "fk_arrivals_import_id", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(
            ["article_id"], ["articles.id"], "fk_arrivals_article_id", ondelete="CASCADE"
        ),
    )
    op.execute("INSERT INTO arrivals SELECT import_id, id, file, record FROM articles")
    op.execute(
        "UPDATE stories SET mark = (SELECT coalesce(max(id), 0) FROM imports WHERE story_id = stories.id)"
    )
    op.execute(
        """UPDATE imports SET (label, report) = (
            SELECT coalesce(min(file), ''),
                json_object('found', count(*), 'imported', count(*), 'already_present', 0,
                    'skipped', json_array())
            FROM articles WHERE import_id = imports.id
        )"""
    )
