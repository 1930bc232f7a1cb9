"""Each export over HTTP, as the page's menu asks for it, after the timeline that the page would show."""

from benchmarks.speed.sheet import Sheet
from benchmarks.speed.subject import Subject, served

_GEXF_STEP_DAYS = 7


def measure(subject: Subject, sheet: Sheet) -> None:
    week = subject.questions.week
    exports = {
        "Briefing, HTML": {"as": "html"},
        "Briefing, Markdown": {"as": "markdown"},
        "TimelineJS": {"as": "timelinejs"},
        "CSV of the timeline": {"as": "csv", "table": "timeline"},
        "CSV of a week's edges": {"as": "csv", "table": "edges", **week},
        "CSV of a week's articles": {"as": "csv", "table": "articles", **week},
        "GraphML of a week": {"as": "graphml", **week},
        "GEXF of the whole story, by weeks": {"as": "gexf", "every": _GEXF_STEP_DAYS},
    }
    if subject.is_small:
        exports["CSV of all articles"] = {"as": "csv", "table": "articles"}
        for state in ("not yet read", "once read"):
            exports[f"CSV of a week's facts, {state}"] = {"as": "csv", "table": "facts", **week}
        subject.forget_parses()
    with served(subject, sheet) as server:
        server.get("/timeline")
        sheet.once("CSV of a term's mentions", server.get, "/mentions/csv", term=subject.questions.terms[0])
        for name, query in {**exports, "Archive": {"as": "archive"}}.items():
            sheet.once(name, server.get, "/export", **query)
