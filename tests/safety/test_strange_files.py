"""What other people's files can and cannot do."""

import io
import json
import os
import zipfile
from dataclasses import replace

import numpy as np
import pytest
from fastapi.testclient import TestClient

from storyscope.search.fact_index import FactIndex
from storyscope.services.facts.index_files import load_index, save_index
from storyscope.storage.derived import DerivedFiles
from storyscope.web.server import create_app
from tests.support import run, workspace_in, write_articles

# Python runs this at the start of every process that finds it on its path, the workers too.
WATCHER = """
import os, sys
def watch(event, arguments):
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname"):
        print("NETWORK", event, arguments, file=sys.stderr)
sys.addaudithook(watch)
print("WATCHING", file=sys.stderr)
"""


def article(number, **more):
    return json.dumps({"date": "2024-06-01", "text": f"The harbour shut gate {number}.", **more})


def test_no_name_leads_out_of_the_data_folder_and_only_web_addresses_are_links(tmp_path):
    home = tmp_path / "a" / "b" / "home"
    client = TestClient(create_app(workspace_in(home)), base_url="http://127.0.0.1")
    ways_out = [
        "../" * 4 + "out.json",
        "a" + "\\.." * 5 + "\\out.json",
        f"{tmp_path}/out.json",
        "C:\\out.json",
    ]
    urls = ["javascript:void(0)", "file:///notes.txt", "data:text/html,x", "https://news.example/1"]
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, url in zip(ways_out, urls, strict=True):
            archive.writestr(name, article(url, url=url))
    files = [("files", (name, article(number))) for number, name in enumerate(ways_out)]
    upload = client.post("/api/uploads", files=[*files, ("files", ("all.zip", packed.getvalue()))]).json()
    assert len([path for path in (home / "uploads").rglob("*") if path.is_file()]) == 5

    for name in ("%2E%2E", "..%5C..%5Cout", "..%2F..%2Fout"):
        assert client.post(f"/api/stories/{name}/import?upload={upload['id']}").status_code in (404, 422)
    assert client.delete("/api/uploads/%2E%2E").status_code == 204
    assert client.post(f"/api/stories/C:out/import?upload={upload['id']}").json()["imported"] == 8
    assert client.get("/static/%2E%2E/server.py").status_code == 404
    assert [path for path in tmp_path.rglob("*") if path.is_file() and home not in path.parents] == []

    found = client.get("/api/stories/C:out/search?term=harbour").json()["articles"]
    assert len(found) > 4
    assert {one["url"] for one in found} == {"", urls[-1]}


def test_an_index_from_elsewhere_is_never_opened(tmp_path):
    files, own = DerivedFiles(tmp_path), FactIndex.empty().adding({(3, 0): [7, 8]}, np.array([3]))
    save_index(files, "key", own)
    stored = load_index(files, "key")
    assert stored.search([[[(7,)]]], {(7,): 1}, range(9)) == [(3, 0)]
    for strange in (own, own.sealed("another secret"), replace(stored, data=stored.data[::-1])):
        files.save("facts", "key", strange)
        assert load_index(files, "key").sentences.tolist() == []


def test_a_derived_file_cannot_hold_pointers(tmp_path):
    files = DerivedFiles(tmp_path)
    files.save("facts", "key", {"data": {"array": [[0], "O", 0]}})
    with pytest.raises(ValueError, match="OBJECT"):
        files.load("facts", "key", FactIndex)


def test_reading_a_story_opens_no_connection(tmp_path, sample, sample_articles):
    """`sample` has fetched the model. Facts of a path take an import and both reading passes."""
    (tmp_path / "sitecustomize.py").write_text(WATCHER)
    path = os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")]))
    file = write_articles(tmp_path / "few.jsonl", sample_articles[:5])
    result = run(tmp_path / "home", "facts", file, PYTHONPATH=path, STORYSCOPE_WORKERS="1")
    assert (result.returncode, "dam" in result.stdout.lower()) == (0, True)
    assert result.stderr.count("WATCHING") > 1
    assert "NETWORK" not in result.stderr


def test_serving_a_story_opens_no_connection(sample, monkeypatch):
    tried = []
    for name in ("socket.socket.connect", "socket.socket.connect_ex", "socket.getaddrinfo"):
        monkeypatch.setattr(name, lambda *arguments, **_: tried.append(arguments))
    client = TestClient(create_app(sample.workspace), base_url="http://127.0.0.1")
    for view in ("", "/graph", "/search?term=dam", "/timeline", "/terms", "/articles", "/feeds"):
        assert client.get(f"/api/stories/Sample{view}").status_code == 200
    assert tried == []
