"""Against a local server that behaves as GDELT's documentation and its users say it does."""

import datetime
import json
from itertools import pairwise

import pytest

from storyscope.errors import InvalidRequestError, NotFoundError, SourceError
from storyscope.services import library
from storyscope.services.online.searches import (
    check_search,
    discard_search,
    import_search,
    unfinished_searches,
)
from storyscope.services.workspace import Workspace
from tests.online.publishing import BODY, by_title, page
from tests.online.sites import Reply, in_turn, local_fetcher

JUNE = datetime.datetime(2024, 6, 1)
THROTTLED = "Please limit requests to one every 5 seconds."


def gdelt(site, minutes):
    """Knows one article for each of these minutes of June, and leaves out both ends of a span."""

    def answer(request):
        start, end = (
            datetime.datetime.strptime(request.query[name], "%Y%m%d%H%M%S")
            for name in ("startdatetime", "enddatetime")
        )
        if end - start < datetime.timedelta(hours=1):
            return "Timespan is too short."
        found = [
            {"url": site.url(f"/{n}"), "title": f"Quay report {n}", "seendate": f"{seen:%Y%m%dT%H%M%SZ}"}
            for n, minute in enumerate(minutes)
            if start < (seen := JUNE + datetime.timedelta(minutes=minute)) < end
        ]
        return json.dumps({"articles": found[: int(request.query["maxrecords"])]} if found else {})

    return answer


def search(workspace, limit=None, full_text=False, **given):
    wanted = check_search("quay", "2024-06-01", "2024-06-08", limit, full_text=full_text)
    return import_search(workspace, "Harbour", wanted, **given)


def stop_at(stage, times):
    calls = []

    def progress(now, _):
        calls.append(now)
        if calls.count(stage) == times:
            raise KeyboardInterrupt

    return progress


def test_full_spans_are_split_at_gdelts_pace_and_a_stopped_search_repeats_no_request(workspace, site, clock):
    site.routes["/doc"] = gdelt(site, range(15, 15 * 601, 15))
    with pytest.raises(KeyboardInterrupt):
        search(workspace, progress=stop_at("Asking GDELT", 3))
    (left,) = unfinished_searches(workspace, "Harbour")
    assert (left["query"], left["listed"], left["running"]) == ("quay", 250, False)
    report = search(workspace)
    assert (report.found, report.imported) == (600, 600)
    assert [remark.text for remark in report.remarks] == [
        "only headlines, dated by GDELT's crawl, which can be later than publication"
    ]
    spans = [(request.query["startdatetime"], request.query["enddatetime"]) for request in site.requests]
    assert (spans[0], len(spans), len(set(spans))) == (("20240601000000", "20240608235959"), 5, 5)
    assert {later.time - earlier.time for earlier, later in pairwise(site.requests)} == {5}
    assert site.requests[0].query["query"] == "quay sourcelang:english"
    assert unfinished_searches(workspace, "Harbour") == []


def test_what_a_search_leaves_out_is_reported(workspace, site):
    site.routes["/doc"] = gdelt(site, [600] * 251)
    limited, crowded = search(workspace, limit=3), search(workspace)
    assert (limited.found, crowded.found, crowded.already_present) == (3, 250, 3)
    assert "stopped at the limit of 3 articles" in limited.remarks[0].text
    assert "Narrow the query" in crowded.remarks[0].text


def test_pages_give_texts_and_dates_and_are_not_fetched_again_after_a_stop(workspace, site, clock):
    site.routes = {
        "/doc": gdelt(site, [1500, 1500, 1500]),
        "/0": page("Quay report 0", "2024-05-31"),
        "/1": page("Quay report 1"),
    }
    with pytest.raises(KeyboardInterrupt):
        search(workspace, full_text=True, progress=stop_at("Fetching pages", 3))
    assert unfinished_searches(workspace, "Harbour")[0]["visited"] == 2
    site.requests.clear()
    restarted = Workspace(workspace.settings)
    restarted.fetcher = local_fetcher(clock)
    report = search(restarted, full_text=True)
    assert len(set(site.paths()) - {"/robots.txt"}) == 1
    text = "\n\n".join(BODY)
    stored = [(article["date"], article["text"]) for article in by_title(restarted).values()]
    assert stored == [("2024-05-31", text), ("2024-06-02", text), ("2024-06-02", "")]
    assert [(remark.where, remark.text.split(",")[0]) for remark in report.remarks] == [
        (site.url("/1"), "dated by GDELT's crawl"),
        (site.url("/2"), "only the headline"),
    ]


def test_throttling_is_waited_out_whatever_its_form(workspace, site):
    replies = [
        Reply(THROTTLED, 429),
        THROTTLED,
        Reply(status=503, headers={"Retry-After": 100}),
        '{"artic',
        "{}",
    ]
    site.routes["/doc"] = in_turn(*replies)
    with pytest.raises(SourceError, match="GDELT found nothing"):
        search(workspace)
    assert [later.time - earlier.time for earlier, later in pairwise(site.requests)] == [10, 20, 100, 80]


@pytest.mark.parametrize(
    ("reply", "requests", "message"),
    [
        ("The specified phrase is too short.", 1, "does not accept the search: The specified phrase"),
        (Reply(THROTTLED, 429), 6, "429 Too Many Requests"),
    ],
)
def test_a_refused_search_starts_no_story(workspace, site, reply, requests, message):
    site.routes["/doc"] = reply
    with pytest.raises(SourceError, match=message):
        search(workspace)
    assert (len(site.requests), library.list_stories(workspace)) == (requests, [])


def test_a_running_search_cannot_be_doubled_and_stops_when_discarded(workspace, site):
    site.routes["/doc"] = gdelt(site, [600] * 250)

    def interfere(*_):
        if site.requests:
            (running,) = unfinished_searches(workspace, "Harbour")
            assert running["running"]
            with pytest.raises(InvalidRequestError, match="already running"):
                search(workspace)
            discard_search(workspace, "Harbour", running["id"])

    with pytest.raises(NotFoundError, match="The search was discarded"):
        search(workspace, progress=interfere)
    assert (len(site.requests), unfinished_searches(workspace, "Harbour")) == (2, [])


@pytest.mark.parametrize(
    ("query", "first", "last", "message"),
    [
        (" ", "2024-06-01", "2024-06-02", "empty"),
        ("quay", "2016-12-31", "2017-01-02", "only to 2017"),
        ("quay", "2024-06-02", "2024-06-01", "reversed"),
        ("quay", "9999-01-01", "9999-01-02", "not begun"),
    ],
)
def test_impossible_searches_are_refused(query, first, last, message):
    with pytest.raises(InvalidRequestError, match=message):
        check_search(query, first, last)
