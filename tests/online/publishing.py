"""Invented feeds and pages."""

from xml.sax.saxutils import escape

from storyscope.services.library import stored_articles

BODY = [
    "Engineers spent the night on the quay, where the water had lifted two cranes off their rails.",
    "The harbour master said that no ship would be let in before divers had looked at the channel.",
    "Traders in the fish market moved their stalls uphill, and asked the council to waive their rent.",
]


def page(title, published=None):
    date = (
        f'<meta property="article:published_time" content="{published}T10:00:00+02:00">' if published else ""
    )
    paragraphs = "".join(f"<p>{paragraph}</p>" for paragraph in BODY)
    return (
        f"<!doctype html><html><head><title>{title}</title>{date}</head>"
        f"<body><article><h1>{title}</h1>{paragraphs}</article></body></html>"
    )


def item(title, link="", text="A short teaser.", guid=""):
    fields = {"title": title, "link": link, "description": text, "pubDate": "Mon, 03 Jun 2024 09:00:00 +0200"}
    tags = "".join(f"<{name}>{escape(value)}</{name}>" for name, value in fields.items() if value)
    identity = f'<guid isPermaLink="false">{guid}</guid>' if guid else ""
    return f"<item>{tags}{identity}</item>"


def rss(*items):
    return f'<rss version="2.0"><channel><title>Quay News</title>{"".join(items)}</channel></rss>'


def by_title(workspace, name="Harbour"):
    return {article["title"]: article for article in stored_articles(workspace, name)}
