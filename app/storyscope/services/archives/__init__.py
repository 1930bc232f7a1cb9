"""A whole story with the user's edits, as one file."""
