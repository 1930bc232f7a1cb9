"""Damaged input is read or refused, and soon. `--fuzz N` tries N times as much."""

import gzip
import json
import random
from contextlib import suppress
from dataclasses import asdict

import pytest
from fastapi.testclient import TestClient
from pydantic_core import to_json

from storyscope.analysis.retrieval.query_language import parse_query
from storyscope.analysis.retrieval.selection import Selector
from storyscope.errors import SourceError
from storyscope.services.archives.checking import checked_records
from storyscope.services.archives.restoring import read_archived_articles
from storyscope.services.archives.writing import archive_story
from storyscope.services.importing import ImportOptions, import_files
from storyscope.services.timelines import TimelineOptions, story_timeline
from storyscope.sources.dates import read_date
from storyscope.sources.reading import read_bytes
from storyscope.sources.story_archive import write_archive
from storyscope.text.tokenizer import read_articles
from storyscope.web.server import create_app
from tests.curating.test_archive import edited
from tests.limits.damage import damaged, flipped, read_or_refused, with_long_run
from tests.limits.seeds import SEEDS
from tests.support import story_of
from tests.timeline.test_mentions import CASES

__all__ = ["edited"]

ODD_VALUES = [
    "",
    " ",
    "\x00",
    "0001-01-01",
    "9999-12",
    "from=0001-01-01&theta2=nan",
    0,
    2**31 - 1,
    None,
    [],
    [""],
]
VIEWS = [
    "",
    "/edits",
    "/feeds",
    "/gdelt",
    "/imports",
    "/scopes",
    "/views",
    "/timeline/edits",
    "/export?as=html",
]
DATES = ["2021-03-19T09:20:00+01:00", "19/03/21 9:20 PM", "Fri, 19 Mar 2021", "19. März 2021", "1616145600"]
QUERY = '(dam OR "flood water") AND NOT title:vall* -rain from:2024-03-09 outlet:"the*" article:0a'
TEXT = (
    'OSLO (AFP) - Mr. J. Lind, 54, said: "It\'s 3.5m deep." See www.a.example/x.\nPhoto: Ada Reed\n\n* Next…'
)


@pytest.fixture
def chance():
    return random.Random(0)


@pytest.fixture
def faults():
    found = {}
    yield found
    assert not found, "\n".join(f"{place}: {cause}" for place, cause in found.items())


@pytest.mark.parametrize("name", SEEDS)
def test_files(name, chance, faults, effort):
    text, save = SEEDS[name]
    assert read_bytes(save(text), name).articles
    for _ in range(effort):
        texts = [*(damaged(text, chance) for _ in range(10)), with_long_run(text, chance)]
        files = [
            *((one, save(one)) for one in texts),
            *[(flipped(save(text), chance),) * 2 for _ in range(3)],
        ]
        for shown, data in files:
            with read_or_refused(faults, shown):
                # What cannot be written as UTF-8 could be neither stored nor reported.
                to_json(asdict(read_bytes(data, name)))


def test_dates(chance, faults, effort):
    for _ in range(300 * effort):
        with read_or_refused(faults, written := damaged(chance.choice(DATES), chance)):
            assert all(1600 <= day.year <= 2100 for day in read_date(written) if day)


def test_queries(sample, chance, faults, effort):
    assert Selector(sample.matcher, "").articles(parse_query(QUERY)).shape == (100,)
    for _ in range(200 * effort):
        with read_or_refused(faults, query := damaged(QUERY, chance)):
            Selector(sample.matcher, query).sentences(parse_query(query))


def test_sentences_and_tokens(chance, faults, effort):
    for change in [*[damaged] * 50, with_long_run, with_long_run] * effort:
        article = type(
            "Article", (), {"id": "a", "title": damaged(TEXT, chance), "text": change(TEXT, chance)}
        )
        with read_or_refused(faults, article.text):
            read_articles([article], chance.choice(["en", "de", "fr", "es"]))


def test_mentions_of_dates(workspace, sample, chance, effort):
    """In a story that spans all the years that it may."""
    days = ["1600-01-01", "1600-01-02", "2024-02-29", "2100-12-31"]
    sentences = [*CASES, *(damaged(sentence, chance) for sentence in list(CASES) * 3 * effort)]
    articles = [
        {"date": days[start % 4], "text": "\n".join(sentences[start :: 40 * effort])}
        for start in range(40 * effort)
    ]
    timeline = story_timeline(story_of(workspace, articles), TimelineOptions(length=1000))
    assert {"1600", "2024", "2100"} <= {point["date"][:4] for point in timeline["breakpoints"]}


def test_archives(edited, tmp_path, chance, faults, effort):
    packed, path = archive_story(edited), tmp_path / "a.storyscope"
    lines = gzip.decompress(packed).decode().splitlines()
    # One row of each table.
    lines = list({line[:14]: line for line in lines}.values())
    for number in range(50 * effort):
        at = chance.randrange(len(lines))
        line = damaged(lines[at], chance)
        data = gzip.compress("\n".join([*lines[:at], line, *lines[at + 1 :]]).encode())
        path.write_bytes(data if number % 10 else flipped(data, chance))
        with read_or_refused(faults, line):
            read_archived_articles(edited.workspace, None, path)


def test_an_archive_that_is_accepted_can_be_used(edited, workspace, tmp_path, chance, effort):
    """Each time, a value is changed in every row but the articles', to one that passes the checks."""
    header, *records = map(json.loads, gzip.decompress(archive_story(edited)).splitlines())
    workspace.fetcher = None
    client, path = TestClient(create_app(workspace), base_url="http://127.0.0.1"), tmp_path / "a.storyscope"

    def changed(table, row):
        for _ in range(0 if table == "articles" else 20):
            key = chance.choice([key for key in row if not key.endswith("id")])
            value = chance.choice([damaged(str(row[key]), chance), *ODD_VALUES])
            with suppress(SourceError):
                list(checked_records([(table, {**row, key: value})]))
                return table, {**row, key: value}
        return table, row

    restored = 0
    # A few are still refused as a whole, such as for a repeated key.
    for number in range(effort + 1):
        rows = [changed(*record) for record in records]
        path.write_bytes(write_archive(header, rows))
        with suppress(SourceError):
            restored += bool(import_files(workspace, str(number), [path], ImportOptions()))
        for view in VIEWS:
            assert client.get(f"/api/stories/{number}{view}").status_code < 500
    assert restored >= effort / 2
