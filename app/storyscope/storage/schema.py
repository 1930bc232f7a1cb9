"""The tables. Every change needs a migration, and REVISION names the newest one."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Date,
    DateTime,
    Float,
    ForeignKey,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    func,
)

REVISION = "0007"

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
    # A hash of the articles' ids, and so of their content, and of their corrected dates.
    Column("content", Text, nullable=False),
    # The last import that added an article.
    Column("mark", Integer, nullable=False, server_default="0"),
    sqlite_autoincrement=True,
)

imports = Table(
    "imports",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("story_id", ForeignKey("stories.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("imported_at", DateTime, nullable=False, server_default=func.current_timestamp()),
    Column("label", Text, nullable=False, server_default=""),
    Column("undone_at", DateTime),
    Column("report", JSON, nullable=False, server_default="{}"),
)

articles = Table(
    "articles",
    metadata,
    # Rises in the order read.
    Column("id", Integer, primary_key=True),
    Column("story_id", ForeignKey("stories.id", ondelete="CASCADE"), nullable=False),
    # The import that added it, which is its mark.
    Column("import_id", ForeignKey("imports.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("digest", Text, nullable=False),
    Column("date", Date, nullable=False),
    # "present"; "removed" by the user; or "undone" with the last import that had brought it.
    Column("state", Text, nullable=False, server_default="present"),
    # Only if the date was corrected: the date as read, and the digest that the new date would have given.
    Column("original_date", Date),
    Column("corrected_digest", Text),
    Column("source", Text, nullable=False),
    Column("url", Text, nullable=False),
    Column("file", Text, nullable=False),
    Column("record", Text, nullable=False),
    Column("title", Text, nullable=False),
    # Last, so that reading the other columns does not page through it.
    Column("text", Text, nullable=False),
    UniqueConstraint("story_id", "digest"),
)

# Every import that brought an article, and where that import found it.
arrivals = Table(
    "arrivals",
    metadata,
    Column("import_id", ForeignKey("imports.id", ondelete="CASCADE"), primary_key=True),
    Column("article_id", ForeignKey("articles.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("file", Text, nullable=False),
    Column("record", Text, nullable=False),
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

scopes = Table(
    "scopes",
    metadata,
    Column("story_id", ForeignKey("stories.id", ondelete="CASCADE"), primary_key=True),
    Column("name_key", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("query", Text, nullable=False),
)

# The columns of these two are explained in storage/curation.py and storage/views.py.
timeline_edits = Table(
    "timeline_edits",
    metadata,
    # Edits apply in this order.
    Column("id", Integer, primary_key=True),
    Column("story_id", ForeignKey("stories.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("thread", JSON, nullable=False),
    *(
        Column(name, Text, nullable=False)
        for name in ("scope", "action", "date", "article", "sentence", "note")
    ),
    sqlite_autoincrement=True,
)

saved_views = Table(
    "saved_views",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("story_id", ForeignKey("stories.id", ondelete="CASCADE"), nullable=False, index=True),
    *(Column(name, Text, nullable=False) for name in ("name", "query", "note")),
    sqlite_autoincrement=True,
)

# The columns of these are explained in model/online.py.
feeds = Table(
    "feeds",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("story_id", ForeignKey("stories.id", ondelete="CASCADE"), nullable=False),
    *(Column(name, Integer, nullable=False) for name in ("failures", "imported")),
    *(Column(name, Text, nullable=False) for name in ("url", "keywords", "etag", "last_modified", "error")),
    *(
        Column(name, Float, nullable=False)
        for name in ("checked_at", "succeeded_at", "due_at", "closed_until")
    ),
    Column("paused", Boolean, nullable=False, server_default="0"),
    UniqueConstraint("story_id", "url"),
    sqlite_autoincrement=True,
)

# Outlives its feed, so that subscribing again brings nothing back.
seen_entries = Table(
    "seen_entries",
    metadata,
    Column("story_id", ForeignKey("stories.id", ondelete="CASCADE"), primary_key=True),
    Column("key", Text, primary_key=True),
)

searches = Table(
    "searches",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("story_id", ForeignKey("stories.id", ondelete="CASCADE"), nullable=False),
    *(Column(name, Integer, nullable=False) for name in ("max_articles", "crowded")),
    Column("query", Text, nullable=False),
    *(Column(name, Date, nullable=False) for name in ("first", "last")),
    Column("full_text", Boolean, nullable=False),
    *(Column(name, JSON, nullable=False) for name in ("spans", "skipped")),
    UniqueConstraint("story_id", "query", "first", "last"),
    sqlite_autoincrement=True,
)

search_hits = Table(
    "search_hits",
    metadata,
    Column("search_id", ForeignKey("searches.id", ondelete="CASCADE"), primary_key=True),
    Column("link", Text, primary_key=True),
    Column("is_visited", Boolean, nullable=False),
    Column("date", Date, nullable=False),
    *(Column(name, Text, nullable=False) for name in ("remark", "source", "url", "title", "text")),
)
