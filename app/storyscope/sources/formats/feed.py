"""RSS, Atom and JSON Feed."""

import io
import re
from typing import Any

from storyscope.errors import SourceError
from storyscope.sources.links import host
from storyscope.sources.records import BrokenRecord, Parsed, Record

_UPDATED = "dated by the last update, as no day of publication is given"
_ENTRY_TAG = re.compile(r"<(/?)(?:atom:)?(?:item|entry)[\s>]")
_SECTION = re.compile(r"<!\[CDATA\[.*?(?:\]\]>|\Z)|<!--.*?(?:-->|\Z)", re.DOTALL)
FEED_ROOT = re.compile(r"<(?:rss|(?:\w+:)?feed|rdf:RDF)[\s>]")


def read_feed(document: str) -> Parsed:
    """`document` starts at its root element, so that no entity is ever declared."""
    import feedparser

    try:
        # As a stream, which cannot be taken for a path or an address.
        feed = feedparser.parse(
            io.BytesIO(document.encode()), sanitize_html=False, resolve_relative_uris=False
        )
    # Broken markup makes feedparser raise errors of every class.
    except Exception as error:
        raise SourceError("the feed is malformed.") from error
    # feedparser files dc:date, which is RSS 1.0's day of publication, under "updated".
    undated_note = "" if "<dc:date" in document else _UPDATED
    records: list[Record | BrokenRecord] = [
        _entry(f"item {number}", entry, feed.feed.get("title", ""), undated_note)
        for number, entry in enumerate(feed.entries, 1)
    ]
    if feed.bozo:
        # feedparser passes on what it has of an item that never ends, and drops what it cannot follow.
        tags = _ENTRY_TAG.findall(_SECTION.sub("", document))
        del records[tags.count("/") :]
        lost = range(len(records), tags.count(""))
        records += [BrokenRecord(f"item {index + 1}", "cut short or malformed") for index in lost]
    return Parsed("Atom feed" if feed.get("version", "").startswith("atom") else "RSS feed", records)


def _entry(place: str, entry: Any, outlet: str, undated_note: str) -> Record:
    # The written dates, since feedparser's own are in UTC and know only English.
    published, updated = entry.get("published", ""), dict(entry).get("updated", "")
    bodies = [part.get("value") or "" for part in entry.get("content", [])]
    link = entry.get("link", "")
    values = {
        "date": published or updated,
        "title": entry.get("title", ""),
        "text": max(bodies, key=len, default=""),
        "summary": entry.get("summary", ""),
        "source": entry.get("source", {}).get("title") or outlet or host(link),
        "url": link,
        "id": entry.get("id", ""),
    }
    return Record(
        place, {name: value or "" for name, value in values.items()}, "" if published else undated_note
    )


def is_json_feed(value: object) -> bool:
    return (
        isinstance(value, dict)
        and "jsonfeed.org" in str(value.get("version"))
        and isinstance(value.get("items"), list)
    )


def json_feed_record(item: Record, outlet: str) -> Record:
    def first(*names: str) -> str:
        return next((value for name in names if (value := item.values.get(name))), "")

    values = {
        "date": first("date_published", "date_modified"),
        "title": first("title"),
        "text": first("content_text", "content_html", "summary"),
        "source": outlet or host(first("url")),
        "url": first("url", "external_url"),
        "id": first("id"),
    }
    return Record(item.place, values, "" if first("date_published") else _UPDATED)
