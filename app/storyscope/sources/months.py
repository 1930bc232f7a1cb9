"""Month names."""

from functools import cache
from importlib import import_module

_ENGLISH = "january february march april may june july august september october november december"
_MONTHS = _ENGLISH.split()
_IN_ENGLISH = {form: number for number, name in enumerate(_MONTHS, 1) for form in (name, name[:3], name[:4])}
# No name means different months in two of these.
_LANGUAGES = ("de", "es", "fr", "it", "nl", "pt", "da", "sv", "nb", "pl", "tr", "ru")


def month_number(name: str) -> int | None:
    """The month that a lower-case name or abbreviation stands for."""
    return _IN_ENGLISH.get(name) or _in_other_languages().get(name)


@cache
def _in_other_languages() -> dict[str, int]:
    # Only dateparser's tables are used: its parser takes milliseconds a value and fills in missing
    # parts. It is slow to import too, so English does without it.
    tables = [import_module(f"dateparser.data.date_translation_data.{code}").info for code in _LANGUAGES]
    tables.append(tables[_LANGUAGES.index("de")]["locale_specific"]["de-AT"])
    return {
        form.lower().rstrip("."): number
        for table in tables
        for number, name in enumerate(_MONTHS, 1)
        for form in table.get(name, ())
    }
