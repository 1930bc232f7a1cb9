"""Commands that run in a process group of their own, as from a terminal."""

import os
import re
import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import httpx
import psutil

from benchmarks.command import STORYSCOPE, environment_for


@contextmanager
def started(home: Path, *arguments: str | Path) -> Iterator[psutil.Popen]:
    with psutil.Popen(
        [STORYSCOPE, *arguments],
        env=environment_for(home),
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A program that runs in the background would hand on its own deafness to Ctrl+C.
        preexec_fn=partial(signal.signal, signal.SIGINT, signal.SIG_DFL),
    ) as program:
        try:
            yield program
        except BaseException:
            with suppress(ProcessLookupError):
                os.killpg(program.pid, signal.SIGKILL)
            raise


def await_line(program: psutil.Popen, pattern: str) -> str:
    return next(found[0] for line in program.stderr if (found := re.search(pattern, line)))


def last_words(program: psutil.Popen) -> str:
    """Returns when the program and all its workers have ended, since each holds the pipe open."""
    return str(program.communicate(timeout=120)[1])


@contextmanager
def server_on(home: Path) -> Iterator[tuple[psutil.Popen, httpx.Client]]:
    with started(home, "serve", "--port", "0", "--no-browser") as server:
        address = await_line(server, r"http://[\d.:]+")
        with httpx.Client(base_url=address, timeout=300, trust_env=False) as client:
            client.get("/api/health")
            yield server, client
        if server.poll() is None:
            server.send_signal(signal.SIGINT)
