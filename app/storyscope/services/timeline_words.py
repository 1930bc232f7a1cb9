"""Reads what the rules for dates and tense know of a language."""

import tomllib
from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import get_origin

from pydantic import TypeAdapter

from storyscope.analysis import timeline
from storyscope.analysis.timeline.words import TimelineWords

_FOLDER = Path(timeline.__file__).with_name("languages")


@cache
def timeline_words(code: str) -> TimelineWords:
    path = _FOLDER / f"{code}.toml"
    # What a language's file leaves out is empty, so without a file days of publication must do.
    lists: dict[str, object] = {
        field.name: (get_origin(field.type) or bool)() for field in fields(TimelineWords)
    }
    lists |= tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    return TypeAdapter(TimelineWords).validate_python(
        {name: words.split() if isinstance(words, str) else words for name, words in lists.items()}
    )
