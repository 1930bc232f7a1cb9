"""Everything else that can befall the work. Each function returns what came of it."""

import os
import re
import shutil
import signal
import time
from contextlib import suppress
from pathlib import Path
from random import Random

import psutil

from benchmarks.faults.bench import Bench, require, state_after_restart, state_of
from benchmarks.faults.programs import await_line, last_words, server_on, started

_IMPORT_SECONDS = 2
# What may be left once the reserve has been given up.
_LITTLE_BYTES = 40_000, 120_000


def _run(home: Path, *arguments: str | Path) -> tuple[int, str]:
    with started(home, *arguments) as program:
        said = last_words(program)
    require("Traceback" not in said, said)
    return program.returncode, said


def _import(bench: Bench, number: int) -> tuple[str | Path, ...]:
    return "import", bench.batch(number), "--story", "s"


def _batches_added(bench: Bench, home: Path) -> int:
    states, state = bench.rehearsal("import").states, state_after_restart(home)
    require(state in states, "the story is not as any undisturbed import leaves it")
    return states.index(state)


def dead_worker(bench: Bench, random: Random) -> str:
    home, outcome = bench.home(), "too late"
    with started(home, *_import(bench, 1)) as program:
        await_line(program, "Reading articles")
        time.sleep(random.uniform(0, _IMPORT_SECONDS / 2))
        with suppress(psutil.NoSuchProcess, IndexError):
            random.choice([one for one in program.children() if "popen_loky" in str(one.cmdline())]).kill()
            outcome = "killed"
        said = last_words(program)
    require(program.returncode == 0 and "Traceback" not in said, said)
    require(_batches_added(bench, home) == 1, "the import is lost")
    return outcome


def ctrl_c(bench: Bench, random: Random) -> str:
    home = bench.home()
    with started(home, *_import(bench, 1)) as program:
        if stage := random.choice(["", "Storing articles", "Storing articles", "Learning"]):
            await_line(program, stage)
        time.sleep(random.uniform(0, _IMPORT_SECONDS / 4) if stage else random.uniform(0.1, _IMPORT_SECONDS))
        os.killpg(program.pid, signal.SIGINT)
        said = last_words(program)
    require("Traceback" not in said, said)
    is_kept = "Imported" in said or program.returncode == 0
    require(_batches_added(bench, home) == is_kept, f"the story is not as it said: {said}")
    return "too late" if is_kept else "cancelled" if "Cancelled" in said else "not begun"


def two_imports(bench: Bench, random: Random) -> str:
    home = bench.home()
    with started(home, *_import(bench, 1)) as first:
        time.sleep(random.uniform(0, 0.3))
        results = [_run(home, *_import(bench, 2)), (first.wait(), last_words(first))]
    require([status for status, _ in results] == [0, 0], str(results))
    # Either may come first, which shows in the order of the articles and in their marks.
    found, wanted = (
        [re.sub(r'"mark":\d+', "", view) for view in state]
        for state in (state_after_restart(home), bench.rehearsal("import").states[2])
    )
    require(sorted(found[0].splitlines()) == sorted(wanted[0].splitlines()), "an import is lost")
    require(found[1:] == wanted[1:], "the analysis differs")
    return "both stored"


def command_beside_server(bench: Bench, random: Random) -> str:
    home, kind = bench.home(), random.choice(["import", "edit"])
    command = _import(bench, 1) if kind == "import" else ("edit", "s", "hide", "water")
    with server_on(home) as (_, client), started(home, *command) as program:
        while program.poll() is None:
            state_of(client)
        require(program.returncode == 0, last_words(program))
        require(state_of(client) == bench.rehearsal(kind).states[1], "the server misses the change")
    return kind


def damaged_file(bench: Bench, random: Random, pattern: str) -> str:
    home = bench.home()
    before = state_after_restart(home)
    file = random.choice(sorted(home.glob(f"derived/**/{pattern}.arrays")))
    data = file.read_bytes()
    at = random.randrange(len(data))
    damages = {
        "emptied": b"",
        "cut short": data[:at],
        "a bit flipped": data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :],
        "zeroed": bytes(len(data)),
        "overwritten": random.randbytes(len(data)),
    }
    damage = random.choice(list(damages))
    file.unlink()
    file.write_bytes(damages[damage])
    require(state_after_restart(home) == before, f"{file.name}, {damage}, changes the answers")
    return damage


def full_disk(bench: Bench, random: Random, disk: Path) -> str:
    home = bench.home(disk)
    try:
        shutil.rmtree(home / "derived")
        free = random.choice([0, random.randrange(*_LITTLE_BYTES)])
        if free:
            (home / "storyscope.reserve").unlink()
        (home / "ballast").write_bytes(bytes(shutil.disk_usage(disk).free - free))
        status, said = _run(home, *_import(bench, 1))
        require(status == 0 or "is full" in said, said)
        opened, said = _run(home, "facts", "s", "--search", "dam")
        require(opened == 0, f"with {free} bytes free: {said}")
        (home / "ballast").unlink()
        require(_batches_added(bench, home) == (status == 0), "the story is not as it said")
    finally:
        shutil.rmtree(home)
    return "refused" if status else "imported"
