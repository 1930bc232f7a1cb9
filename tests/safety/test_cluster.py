"""A real Dask scheduler and two workers, on loopback."""

import json
import os
import socket
import subprocess
import sys
import time

import psutil
import pytest

from storyscope.errors import WorkerError
from storyscope.services.facts.listing import list_facts
from storyscope.services.graphs import GraphOptions, story_graphs
from storyscope.services.importing import SAMPLE_NAME, import_sample
from storyscope.services.jobs import cluster, parcels
from storyscope.services.jobs.pool import Pool
from storyscope.services.library import list_stories
from storyscope.services.story import open_story
from storyscope.services.workspace import Workspace, model_folder
from storyscope.settings import Settings
from storyscope.text.tagger import warm_up

# Even without a dashboard, each process serves a few figures over HTTP, by default on every address.
PRIVATE = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture
def dask(tmp_path, sample):
    """Starts Dask's commands with a models folder of their own, and no data folder."""
    model = model_folder(Settings(), sample.language, print)
    (tmp_path / "models").mkdir()
    (tmp_path / "models" / model.name).symlink_to(model)
    own = {"STORYSCOPE_MODELS": str(tmp_path / "models"), "STORYSCOPE_HOME": str(tmp_path / "nothing")}
    started = []

    def start(*arguments):
        command = [sys.executable, "-m", "dask", *arguments, *PRIVATE]
        environment = {**os.environ, **own, "DASK_TEMPORARY_DIRECTORY": str(tmp_path)}
        started.append(psutil.Popen(command, env=environment, stderr=subprocess.DEVNULL))
        return started[-1]

    yield start
    for process in filter(psutil.Popen.is_running, started):
        process.kill()
        process.wait()


def results(story):
    return (
        story.corpus.reading.tokens.tolist(),
        story.terms.labels,
        story_graphs(story, GraphOptions(every=7)),
        list_facts(story, last="2024-03-12"),
        list_facts(story, search="dam", last="2024-03-12"),
    )


def test_a_cluster_gives_the_local_results_though_a_worker_is_killed(dask, tmp_path, sample, monkeypatch):
    card = tmp_path / "scheduler.json"
    scheduler = dask("scheduler", "--port", "0", "--scheduler-file", card)
    worker = ("worker", "--scheduler-file", card, "--nthreads", "1", "--no-nanny", "--name")
    workers = {name: dask(*worker, name) for name in "ab"}
    while not (card.exists() and card.read_text().endswith("}")):
        assert scheduler.poll() is None
        time.sleep(0.05)
    address = json.loads(card.read_text())["address"]
    workspace = Workspace(Settings(home=tmp_path / "home", scheduler=address))

    with cluster.distributed.Client(address, set_as_default=False) as client:
        client.wait_for_workers(2, 120)
        everyone = [scheduler, *workers.values()]
        assert {one.laddr.ip for process in everyone for one in process.net_connections()} == {"127.0.0.1"}

        def kill_a_busy_worker(stage, share):
            if stage.startswith("Learning") and len(workers) == 2:
                names = {key: about["name"] for key, about in client.scheduler_info()["workers"].items()}
                if busy := [key for key, tasks in client.processing().items() if tasks]:
                    workers.pop(names[busy[0]]).kill()

        import_sample(workspace, kill_a_busy_worker)
        (survivor,) = workers.values()
        found = results(open_story(workspace, SAMPLE_NAME))
        assert found == results(sample)
        assert found[-1]["facts"]
        assert not (tmp_path / "nothing").exists()

    with monkeypatch.context() as patch:
        patch.setattr(cluster, "build", lambda: "Storyscope 99")
        with pytest.raises(WorkerError, match=r"runs Storyscope build .*but this is Storyscope 99"):
            workspace.pool.map(abs, [-1], print)

    survivor.kill()
    monkeypatch.setattr(cluster, "PATIENCE_SECONDS", 0.3)
    with pytest.raises(WorkerError, match="has no workers"):
        workspace.pool.map(abs, [-1], print)
    cluster._clients.pop(address).close()


def test_a_parcel_names_the_model_but_not_its_folder(sample):
    model = model_folder(Settings(), sample.language, print)
    parcel = parcels.pack(warm_up, model)
    assert (b"en_core_web_sm" in parcel, bytes(model.parent) in parcel) == (True, False)
    with pytest.raises(WorkerError, match=r"has the model en_core_web_sm 3.*not 0\.1"):
        parcels._own_model("en_core_web_sm", "0.1")


def test_a_silent_scheduler_is_named_and_nothing_is_stored(tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE_SECONDS", 0.2)
    with socket.socket() as taken:
        taken.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{taken.getsockname()[1]}"
        workspace = Workspace(Settings(home=tmp_path, scheduler=address))
        with pytest.raises(WorkerError, match=f"{address} does not answer"):
            import_sample(workspace)
        with pytest.raises(WorkerError, match="needs certificates"):
            Pool(None, address.replace("tcp", "tls")).submit(abs, -1)
    assert list_stories(workspace) == []


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    monkeypatch.delitem(sys.modules, cluster.__name__)
    monkeypatch.delattr(cluster.__name__)
    with pytest.raises(WorkerError, match=r"storyscope\[cluster\]"):
        Pool(None, "tcp://127.0.0.1:0").submit(abs, -1)
