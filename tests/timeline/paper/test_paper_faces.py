import json
import time

import httpx
import pytest

from storyscope.analysis.timeline.paper.parameters import Parameters
from storyscope.errors import InvalidRequestError
from storyscope.services import paper_timeline
from storyscope.services.importing import SAMPLE_NAME
from storyscope.services.timelines import TimelineOptions
from tests.support import run

# Every value differs from its default and from the others, so that no two options can be mixed up.
OPTIONS = {
    "interval": 9,
    "overlap": 2,
    "states": 4,
    "null_states": 0,
    "themes": 3,
    "background_weight": 0.4,
    "signature_words": 5,
    "clusters": 6,
    "summary_words": 30,
    "seed": 8,
    "dates": 7,
}


@pytest.fixture
def address(server):
    return f"{server}/api/stories/{SAMPLE_NAME}/timeline"


def test_the_command_and_http_give_the_same_timeline(sample, address):
    arguments = [part for name, value in OPTIONS.items() for part in (f"--{name.replace('_', '-')}", value)]
    command = [sample.workspace.settings.home, "timeline", SAMPLE_NAME, "--method", "paper", *arguments]
    first = run(*command, "--format", "json")
    assert "Finding themes" in first.stderr
    result = json.loads(first.stdout)
    assert result == httpx.get(address, params={"method": "paper", **OPTIONS}, timeout=120).json()
    assert (len(result["breakpoints"]), len(result["levels"]), result["null_share"]) == (7, 4, 0)
    assert len(result["intervals"][0]["themes"]) == 4

    again = run(*command)
    assert again.stderr == ""
    point = result["breakpoints"][0]
    heading, quote, *_ = again.stdout.splitlines()
    articles = point["support"]["articles"]
    assert heading.startswith(f"{point['date']}  [{articles if articles > 1 else 'no other'} article")
    assert quote.strip() == point["summary"][0]["text"]


def test_a_page_can_follow_a_new_run(server, address):
    query = {"method": "paper", "wait": False, "seed": 41}
    started = httpx.get(address, params=query, timeout=120)
    assert started.status_code == 202
    while (job := httpx.get(f"{server}/api/jobs/{started.json()['id']}").json())["state"] == "running":
        time.sleep(0.05)
    assert (job["state"], job["stage"], job["share"]) == ("done", "Summarising breakpoints", 1)
    finished = httpx.get(address, params={**query, "dates": 1})
    assert finished.status_code == 200
    assert [point["rank"] for point in finished.json()["breakpoints"]] == [1]


@pytest.mark.parametrize(
    ("query", "message"),
    [
        (
            {"method": "paper", "overlap": 7, "wait": False},
            "overlap must be at least 0 and less than interval",
        ),
        ({"null_states": 0}, "null-states applies only when the method is paper."),
        ({"method": "paper", "themes": "many"}, "themes: "),
    ],
)
def test_bad_requests_are_refused_with_the_reason(address, query, message):
    answer = httpx.get(address, params=query)
    assert answer.status_code == 422
    assert answer.json()["detail"].startswith(message)


def test_too_much_text_is_refused_and_a_part_of_it_is_not(sample, monkeypatch):
    tokens = len(sample.corpus.reading.tokens)
    monkeypatch.setattr(paper_timeline, "_MOST_TOKENS", tokens - 1)
    with pytest.raises(InvalidRequestError, match=f"these articles have {tokens:,}. Choose a shorter period"):
        paper_timeline.PaperRequest(sample, TimelineOptions(), Parameters())
    paper_timeline.PaperRequest(sample, TimelineOptions(terms=["dam"]), Parameters())
