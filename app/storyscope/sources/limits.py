"""Bounds on input, all far above real use. docs/inputs.md states them."""

MEGABYTE = 1_000_000
# Of one file, both as stored and unpacked: a file is read into memory whole.
MAX_BYTES = 1000 * MEGABYTE
MAX_LINES = 20_000_000
# Title and text together.
MAX_ARTICLE_CHARACTERS = 1_000_000
# Outside these, a date is a placeholder such as 0001-01-01 or 9999-12-31, or a typing error.
FIRST_YEAR = 1600
LAST_YEAR = 2100
