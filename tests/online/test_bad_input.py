"""The routes that fetch get no generated requests. Here every address leads to the test's site."""

import json
import time

import pytest
from fastapi.testclient import TestClient

from storyscope.web.server import create_app

DAYS = {"query": "dam", "from": "2024-03-04", "to": "2024-03-05"}


def outcome(workspace, path, body):
    client = TestClient(create_app(workspace), base_url="http://127.0.0.1")
    headers = {"Content-Type": "application/json"}
    answer = client.post(f"/api/stories/New/{path}", content=json.dumps(body), headers=headers)
    if answer.status_code != 202:
        assert answer.status_code == 422
        return answer.json()["detail"]
    job = answer.json()
    while job["state"] == "running":
        time.sleep(0.01)
        job = client.get(f"/api/jobs/{job['id']}").json()
    return job["error"]


@pytest.mark.parametrize("path", ["feeds", "urls"])
@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("{site}/\ud800", "not valid JSON"),
        ("{site}/a%00", "404"),
        ("{site}/%zz?é=😀#", "404"),
        ("{site}/" + "a" * 70_000, "not a web address"),
        ("{site}0000000/", "not a web address"),
        ("{site}x/", "not a web address"),
        ("http://", "not a web address"),
    ],
    ids=range(7),
)
def test_a_bad_address(workspace, site, path, address, cause):
    url = address.replace("{site}", site.url(""))
    assert cause in outcome(workspace, path, {"url": url} if path == "feeds" else {"urls": [url]})


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"from": "0001-01-01"}, "goes back only"),
        ({"from": "9999-12-31", "to": "9999-12-31"}, "has not begun"),
        ({"to": "9999-12-31"}, "404"),
        ({"limit": 10**400}, "limit must be between"),
        ({"limit": float("nan")}, "not valid JSON"),
        ({"query": "\x00"}, "is empty"),
        ({"query": "dam " * 20_000}, "at most"),
        ({"language": "\x00"}, "language"),
    ],
    ids=range(8),
)
def test_a_bad_search(workspace, change, cause):
    assert cause in outcome(workspace, "gdelt", DAYS | change)
