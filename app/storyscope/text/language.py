"""The languages that have a file in `languages/`."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from storyscope.errors import InvalidRequestError
from storyscope.model.language import Language

_FILES = {path.stem: path for path in Path(__file__).with_name("languages").glob("*.toml")}


@cache
def load_language(code: str) -> Language:
    if code not in _FILES:
        raise InvalidRequestError(
            f"The language {code!r} is not supported. Choose from: {', '.join(_FILES)}."
        )
    settings = tomllib.loads(_FILES[code].read_text(encoding="utf-8"))
    lists: dict[str, Any] = {name: frozenset(words.split()) for name, words in settings.pop("words").items()}
    lists["clock_words"] |= {*settings["months"], *settings["weekdays"], *settings["relative_days"]}
    return Language(code=code, **(settings | lists))
