"""A language's word lists and patterns: from its file in `languages/`, or else spaCy's stop words."""

import runpy
import tomllib
from collections import defaultdict
from dataclasses import fields
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from storyscope.errors import InvalidRequestError
from storyscope.model.language import Language, plain

ENGLISH, UNLISTED = "en", "xx"

_FOLDER = Path(__file__).with_name("languages")
_LISTS = [field.name for field in fields(Language) if field.type == frozenset[str]]
_CALENDAR = ("months", "weekdays", "relative_days")


@cache
def _read(name: str) -> dict[str, Any]:
    path = _FOLDER / f"{name}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}


def language_names() -> dict[str, str]:
    """The languages that a story can have, by code."""
    return dict(_read("names")["readable"])


def unspaced_names() -> dict[str, str]:
    return dict(_read("names")["unspaced"])


def standard_code(code: str) -> str:
    """The code for a tag such as "pt-BR" or "no", or for a language's English name."""
    code = code.strip().lower()
    by_name = {name.lower(): known for known, name in (language_names() | unspaced_names()).items()}
    code = by_name.get(code, code.replace("_", "-").partition("-")[0])
    return str(_read("names")["aliases"].get(code, code))


def unspaced_error(name: str) -> InvalidRequestError:
    return InvalidRequestError(
        f"{name} is not supported: it is written without spaces between words, which Storyscope cannot split."
    )


def _spacy_stop_words(code: str) -> set[str]:
    """Read from the list's own file, since importing spaCy takes over a second."""
    spacy = find_spec("spacy")
    assert spacy is not None
    path = Path(str(spacy.origin)).parent / "lang" / code / "stop_words.py"
    return set() if code == UNLISTED else set(map(plain, runpy.run_path(str(path))["STOP_WORDS"]))


@cache
def load_language(code: str) -> Language:
    names = language_names()
    if code in unspaced_names():
        raise unspaced_error(unspaced_names()[code])
    if code not in names:
        raise InvalidRequestError(f"The language {code!r} is not supported. Choose from: {', '.join(names)}.")
    words: defaultdict[str, set[str]] = defaultdict(set)
    parts: defaultdict[str, list[str]] = defaultdict(list)
    settings: dict[str, Any] = {"page_shapes": {}} | {name: {} for name in _CALENDAR}
    for file in [_read(code)] if code == ENGLISH else [_read("common"), _read(code)]:
        for name, listed in file.get("words", {}).items():
            words[name] |= set(map(plain, listed.split()))
        for kind, patterns in file.get("page_parts", {}).items():
            parts[kind] += patterns
        settings |= {name: value for name, value in file.items() if name not in ("words", "page_parts")}
    for name in _CALENDAR:
        settings[name] = {plain(word): number for word, number in settings[name].items()}
    weekdays = settings["weekdays"]
    weekdays |= {day + part: weekdays[day] for day in weekdays for part in words["day_parts"]}
    words["clock_words"].update(*(settings[name] for name in _CALENDAR))
    words["stop_words"] = words["stop_words"] or _spacy_stop_words(code)
    words["stop_words"] |= {f"{word}'" for word in words["elisions"]}
    lists: dict[str, Any] = {name: frozenset(words[name]) for name in _LISTS}
    return Language(code=code, name=names[code], page_parts=dict(parts), **settings, **lists)
