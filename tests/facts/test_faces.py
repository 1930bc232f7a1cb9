import json
import time

import httpx
import pytest

from storyscope.services.importing import SAMPLE_NAME
from tests.support import run

WEEK = {"from": "2024-03-04", "to": "2024-03-10"}


@pytest.fixture(scope="module")
def api(server):
    with httpx.Client(base_url=f"{server}/api/stories/{SAMPLE_NAME}", trust_env=False, timeout=120) as client:
        yield client


@pytest.mark.parametrize("options", [{}, {"summary": True}, {"by": "day"}, {"search": "dam"}])
def test_polling_ends_in_the_answer_that_waiting_gives(api, options):
    while (polled := api.get("/facts", params={**WEEK, **options, "wait": False}).json())["pending"]:
        time.sleep(0.05)
    assert polled == api.get("/facts", params={**WEEK, **options}).json()
    assert polled.get("facts") or polled["periods"]


def test_a_fact_opens_the_reader_at_its_sentence(api):
    for fact in api.get("/facts", params=WEEK).json()["facts"]:
        article = api.get(f"/articles/{fact['article']}").json()
        sentences = [article["headline"], *(one for paragraph in article["paragraphs"] for one in paragraph)]
        [sentence] = [one["text"] for one in sentences if one and one["sentence"] == fact["sentence"]]
        assert fact["subject"] in fact["text"] or "," in fact["subject"]
        assert all(word.strip(",").lower() in sentence.lower() for word in fact["text"].split())
        assert (fact["date"], fact["title"]) == (article["date"], article["title"])


def test_an_edge_has_a_fact_or_null(api):
    edge = {"source": "Gordon Thrale", "target": "arrested"}
    assert "arrested" in api.get("/edge/fact", params=edge).json()["fact"]["text"]
    assert api.get("/edge/fact", params={**edge, **WEEK}).json() == {"pending": 0, "fact": None}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"search": "dam", "by": "day"}, "only one"),
        ({"search": "*?"}, "at least one word"),
        ({"by": "year"}, "by:"),
        ({"from": "2024-04-01", "to": "2024-03-01"}, "reversed"),
    ],
)
def test_a_bad_request_is_explained(api, options, message):
    answer = api.get("/facts", params=options)
    assert answer.status_code == 422
    assert message in answer.json()["detail"]


def test_the_command_prints_what_http_sends(api, sample):
    home = sample.workspace.settings.home
    printed = run(home, "facts", SAMPLE_NAME, "--from", WEEK["from"], "--to", WEEK["to"], "--format", "json")
    assert json.loads(printed.stdout) == api.get("/facts", params=WEEK).json()
    for options in (["--summary"], ["--by", "month"], ["--search", "Veltrane"]):
        assert "Veltrane Hydro" in run(home, "facts", SAMPLE_NAME, *options).stdout
