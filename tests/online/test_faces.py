"""Real commands beside a real server. They use real time, and addresses that need no DNS."""

import json
import os
import re
import signal
import subprocess
import threading
import time
from contextlib import contextmanager

import httpx
import pytest

from storyscope.services.online.feeds import check_feed, subscribe
from storyscope.services.online.polling import refresh
from tests.online.publishing import item, rss
from tests.online.sites import Reply
from tests.support import COMMAND, run

STORY = "/api/stories/Harbour"


@pytest.fixture
def settings(site):
    return {
        "STORYSCOPE_FETCH_NETWORKS": "127.0.0.1",
        "STORYSCOPE_GDELT_URL": site.url("/doc", "127.0.0.1"),
        "STORYSCOPE_WORKERS": "1",
    }


@contextmanager
def server_on(home, settings):
    command = [*COMMAND, "serve", "--port", "0", "--no-browser"]
    environment = {**os.environ, **settings, "STORYSCOPE_HOME": str(home)}
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = re.search(r"http://[\d.:]+", process.stderr.readline())[0]
            with httpx.Client(base_url=address, timeout=120, trust_env=False) as client:
                yield process, client
        finally:
            process.terminate()


def finish(client, path, body=None):
    answer = client.post(STORY + path, json=body)
    assert answer.status_code == 202
    job = answer.json()
    while job["state"] == "running":
        time.sleep(0.05)
        job = client.get(f"/api/jobs/{job['id']}").json()
    return job


def test_http_and_commands_work_on_one_story(workspace, site, clock, settings):
    home, feed = workspace.settings.home, site.url("/feed", "127.0.0.1")
    # Or the server would find the feed overdue.
    clock.time = time.time()
    site.routes = {"/feed": rss(item("Tram late")), "/doc": "{}"}
    with server_on(home, settings) as (_, client):
        assert client.post(f"{STORY}/feeds", json={"url": "file:///notes.txt"}).status_code == 422
        assert site.connections == 0
        report = finish(client, "/feeds", {"url": feed, "keywords": "cranes"})["report"]
        assert (report["imported"], report["remarks"]) == (0, [])

        site.routes["/feed"] = Reply(status=500)
        failed = run(home, "refresh", "--format", "json", **settings)
        listed = client.get(f"{STORY}/feeds").json()
        assert (failed.returncode, json.loads(failed.stdout)) == (1, listed)
        assert listed["feeds"][0]["error"] == "127.0.0.1 answered 500 Internal Server Error"

        site.routes["/feed"] = rss(item("Cranes lifted"), item("Cranes mended"))
        refresh(workspace, retry=True)
        assert finish(client, "/feeds/refresh")["state"] == "done"
        assert site.paths() == ["/feed"] * 4
        assert client.get(STORY).json()["articles"] == 2
        assert client.delete(f"{STORY}/feeds/{listed['feeds'][0]['id']}").json() == {"feeds": []}

        skipped = finish(client, "/urls", {"urls": ["one\ntwo"]})["report"]["skipped"]
        assert [skip["where"] for skip in skipped] == ["one", "two"]
        search = {"query": "quay", "from": "2024-06-01", "to": "2024-06-02"}
        assert finish(client, "/gdelt", search)["error"].startswith("GDELT found nothing")
        assert client.get(f"{STORY}/gdelt").json() == {"searches": []}


def test_the_server_polls_by_itself_and_ctrl_c_does_not_wait_for_a_site(workspace, site, settings):
    # The workspace's clock is in the past, so for the server the feed is due.
    site.routes["/feed"] = rss()
    subscribe(workspace, "Harbour", check_feed(site.url("/feed", "127.0.0.1"), ""))
    asked, released = threading.Event(), threading.Event()

    def hang(_):
        asked.set()
        released.wait()

    site.routes = {"/feed": rss(item("Cranes lifted", "/1")), "/1": hang}
    with server_on(workspace.settings.home, {**settings, "STORYSCOPE_FETCH_SECONDS": "600"}) as (process, _):
        try:
            assert asked.wait(60)
            process.send_signal(signal.SIGINT)
            process.wait(60)
        finally:
            released.set()
        assert "Traceback" not in process.stderr.read()
