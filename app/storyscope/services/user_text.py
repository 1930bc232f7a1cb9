"""Checks on what a user writes. It is stored as written, and escaped where it is shown."""

import unicodedata

from storyscope.errors import InvalidRequestError

_MAX_NOTE_LENGTH = 2000


def check_text(what: str, text: str, most: int) -> str:
    if len(text) > most:
        raise InvalidRequestError(f"{what} can have at most {most:,} characters, and this has {len(text):,}.")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in set(text) - {"\n", "\t"}):
        raise InvalidRequestError(f"{what} cannot hold control characters.")
    return text


def check_note(note: str) -> str:
    return check_text("A note", note.replace("\r\n", "\n").strip(), _MAX_NOTE_LENGTH)
