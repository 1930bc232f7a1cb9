"""The paper's timeline as the CLI and HTTP give it: the breakpoints, and each step that led to them."""

from collections.abc import Sequence
from itertools import chain, islice
from typing import Literal

from typing_extensions import TypedDict

from storyscope.analysis.retrieval.matching import Query
from storyscope.analysis.timeline.paper.findings import Breakpoint, Findings, Themes
from storyscope.analysis.timeline.paper.overview import within_length
from storyscope.analysis.timeline.paper.parameters import Parameters
from storyscope.services.corroboration import Support, entry_support
from storyscope.services.quoting import Quote, quote_sentences
from storyscope.services.results import Day, Period, day_of, period_of
from storyscope.services.story import Story
from storyscope.services.timelines import TimelineOptions

_DECIMALS = 4
# Table III: no story of the paper's had more.
_HIGHEST_PUBLISHED_NULL_SHARE = 0.545


class PaperBreakpoint(TypedDict):
    date: Day
    # 1 has the greatest variation. A timeline of n dates is the breakpoints ranked 1 to n.
    rank: int
    summary: list[Quote]
    # For its first sentence.
    support: Support
    # TW, the words that the sentences were ranked by.
    signature: list[str]


class Level(TypedDict):
    level: int
    # λ, the articles expected in an interval.
    rate: float
    null: bool


class Theme(TypedDict):
    words: list[str]
    background: bool
    # One for each of the interval's `days`.
    strengths: list[float]


class PaperInterval(Period):
    articles: int
    # Eqs. 2 and 3.
    novelty: float
    activeness: float
    level: int
    null: bool
    # Both are empty in a null interval.
    days: list[Day]
    themes: list[Theme]


class Variation(TypedDict):
    date: Day
    # Eq. 6, from the previous day with articles. The first day has none.
    value: float | None
    breakpoint: bool


class PaperTimeline(TypedDict):
    method: Literal["paper"]
    breakpoints: list[PaperBreakpoint]
    # How many there are without `dates`.
    available: int
    note: str | None
    null_share: float
    levels: list[Level]
    intervals: list[PaperInterval]
    variation: list[Variation]


def _themes(themes: Themes, keys: list[str]) -> list[Theme]:
    strengths = themes.strengths.T.round(_DECIMALS).tolist()
    return [
        {"words": [keys[word] for word in words], "background": index == len(strengths) - 1, "strengths": own}
        for index, (words, own) in enumerate(zip(themes.words, strengths, strict=True))
    ]


def _intervals(findings: Findings, keys: list[str]) -> list[PaperInterval]:
    activeness = findings.activeness
    return [
        {
            **period_of(interval.window),
            "articles": interval.articles,
            "novelty": round(interval.novelty, _DECIMALS),
            "activeness": round(float(activeness.fixed_sizes[index]), _DECIMALS),
            "level": int(activeness.levels[index]) + 1,
            "null": interval.themes is None,
            "days": [day_of(day) for day in interval.themes.days] if interval.themes else [],
            "themes": _themes(interval.themes, keys) if interval.themes else [],
        }
        for index, interval in enumerate(findings.intervals)
    ]


def _summary(point: Breakpoint, sentences: int | None, words: int) -> list[int]:
    if sentences:
        return point.sentences[:sentences]
    return [point.sentences[index] for index in within_length(point.lengths, words=words)]


def _note(findings: Findings, null_share: float) -> str | None:
    notes = []
    if not findings.intervals:
        notes.append("There are no articles with words to analyse in this selection.")
    elif not findings.breakpoints:
        notes.append(
            "The paper's method finds no breakpoint here: no day's themes stand out from its neighbours',"
            " or those that do have no sentence to quote. The default method may find some."
        )
    if null_share > _HIGHEST_PUBLISHED_NULL_SHARE:
        notes.append(
            f"{null_share:.0%} of the intervals are too quiet for the paper's method, which skips them."
            " Fewer null states would keep more of the story."
        )
    return " ".join(notes) or None


def describe(
    story: Story,
    findings: Findings,
    options: TimelineOptions,
    parameters: Parameters,
    queries: Sequence[Query],
) -> PaperTimeline:
    keys, activeness = story.corpus.words.keys, findings.activeness
    null_share = int(activeness.is_null.sum()) / max(1, len(findings.intervals))
    found = {point.day for point in findings.breakpoints}
    chosen = findings.ranked()[: options.dates or options.length]
    summaries = [_summary(point, options.sentences, parameters.summary_words) for point in chosen]
    quotes = iter(quote_sentences(story, list(chain(*summaries)), queries))
    breakpoints: list[PaperBreakpoint] = [
        {
            "date": day_of(point.day),
            "rank": rank,
            "summary": list(islice(quotes, len(summary))),
            "support": entry_support(story, summary[0], point.day),
            "signature": [keys[word] for word in point.signature],
        }
        for rank, (point, summary) in enumerate(zip(chosen, summaries, strict=True), 1)
    ]
    return {
        "method": "paper",
        "breakpoints": sorted(breakpoints, key=lambda point: point["date"]),
        "available": len(found),
        "note": _note(findings, null_share),
        "null_share": round(null_share, _DECIMALS),
        "levels": [
            {"level": index + 1, "rate": round(rate, _DECIMALS), "null": index < activeness.null_levels}
            for index, rate in enumerate(activeness.rates.tolist())
        ],
        "intervals": _intervals(findings, keys),
        "variation": [
            {"date": day_of(day), "value": value and round(value, _DECIMALS), "breakpoint": day in found}
            for day, value in findings.variation().items()
        ],
    }
