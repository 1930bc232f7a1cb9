import json
import time

import httpx
import pytest

from storyscope.services.graphs import GraphOptions, story_graphs
from storyscope.services.searching import search_articles

CSV = b"date,title,text\n2024-06-01,Storm nears,A storm is heading for the harbour.\nnever,Lost,No date.\n"


@pytest.fixture
def client(server):
    with httpx.Client(base_url=server, timeout=120, trust_env=False) as client:
        yield client


def names(client):
    return [story["name"] for story in client.get("/api/stories").json()["stories"]]


def test_http_answers_as_the_services_do(client, sample):
    query = {"from": "2024-03-04", "to": "2024-03-17"}
    graphs = client.get("/api/stories/sample/graph", params={**query, "every": 7, "theta2": 3}).json()
    assert graphs == story_graphs(sample, GraphOptions(*query.values(), every=7, theta2=3))
    found = client.get("/api/stories/Sample/search", params={**query, "term": ["dam", "valley"]}).json()
    assert found == search_articles(sample, ["dam", "valley"], first=query["from"], last=query["to"])
    lines = client.get("/api/stories/Sample/articles").text.splitlines()
    assert [json.loads(line)["date"] for line in lines[::99]] == ["2024-03-04", "2024-05-20"]


def test_an_upload_is_reported_under_its_own_name(client):
    report = client.post(
        "/api/stories/Upload %231%3F/import", files={"files": ("../../storm.csv", CSV)}
    ).json()
    assert (report["found"], report["imported"]) == (2, 1)
    assert report["skipped"][0]["where"].startswith("storm.csv")
    assert "Upload #1?" in names(client)


def test_a_failed_job_names_its_cause_and_stores_nothing(client):
    job = client.post(
        "/api/stories/Failed/import?wait=false", files={"files": ("x.csv", b"a,b\n1,2\n")}
    ).json()
    while job["state"] == "running":
        time.sleep(0.02)
        job = client.get(f"/api/jobs/{job['id']}").json()
    assert job["state"] == "failed"
    assert "date column" in job["error"]
    assert "storyscope-" not in job["error"]
    assert "Failed" not in names(client)


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("Nothing/graph", 404, "no story named"),
        ("Sample/graph?from=2024-04-02&to=2024-04-01", 422, "reversed"),
        ("Sample/graph?theta1=many", 422, "theta1"),
        ("Sample/timeline?from=April", 422, "not a date"),
        ("Sample/terms?kind=people", 422, "not a kind"),
        ("Sample/articles/0", 404, "no article"),
    ],
)
def test_a_bad_request_gets_one_message(client, path, status, cause):
    response = client.get(f"/api/stories/{path}")
    assert response.status_code == status
    assert cause in response.json()["detail"]


def test_a_broken_body_and_a_wrong_method_are_explained(client):
    broken = client.post(
        "/api/stories/Sample/edits", content="{", headers={"Content-Type": "application/json"}
    )
    assert broken.json()["detail"].startswith("body: JSON")
    assert "GET" in client.put("/api/stories/Sample/graph").headers["allow"]


def test_a_link_from_another_site_opens_but_cannot_be_framed(client):
    response = client.get(
        "/stories/Sample", headers={"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    )
    assert response.status_code == 200
    assert "frame-ancestors 'none'" in response.headers["content-security-policy"]
    assert "access-control-allow-origin" not in response.headers
