import csv
import io
import json
import re

import httpx
import pytest

from storyscope.errors import InvalidRequestError, QueryError
from storyscope.services.evidence import edge_evidence
from storyscope.services.graphs import GraphOptions
from storyscope.services.mentions.finding import MentionOptions
from storyscope.services.mentions.listing import list_mentions
from storyscope.services.scopes import narrow
from tests.checking.harbour import NOTICE, records
from tests.support import run_here, story_of


def mentions(story, query="", **options):
    return list_mentions(story, MentionOptions(query, **options))


def test_an_estimate_can_be_followed_as_it_changes(harbour):
    found = mentions(harbour, "leak barrels", figures=True)
    assert [tuple(figure.values()) for figure in found["figures"]] == [
        ("200 barrels", 1, "2024-03-04"),
        ("900 barrels", 2, "2024-03-08"),
        ("300 barrels", 1, "2024-03-09"),
        ("3,000–4,500 barrels", 1, "2024-03-15"),
    ]
    last = found["mentions"][-1]
    assert [part["text"] for part in last["parts"] if part["figure"]] == ["3,000 to 4,500 ", "barrels"]
    assert "".join(part["text"] for part in last["parts"]) == last["text"]
    chosen = mentions(harbour, "leak barrels", figure="900 barrels")["mentions"]
    assert [(one["date"], one["copies"]) for one in chosen] == [("2024-03-08", 2), ("2024-03-09", 0)]


def test_dates_and_times_are_no_figures(workspace):
    figures = {
        "The ship left on 4 March 2024 at 10:30.": [],
        "The ship sails on May 5-7, its 20th trip since the 1990s.": [],
        "The ship cost $2.5 billion and holds eleven cabins.": ["$2.5 billion", "eleven cabins"],
        "The ship made a 40-mile detour on 3 May with 12.": ["40-mile", "12"],
    }
    story = story_of(workspace, [{"date": "2024-06-01", "text": " ".join(figures)}])
    assert {one["text"]: one["figures"] for one in mentions(story, "ship")["mentions"]} == figures
    assert mentions(story, "ship", figures=True)["total"] == 2


def test_what_only_one_copy_says_is_kept(harbour):
    found = mentions(harbour, "leak", first="2024-03-08", last="2024-03-09")
    assert (found["total"], found["articles"]) == (4, 3)
    assert "newer" in records(found["mentions"])


def test_a_query_is_met_sentence_by_sentence_within_the_scope(harbour):
    assert mentions(harbour, "rammed AND hurt")["total"] == 0
    query = '("oyster beds" OR hurt) NOT outlet:Courier'
    assert [one["text"][:5] for one in mentions(harbour, query)["mentions"]] == ["Booms"]
    assert records(mentions(narrow(harbour, "outlet:Herald"), "barrels")["mentions"]) == ["echo"]


def test_every_sentence_with_a_word_is_listed_in_order_and_pages_add_up(sample, sample_articles):
    asked = MentionOptions("river", furniture=True)
    found = list_mentions(sample, asked)
    texts = [text for article in sample_articles for text in (article["title"], article["text"])]
    word = re.compile(r"(?i)\brivers?\b")
    printed = sum(len(word.findall(one["text"])) * (1 + one["copies"]) for one in found["mentions"])
    assert printed == sum(len(word.findall(text)) for text in texts) > 20
    days = [one["date"] for one in found["mentions"]]
    assert days == sorted(days)
    pages = [list_mentions(sample, asked, limit=9, offset=at)["mentions"] for at in range(0, len(days), 9)]
    assert [one for page in pages for one in page] == found["mentions"]


def test_an_edges_mentions_are_in_the_articles_behind_it(sample):
    behind = edge_evidence(sample, "dam", "collapse", GraphOptions())["articles"]
    found = mentions(sample, edge=("dam", "collapse"))
    assert {one["article"] for one in found["mentions"]} == {one["article"] for one in behind} != set()


def test_bad_requests_say_what_is_wrong(harbour):
    with pytest.raises(InvalidRequestError, match="Say what to find"):
        mentions(harbour, " ")
    with pytest.raises(QueryError, match="never closed"):
        mentions(harbour, "leak AND (barrels")


def test_the_table_keeps_text_as_text_and_carries_the_notice(harbour):
    home = harbour.workspace.settings.home
    table = run_here(home, "mentions", "harbour", "worries OR Tarn", "--format", "csv").stdout
    formula, loan = csv.DictReader(io.StringIO(table.removeprefix("\ufeff")))
    assert formula["text"] == "'=SUM(A1) The leak worries them."
    assert (loan["file"], loan["record"], loan["correction"]) == ("articles.jsonl", "righted", NOTICE)
    assert json.loads(loan["parameters"]) == {"query": "worries OR Tarn"}
    assert "2024-03-08  900 barrels" in run_here(home, "mentions", "harbour", "barrels", "--figures").stdout


def test_http_answers_as_the_service_does(server, sample):
    with httpx.Client(base_url=f"{server}/api/stories/Sample", trust_env=False, timeout=120) as client:
        query = {"source": "dam", "target": "collapse", "to": "2024-03-31"}
        expected = mentions(sample, edge=("dam", "collapse"), last="2024-03-31")
        assert client.get("/mentions", params=query).json() == expected
        rows = csv.DictReader(io.StringIO(client.get("/mentions/csv", params=query).text))
        assert [row["article"] for row in rows] == [one["article"] for one in expected["mentions"]] != []
        assert "both source and target" in client.get("/mentions?source=dam").json()["detail"]
