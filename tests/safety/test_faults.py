"""A few of the trials of `python -m benchmarks.faults`, each of which raises if anything is lost."""

import shutil
from random import Random

import pytest
from sqlalchemy import event

from benchmarks.faults import kills, mishaps
from benchmarks.faults.bench import WORK, Bench, app_on, state_after_restart, state_of


@pytest.fixture(scope="module")
def bench(tmp_path_factory):
    return Bench(tmp_path_factory.mktemp("bench"))


@pytest.mark.parametrize(("kind", "whole_group"), [("import", True), ("edit", True), ("facts", False)])
def test_a_killed_server_loses_nothing(bench, kind, whole_group):
    kills.kill_server(bench, Random(1), kind, whole_group=whole_group)


def test_a_kill_inside_the_transaction_leaves_no_half_import(bench):
    kills.kill_while_storing(bench, Random(0))


def test_a_damaged_fact_index_is_rebuilt(bench):
    mishaps.damaged_file(bench, Random(0), "facts.*")


def test_a_story_opens_when_derived_files_cannot_be_written(bench):
    home = bench.home()
    shutil.rmtree(home / "derived")
    (home / "derived").touch()
    assert state_after_restart(home) == bench.rehearsal("import").states[0]


def test_a_full_database_refuses_an_import_and_goes_on_serving(bench):
    client = app_on(bench.home())
    engine = client.app.state.workspace.database._engine
    # SQLite takes a limit below the file's size to mean that size.
    event.listen(engine, "checkout", lambda connection, *_: connection.execute("PRAGMA max_page_count = 1"))
    refusal = client.post("/api/stories/s/import", **WORK["import"][0][2])
    assert (refusal.status_code, "is full" in refusal.json()["detail"]) == (503, True)
    assert state_of(client) == bench.rehearsal("import").states[0]
