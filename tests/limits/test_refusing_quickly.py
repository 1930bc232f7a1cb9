"""What is over a limit is refused by a server that has little memory and processor time to spare."""

import gzip
import http.client
import json
import sys
from urllib.parse import urlsplit

import psutil
import pytest

from storyscope.errors import InvalidRequestError
from storyscope.services import graphs, story
from storyscope.services.mentions import listing
from storyscope.services.mentions.finding import MentionOptions
from storyscope.sources import limits
from tests.online.test_faces import server_on
from tests.sources.samples import workbook, zipped
from tests.support import story_of, workspace_in

SPARE_BYTES, SPARE_SECONDS = 1500 * limits.MEGABYTE, 20
STORY = "/api/stories/Ages"


@pytest.fixture(scope="module")
def client(tmp_path_factory, sample_articles):
    """Its story has an article every two years, from 1600 on."""
    if sys.platform != "linux":
        pytest.skip("Only Linux caps a running process.")
    home = tmp_path_factory.mktemp("capped")
    days = (f"{year}-03-04" for year in range(limits.FIRST_YEAR, limits.LAST_YEAR, 2))
    sentences = [sentence for article in sample_articles for sentence in article["text"].split(". ")]
    articles = [{"date": day, "text": text} for day, text in zip(days, sentences, strict=False)]
    story_of(workspace_in(home), articles, "Ages")
    # Each of glibc's arenas, one for a thread, reserves address space.
    with server_on(home, {"MALLOC_ARENA_MAX": "1", "STORYSCOPE_WORKERS": "1"}) as (process, client):
        client.get(f"{STORY}/graph")
        server = psutil.Process(process.pid)
        server.rlimit(psutil.RLIMIT_AS, (server.memory_info().vms + SPARE_BYTES,) * 2)
        server.rlimit(psutil.RLIMIT_CPU, (int(sum(server.cpu_times()[:2])) + SPARE_SECONDS,) * 2)
        yield client


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("graph?every=1", "graphs, and the limit is 10,000"),
        ("export?as=gexf&every=1&from=0001-01-01&to=9999-12-31", "3,652,059 graphs"),
        ("graph?every=365&limit=2000", "edges or more, and the limit is 300,000"),
        ("timeline?method=paper&interval=366&overlap=365", "at most 7 intervals"),
        (f"scope?scope={'a' * 8001}", "at most 8,000 characters"),
        (f"scope?scope={'the+' * 1200}", "at most 8,000 characters"),
        (f"scope?scope={'(' * 7000}", "at most 20 deep"),
        (f"search?term={'a+' * 4000}", "at most 200 characters"),
    ],
    ids=range(8),
)
def test_a_request_over_a_limit(client, address, cause):
    answer = client.get(f"{STORY}/{address}")
    assert (answer.status_code, cause in answer.json()["detail"]) == (422, True)


@pytest.mark.parametrize(
    "address",
    [
        *["coverage", "eventfulness", "term?label=dam", "map", "timeline?length=1000", "export?as=html"],
        *["export?as=gexf", "graph?window=50&terms=1000000", f"mentions?query={'the+' * 1000}"],
    ],
    ids=lambda address: address[:20],
)
def test_a_story_of_five_centuries_answers(client, address):
    answer = client.get(f"{STORY}/{address}")
    assert answer.status_code == 200, answer.text


@pytest.mark.parametrize(
    ("path", "size", "cause"),
    [("/api/uploads", 10**9 + 1, "limit of 1,000 MB"), (f"{STORY}/remove", 20 * 10**6 + 1, "limit of 20 MB")],
)
def test_a_large_body_is_refused_before_it_is_sent(client, path, size, cause):
    connection = http.client.HTTPConnection(urlsplit(str(client.base_url)).netloc, timeout=60)
    headers = {"Content-Length": str(size), "Content-Type": "multipart/form-data; boundary=B"}
    connection.request("POST", path, headers=headers)
    answer = connection.getresponse()
    assert (answer.status, cause in json.load(answer)["detail"]) == (413, True)
    connection.close()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"a\n" * (limits.MAX_LINES + 1), "20,000,000 lines"),
        (lambda: b"<html><body>" + b"a" * limits.MAX_PAGE_BYTES, "50 MB"),
        (lambda: workbook(A='<row r="1000000"><c r="XFD1000000"><v>1</v></c></row>'), "50,000,000 cells"),
        (lambda: gzip.compress(gzip.compress(gzip.compress(zipped({"a": "a"})))), "3 deep"),
        (lambda: b"date,text\n2024-03-04," + b"a " * limits.MAX_ARTICLE_CHARACTERS, "longer than the limit"),
        (lambda: b'{"a":' * 100_000, "nested"),
        (lambda: gzip.compress(b'{"storyscope_archive":' + b" " * limits.MAX_ROW_BYTES, 1), "in one record"),
    ],
    ids=range(7),
)
def test_a_file_over_a_limit(client, make, cause):
    answer = client.post("/api/stories/New/import", files={"files": ("a.csv", make())})
    assert answer.status_code == 422
    assert cause in answer.json()["detail"]


def test_limits_that_only_a_large_story_meets(sample, monkeypatch):
    monkeypatch.setattr(story, "MAX_COOCCURRENCES", 0)
    monkeypatch.setattr(graphs, "_MAX_EDGES", 100)
    monkeypatch.setattr(listing, "_MOST_LISTED", 10)
    assert graphs.story_graphs(sample, graphs.GraphOptions(window=15))["graphs"][0]["edges"]
    with pytest.raises(InvalidRequestError, match="co-occurrences"):
        graphs.story_graphs(sample, graphs.GraphOptions(window=16))
    with pytest.raises(InvalidRequestError, match="101 edges or more"):
        graphs.story_graphs(sample, graphs.GraphOptions(method="paper", theta1=1, theta2=0))
    assert len(listing.list_mentions(sample, MentionOptions("dam"), limit=10)["mentions"]) == 10
    with pytest.raises(InvalidRequestError, match="limit is 10 at a time"):
        listing.list_mentions(sample, MentionOptions("dam"))
