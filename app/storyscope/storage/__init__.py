"""SQLite, the single source of truth, and the files derived from it."""
