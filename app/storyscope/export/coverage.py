"""What an export's articles cover, in words."""

from dataclasses import dataclass
from datetime import date

from storyscope.export.contents import format_period
from storyscope.model.arrays import Ints
from storyscope.wording import counted

_OUTLETS_NAMED = 12


@dataclass(frozen=True)
class Coverage:
    first: date
    last: date
    # Each article's day, in order.
    days: Ints
    copies: int
    # The articles of the whole story, of which a scope holds some.
    whole: int
    # Largest first. Articles that name none are under the empty name.
    outlets: dict[str, int]
    # Each with its reason.
    gaps: list[tuple[date, date, str]]

    def introducing(self, breakpoints: int) -> str:
        outlets = len(self.outlets.keys() - {""})
        return (
            f"{counted(breakpoints, 'turning point')}, in the words of {counted(len(self.days), 'article')}"
            + (f" from {counted(outlets, 'outlet')}" if outlets > 1 else "")
            + f", {format_period(self.first, self.last)}."
        )

    def _articles(self) -> list[str]:
        share = f" of the story’s {self.whole:,}" if self.whole > len(self.days) else " in all"
        copies = f" With copies counted once, they are {len(self.days) - self.copies:,}."
        return [f"{len(self.days):,}{share}.{copies if self.copies else ''}"]

    def _outlets(self) -> list[str]:
        named = [f"{name} ({articles:,})" for name, articles in self.outlets.items() if name]
        if not named:
            return ["The articles do not name their outlets."]
        more = f", and {len(named) - _OUTLETS_NAMED:,} more" if len(named) > _OUTLETS_NAMED else ""
        unnamed = (
            [f"No outlet is named in {counted(self.outlets[''], 'article')}."] if "" in self.outlets else []
        )
        return [f"{', '.join(named[:_OUTLETS_NAMED])}{more}.", *unnamed]

    @property
    def statement(self) -> dict[str, list[str]]:
        """Sentences under their headings."""
        span = counted((self.last - self.first).days + 1, "day")
        covered = len(set(self.days.tolist()))
        gaps = [f"{format_period(first, last)}: {reason}." for first, last, reason in self.gaps]
        return {
            "Dates": [f"{format_period(self.first, self.last)}, with articles on {covered:,} of {span}."],
            "Articles": self._articles(),
            "Outlets": self._outlets(),
            "Gaps": gaps or ["No unusually long stretch is without articles."],
            "Limits": [
                "What these articles do not report is missing here, and what they got wrong is repeated."
            ],
        }
