"""What a published timeline says, in the words that every format prints."""

from dataclasses import dataclass
from datetime import date
from urllib.parse import quote

from storyscope.wording import STAND_IN, articles_and_outlets

# Not strftime's, which follow the machine's locale.
_MONTHS = "January February March April May June July August September October November December"
_STATUSES = {"recalled": "Recalled later", "planned": "Only planned"}


def month_name(day: date) -> str:
    return _MONTHS.split()[day.month - 1]


def format_day(day: date) -> str:
    return f"{day.day} {month_name(day)} {day.year}"


def format_period(first: date, last: date) -> str:
    """Says a shared month or year once: "3–9 May 2010"."""
    if first == last:
        return format_day(last)
    if first.replace(day=1) == last.replace(day=1):
        return f"{first.day}–{format_day(last)}"
    start = f"{first.day} {month_name(first)}" if first.year == last.year else format_day(first)
    return f"{start} – {format_day(last)}"


def web_link(url: str) -> str:
    """Empty unless it is a web address: an article's is other people's text, and other schemes run code."""
    return quote(url, safe="%/:?#@!$&+,;=[]") if url.lower().startswith(("http://", "https://")) else ""


@dataclass(frozen=True)
class Source:
    article: str
    outlet: str
    published: date
    title: str
    url: str
    file: str
    record: str
    correction: str | None
    # The latest day after its date that the article tells of.
    updated: date | None

    @property
    def cautions(self) -> list[str]:
        """What a reader must know before relying on it."""
        cautions = [f"This article was corrected: “{self.correction}”"] if self.correction else []
        if self.updated:
            cautions.append(f"Updated after its date: it tells of {format_day(self.updated)}.")
        return cautions

    @property
    def link(self) -> str:
        return web_link(self.url)

    @property
    def place(self) -> str:
        """Where to find it in the user's files."""
        return ", ".join(filter(None, [self.file, self.record]))

    @property
    def byline(self) -> str:
        day = format_day(self.published)
        return f"{self.outlet}, {day}" if self.outlet else f"Article of {day}"


@dataclass(frozen=True)
class Quotation:
    text: str
    source: Source
    # The sentence before it in its article, where it cannot be read alone.
    lead_in: str | None = None


@dataclass(frozen=True)
class Entry:
    """A breakpoint."""

    date: date
    rank: int
    quotations: list[Quotation]
    # How many articles and outlets say what its first sentence does, copies counted once.
    support: tuple[int, int]
    is_month: bool = False
    # Empty for the paper's method, which does not say how a day is known.
    status: str = ""
    # The user's own words.
    note: str | None = None
    # The user chose another sentence, so a note may speak of words that are not shown.
    substituted: bool = False

    @property
    def iso_date(self) -> str:
        return str(self.date)[: 7 if self.is_month else None]

    @property
    def when(self) -> str:
        return f"{month_name(self.date)} {self.date.year}" if self.is_month else format_day(self.date)

    @property
    def remarks(self) -> list[str]:
        remarks = [
            _STATUSES.get(self.status),
            f"Found in {articles_and_outlets(*self.support)}",
            self.substituted and STAND_IN,
        ]
        return [remark for remark in remarks if remark]
