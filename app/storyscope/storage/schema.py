"""The tables. Every change needs a migration, and REVISION names the newest one."""

from sqlalchemy import (
    Column,
    Date,
    DateTime,
    ForeignKey,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    func,
)

REVISION = "0002"

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)

stories = Table(
    "stories",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    # The name without letter case, which is what must be unique.
    Column("name_key", Text, nullable=False, unique=True),
    Column("language", Text, nullable=False),
    # A hash of the articles' ids, and so of their content.
    Column("content", Text, nullable=False),
    sqlite_autoincrement=True,
)

imports = Table(
    "imports",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("story_id", ForeignKey("stories.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("imported_at", DateTime, nullable=False, server_default=func.current_timestamp()),
)

articles = Table(
    "articles",
    metadata,
    # Rises in the order read.
    Column("id", Integer, primary_key=True),
    Column("story_id", ForeignKey("stories.id", ondelete="CASCADE"), nullable=False),
    Column("import_id", ForeignKey("imports.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("digest", Text, nullable=False),
    Column("date", Date, nullable=False),
    Column("source", Text, nullable=False),
    Column("url", Text, nullable=False),
    Column("file", Text, nullable=False),
    Column("record", Text, nullable=False),
    Column("title", Text, nullable=False),
    # Last, so that reading the other columns does not page through it.
    Column("text", Text, nullable=False),
    UniqueConstraint("story_id", "digest"),
)

term_edits = Table(
    "term_edits",
    metadata,
    # Edits apply in this order.
    Column("id", Integer, primary_key=True),
    Column("story_id", ForeignKey("stories.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("action", Text, nullable=False),
    Column("term", Text, nullable=False),
    Column("other", Text, nullable=False),
    sqlite_autoincrement=True,
)
