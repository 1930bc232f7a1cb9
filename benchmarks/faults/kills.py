"""SIGKILL at a random point of the work."""

import os
import signal
import threading
import time
from contextlib import suppress
from random import Random

import httpx

from benchmarks.faults.bench import BATCHES, WORK, Bench, app_on, require, state_after_restart, take
from benchmarks.faults.programs import last_words, server_on, started

# A new server's first step also waits for the workers to load the model.
_COLD_SECONDS = 2
_LARGE_IMPORT = 300


def kill_server(bench: Bench, random: Random, kind: str, *, whole_group: bool) -> str:
    rehearsal, home, steps = bench.rehearsal(kind), bench.home(), WORK[kind]
    fatal = random.randrange(len(steps))
    delay = random.random() * (rehearsal.seconds[fatal] + _COLD_SECONDS * (fatal == 0 and kind != "edit"))
    acknowledged = 0
    with server_on(home) as (server, client):
        kill = threading.Timer(delay, os.killpg if whole_group else os.kill, (server.pid, signal.SIGKILL))
        with suppress(httpx.TransportError):
            for step in steps:
                if acknowledged == fatal:
                    kill.start()
                take(client, step)
                acknowledged += 1
        kill.join()
        # At once, while any orphaned workers are still about.
        state = state_after_restart(home)
        last_words(server)
    require(state in rehearsal.states[acknowledged : acknowledged + 2], "a change is lost or half made")
    again = app_on(home)
    for step in steps[rehearsal.states.index(state) :]:
        take(again, step)
    require(state_after_restart(home) == rehearsal.states[-1], "the work cannot be finished")
    return "after the work" if acknowledged == len(steps) else "during a request"


def kill_while_storing(bench: Bench, random: Random) -> str:
    """A small import's transaction is too short for chance to hit, so this waits for a large one's."""
    home = bench.home()
    file, log = home / "large.jsonl", home / "storyscope.db-wal"
    file.write_bytes(
        b"".join(BATCHES[1].replace(b'"title": "', b'"title": "%d ' % n) for n in range(_LARGE_IMPORT))
    )
    size = random.uniform(0.05, 0.4) * file.stat().st_size
    with started(home, "import", file, "--story", "s") as program:
        while not log.exists() or log.stat().st_size < size:
            require(program.poll() is None, "the import ended before it could be killed")
            time.sleep(0.0002)
        os.killpg(program.pid, signal.SIGKILL)
    before = len(BATCHES[0].splitlines())
    if app_on(home).get("/api/stories").json()["stories"][0]["articles"] == before * (1 + _LARGE_IMPORT):
        return "stored whole"
    require(state_after_restart(home) == bench.rehearsal("import").states[0], "half an import shows")
    return "not stored"
