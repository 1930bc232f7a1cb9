"""A feed that came with an archive is paused."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("feeds", sa.Column("paused", sa.Boolean, nullable=False, server_default="0"))
