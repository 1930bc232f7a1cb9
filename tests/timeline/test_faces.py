import json

import httpx
import pytest

from storyscope.services.importing import SAMPLE_NAME
from storyscope.services.timelines import TimelineOptions, story_timeline
from tests.support import run


def command(sample, *arguments, **environment):
    return run(sample.workspace.settings.home, "timeline", SAMPLE_NAME, *arguments, **environment)


def get(server, path="", **parameters):
    return httpx.get(f"{server}/api/stories/{SAMPLE_NAME}/timeline{path}", params=parameters, timeout=60)


def test_the_command_and_http_give_the_same_answer(sample, server):
    expected = story_timeline(
        sample, TimelineOptions("2024-03-20", None, 4, 2, about="dam", terms=["Thrale"])
    )
    options = {"from": "2024-03-20", "dates": 4, "sentences": 2, "about": "dam", "term": "Thrale"}
    printed = command(sample, *(f"--{name}={value}" for name, value in options.items()), "--format=json")
    assert len(expected["breakpoints"]) == 4
    assert json.loads(printed.stdout) == get(server, **options).json() == expected


def test_a_breakpoints_evidence_is_served(server):
    [point] = get(server, length=1).json()["breakpoints"]
    why = get(server, "/evidence", date=point["date"]).json()
    assert why["evidence"] == point["evidence"]
    assert len({quote["article"] for quote in why["sentences"]}) == 5
    assert get(server, "/evidence", date="1950-01-01").status_code == 404


@pytest.mark.parametrize(
    ("path", "parameters", "cause"),
    [
        ("", {"length": 0}, "length must be between"),
        ("", {"dates": 3, "length": 3}, "not both"),
        ("", {"from": "2024-05-01", "to": "2024-04-01"}, "reversed"),
        ("", {"about": "dam " * 40}, "words in about"),
        ("/evidence", {"date": "soon"}, "not a date"),
        ("/evidence", {"date": ""}, "not a date"),
    ],
)
def test_a_bad_request_names_its_cause(server, path, parameters, cause):
    answer = get(server, path, **parameters)
    assert answer.is_client_error
    assert cause in answer.text


def test_the_weights_can_be_replaced(sample, tmp_path):
    def network(feature, weight):
        return {"inputs": {feature: [weight]}, "biases": [0], "outputs": [1], "offset": 0}

    path = tmp_path / "weights.json"

    def first_breakpoint(content):
        path.write_text(content)
        return command(sample, "--dates", 1, STORYSCOPE_TIMELINE_WEIGHTS=str(path))

    weights = {
        "sentences": network("place.is_headline", 100),
        "days": network("volume.previous_articles", 100),
    }
    heading, quote, _ = first_breakpoint(json.dumps(weights)).stdout.splitlines()
    articles = sample.articles(range(len(sample.corpus.days))).values()
    assert heading[:10] != story_timeline(sample, TimelineOptions(dates=1))["breakpoints"][0]["date"]
    assert any(quote.strip().startswith(article.title) for article in articles)
    assert "holds no timeline weights" in first_breakpoint("{}").stderr
    assert (
        "unknown feature: x.y" in first_breakpoint(json.dumps(weights | {"days": network("x.y", 1)})).stderr
    )
