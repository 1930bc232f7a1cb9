"""News services whose tables and JSON are known by their field names, and what is particular to each."""

import ast
import re
from collections.abc import Iterable
from dataclasses import dataclass

from storyscope.sources.fields import fold

# NewsAPI keeps the row of a withdrawn article, and cuts every text. GNews does the latter too.
WITHDRAWN_TITLE = "[Removed]"
_CUT_MARK = re.compile(r"\[\+?\d+ chars\]\Z")
_OBJECT = re.compile(r"""\{["']\w+["']: """)
_MAIN_FIELD = re.compile(r"""["'](?:main|name|rendered)["']: ('(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+")""")
_CRAWL_TIMES = "dates are crawl times, which can be later than publication"


@dataclass(frozen=True)
class Provider:
    name: str
    # Field names that only this service has together, spelled as `fold` leaves them.
    signature: str
    # A date column that is not taken from other files.
    date_column: str | None = None
    date_note: str = ""


_PROVIDERS = (
    Provider("GDELT", "seendate url title", "seendate", _CRAWL_TIMES),
    Provider("GDELT", "url mobileurl date title", "date", _CRAWL_TIMES),
    Provider("Media Cloud", "publishdate mediaurl"),
    Provider("Guardian", "webpublicationdate webtitle"),
    Provider("NewsAPI", "publishedat urltoimage"),
    Provider("New York Times", "pubdate weburl headlinemain"),
    Provider("news-please", "datepublish sourcedomain"),
)


def find_provider(columns: Iterable[str]) -> Provider | None:
    names = set(map(fold, columns))
    return next((provider for provider in _PROVIDERS if names.issuperset(provider.signature.split())), None)


def main_field(cell: str) -> str:
    """pandas saves an API's nested headline or source as {'id': 'post', 'name': 'Harbour Post'}."""
    if not (_OBJECT.match(cell) and (field := _MAIN_FIELD.search(cell))):
        return cell
    try:
        return str(ast.literal_eval(field[1]))
    except (SyntaxError, ValueError):
        return cell


def without_cut_mark(text: str) -> str:
    return _CUT_MARK.sub("", text).rstrip() if text.endswith(" chars]") else text
