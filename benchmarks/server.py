"""A real server on a free loopback port."""

import re
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.command import STORYSCOPE, empty_home, environment_for, storyscope

STORY = "benchmark"
_STOPPING_SECONDS = 10


@contextmanager
def server_process(home: Path, *arguments: str | Path) -> Iterator[tuple[str, int]]:
    """Runs `storyscope serve`, `open` or `demo` for the length of the block. Gives its address and pid."""
    command = [STORYSCOPE, *arguments, "--port", "0", "--no-browser"]
    log = home / "server.log"
    with log.open("w") as output:
        server = subprocess.Popen(command, env=environment_for(home), stderr=output)
    try:
        while not (address := re.search(r"Storyscope is at (http://[\d.:]+)/", log.read_text())):
            if server.poll() is not None:
                raise RuntimeError(f"The server did not start: {log.read_text()}")
            time.sleep(0.02)
        yield address[1], server.pid
    finally:
        server.terminate()
        try:
            server.wait(_STOPPING_SECONDS)
        except subprocess.TimeoutExpired:
            server.kill()
            server.wait()


@contextmanager
def running_server(home: Path, *arguments: str | Path) -> Iterator[str]:
    with server_process(home, *arguments) as (url, _):
        yield url


@contextmanager
def served_corpus(corpus: Path) -> Iterator[str]:
    """The address of a new server whose library holds the corpus under the name STORY."""
    with empty_home() as home:
        storyscope(home, "import", corpus, "--story", STORY)
        with running_server(home, "serve") as url:
            yield url
