"""TimelineJS3's JSON. Its text fields are HTML."""

import json
from collections.abc import Sequence
from html import escape
from textwrap import shorten

from storyscope.export.contents import Entry
from storyscope.export.provenance import Provenance
from storyscope.export.templating import render

_HEADLINE_LENGTH = 72


def _slide(headline: str, html: str) -> dict[str, object]:
    # TimelineJS would make links of the text after it has sanitised it, and without escaping them.
    return {"text": {"headline": escape(headline), "text": html}, "autolink": False}


def _event(entry: Entry) -> dict[str, object]:
    day = {} if entry.is_month else {"day": entry.date.day}
    # Not the article's headline, which may be about another day.
    opening = entry.quotations[0].text if entry.quotations else entry.when
    headline = shorten(opening, _HEADLINE_LENGTH, placeholder="…")
    return {
        "unique_id": f"breakpoint-{entry.iso_date}",
        "start_date": {"year": entry.date.year, "month": entry.date.month, **day},
        **_slide(headline, render("slide.html", entry=entry).strip()),
    }


def to_timelinejs(entries: Sequence[Entry], introduction: str, provenance: Provenance) -> bytes:
    timeline = {
        "title": _slide(provenance.story, f"<p>{escape(introduction)}</p>"),
        "events": list(map(_event, entries)),
        "storyscope": vars(provenance),
    }
    # People paste this JSON into a script element, which a "<" could end.
    return json.dumps(timeline, ensure_ascii=False, indent=2).replace("<", "\\u003c").encode()
