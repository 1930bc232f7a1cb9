import os
import signal
import subprocess
import threading
import time
from functools import partial

import psutil
import pytest
from fastapi.testclient import TestClient

from storyscope.services import importing
from storyscope.services.import_history import list_imports
from storyscope.services.importing import ImportOptions, import_files
from storyscope.services.jobs.cancelling import Cancelled, outcome_of
from storyscope.services.languages import change_language
from storyscope.services.library import list_stories
from storyscope.services.story import open_story
from storyscope.web.server import create_app
from tests.support import COMMAND, story_of, workspace_in, write_articles

STAGES = ["Reading files", "Storing articles", "Reading articles", "Learning names", "Counting pairs"]


def cancelled(work, at):
    def progress(stage, share):
        if stage.startswith(at):
            raise Cancelled

    with pytest.raises(Cancelled) as stop:
        work(progress)
    return outcome_of(stop.value)


def test_a_cancelled_import_or_change_of_language_leaves_nothing(workspace, tmp_path, sample_articles):
    before = story_of(workspace, sample_articles[:4], "Old").version
    for number, stage in enumerate(STAGES):
        file = write_articles(tmp_path / "more.jsonl", sample_articles[2 : 6 + number])
        for name in ("Old", "New"):
            work = partial(import_files, workspace, name, [file], ImportOptions())
            assert cancelled(work, stage) == "Cancelled. Nothing was imported."
        assert [(story["name"], story["articles"]) for story in list_stories(workspace)] == [("Old", 4)]
    assert [
        one["only_here"] for one in list_imports(workspace, "Old")["imports"] if not one["undone_at"]
    ] == [4]
    assert [path.name for path in (workspace.settings.home / "derived").iterdir()] == ["1"]
    assert "as it was" in cancelled(partial(change_language, workspace, "Old", "nl"), "Reading articles")
    assert open_story(workspace, "Old").version == before
    assert import_files(workspace, "Old", [file], ImportOptions()).imported == 6


def test_ctrl_c_just_after_the_commit_withdraws_the_import(workspace, sample_articles, monkeypatch):
    def interrupted(*arguments, add_import=importing.add_import):
        stored = add_import(*arguments)
        signal.raise_signal(signal.SIGINT)
        return stored

    monkeypatch.setattr(importing, "add_import", interrupted)
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt, match="Nothing was imported"):
        story_of(workspace, sample_articles[:2])
    assert (list_stories(workspace), signal.signal(signal.SIGINT, usual)) == ([], signal.default_int_handler)


def test_a_job_is_cancelled_over_http(workspace):
    app, released = create_app(workspace), threading.Event()
    client = TestClient(app, base_url="http://127.0.0.1")
    job = app.state.jobs.start("s", lambda progress: released.wait() and progress("Next step", None))
    assert client.delete(f"/api/jobs/{job.id}").json()["is_cancelling"]
    released.set()
    while (seen := client.get(f"/api/jobs/{job.id}").json())["state"] == "running":
        time.sleep(0.01)
    assert (seen["state"], seen["error"]) == ("cancelled", "Cancelled.")
    assert client.delete("/api/jobs/0").status_code == 404


def test_ctrl_c_while_the_workers_start_prints_no_traceback(tmp_path, sample, sample_articles):
    file = write_articles(tmp_path / "articles.jsonl", sample_articles)
    with psutil.Popen(
        [*COMMAND, "import", file, "--story", "s"],
        env={**os.environ, "STORYSCOPE_HOME": str(tmp_path / "home"), "STORYSCOPE_WORKERS": "1"},
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A test run in the background would hand on its own deafness to Ctrl+C.
        preexec_fn=partial(signal.signal, signal.SIGINT, signal.SIG_DFL),
    ) as program:
        next(line for line in program.stderr if line.startswith("Reading articles"))
        os.killpg(program.pid, signal.SIGINT)
        said = program.stderr.read()
    assert (program.returncode, "Traceback" in said) == (130, False)
    assert said.endswith("Cancelled. Nothing was imported.\n")
    assert list_stories(workspace_in(tmp_path / "home")) == []
