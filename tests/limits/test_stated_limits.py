"""docs/limits.md says what the code does."""

import inspect
import re
from pathlib import Path

import pytest
from fastapi.testclient import TestClient
from starlette.requests import Request

from storyscope.analysis.retrieval import query_language
from storyscope.services import (
    editing,
    graphs,
    naming,
    searching,
    story,
    timelines,
    user_text,
    views,
)
from storyscope.services.mentions import listing
from storyscope.services.online import pages, searches
from storyscope.services.paper_timeline import _MOST_INTERVALS_A_DAY
from storyscope.settings import Settings
from storyscope.sources import limits
from storyscope.sources.online import exchange, fetcher
from storyscope.storage.curation import MOST_EDITS
from storyscope.storage.views import MOST_VIEWS
from storyscope.web.server import create_app
from storyscope.web.size_limit import MAX_JSON_BYTES

PAGE = (Path(__file__).parents[2] / "docs" / "limits.md").read_text(encoding="utf-8")
AMOUNTS, PARAMETERS = (
    [row for row in re.findall(r"(?m)^\| (.+?) \| (.+?) \|", part) if row[1] not in ("Limit", "Range")]
    for part in PAGE.split("## Parameters")
)


def numbers(text):
    found = re.findall(r"(\d[\d,]*(?:\.\d+)?)( MB)?", text)
    return [float(digits.replace(",", "")) * (limits.MEGABYTE if unit else 1) for digits, unit in found]


def test_amounts():
    setting = {name: field.default for name, field in Settings.model_fields.items()}
    files = inspect.signature(Request.form).parameters["max_files"].default
    assert {what: numbers(limit) for what, limit in AMOUNTS} == {
        "One upload, all its files together": [setting["max_upload_mb"] * limits.MEGABYTE, files],
        "One file, as stored and unpacked": [limits.MAX_BYTES, limits.MAX_LINES],
        "All that one zip, gzip, DOCX or XLSX file unpacks to": [limits.MAX_BYTES, limits.MAX_MEMBERS],
        "Archives within archives": [limits.MAX_NESTING],
        "One XLSX sheet, up to its farthest cell": [limits.MAX_CELLS],
        "Memory for reading one workbook, on Linux": [
            limits.WORKBOOK_MEMORY,
            limits.WORKBOOK_MEMORY_PER_BYTE,
        ],
        "One web page": [limits.MAX_PAGE_BYTES],
        "One PDF": [limits.MAX_PAGES],
        "An article's title and text": [limits.MAX_ARTICLE_CHARACTERS],
        "An article's year": [limits.FIRST_YEAR, limits.LAST_YEAR],
        "A story's archive": [limits.MAX_STORY_BYTES, limits.MAX_ROW_BYTES, limits.MAX_LINES],
        "One download, as sent and as unpacked": [exchange.MAX_BYTES],
        "One request": [setting["fetch_seconds"], fetcher.MAX_REDIRECTS],
        "Links in one import": [pages.MAX_URLS],
        "One GDELT search": [searches._MAX_QUERY_LENGTH, searches._MAX_LIMIT],
        "The name of a story or scope": [naming._MAX_NAME_LENGTH],
        "A query, with each `AND` and saved scope written out": [
            query_language.MAX_QUERY_LENGTH,
            query_language._MAX_DEPTH,
        ],
        "The cart": [searching.MAX_CART_TERMS, searching._MAX_TERM_LENGTH],
        "A term's label": [editing._MAX_LABEL_LENGTH],
        "A timeline's subject (`about`)": [timelines._MOST_SUBJECT_WORDS],
        "A note": [user_text._MAX_NOTE_LENGTH],
        "A story's timeline edits": [MOST_EDITS],
        "A story's saved views": [MOST_VIEWS],
        "A saved view's name and address": [views._MAX_NAME_LENGTH, views._MAX_QUERY_LENGTH],
        "The JSON body of a request": [MAX_JSON_BYTES],
        "Graphs in one answer or GEXF file": [graphs._MAX_GRAPHS],
        "Their edges together": [graphs._MAX_EDGES],
        "Mentions in one answer or CSV file": [listing._MOST_LISTED],
        "Overlapping intervals on one day, in the paper's timeline": [_MOST_INTERVALS_A_DAY],
        "Co-occurrences to count": [story.MAX_COOCCURRENCES],
    }


@pytest.fixture(scope="module")
def client(sample):
    return TestClient(create_app(sample.workspace), base_url="http://127.0.0.1")


def test_ranges_are_those_that_the_routes_refuse_with(client):
    usual = {
        "method": "paper",
        "query": "dam",
        "source": "dam",
        "target": "valley",
        "as": "csv",
        "vs_from": "2024-04-01",
    }
    refusals = [
        client.get(f"/api/stories/Sample/{one}&limit=2000").text for one in ("facts?by=day", "export?as=html")
    ]
    for path, route in client.app.openapi()["paths"].items():
        schemas = {one["name"]: one["schema"] for one in route.get("get", {}).get("parameters", [])}
        for name, schema in schemas.items():
            if re.search("'(integer|number)'", str(schema)) and f"{{{name}}}" not in path:
                sent = {key: value for key, value in usual.items() if key in schemas} | {name: 10**30}
                refusals.append(client.get(path.replace("{name}", "Sample"), params=sent).text)
    found = re.findall(r"([\w-]+) must be between (\S+) and (\S+), not", " ".join(refusals))
    assert {(f"`{name.replace('-', '_')}`", f"{low} to {high}") for name, low, high in found} == set(
        PARAMETERS
    )


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("graph?scop=dam", "This address has no parameter 'scop'. Did you mean 'scope'?"),
        ("timeline?as-of=2024-04-01", "This address has no parameter 'as-of'. Did you mean 'as_of'?"),
        ("imports?scope=dam", "This address has no parameter 'scope'. It takes: limit, offset."),
        ("search?term=a&term=b&scope=a&scope=b", "The parameter 'scope' can be given only once."),
    ],
)
def test_a_stray_parameter_is_named(client, address, message):
    answer = client.get(f"/api/stories/Sample/{address}")
    assert (answer.status_code, answer.json()) == (422, {"detail": message})
