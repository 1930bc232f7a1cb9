"""A real `storyscope serve` on a free loopback port."""

import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

from benchmarks.command import STORYSCOPE, Environment, empty_home, storyscope

STORY = "benchmark"
START_SECONDS = 120


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def running_server(environment: Environment) -> Iterator[str]:
    """The address of a server that answers, for the length of the block."""
    port = free_port()
    command = [STORYSCOPE, "serve", "--host", "127.0.0.1", "--port", str(port), "--no-browser"]
    url = f"http://127.0.0.1:{port}"
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as server:
        try:
            wait_until_healthy(server, url)
            yield url
        finally:
            server.terminate()


def wait_until_healthy(server: subprocess.Popen[bytes], url: str) -> None:
    deadline = time.monotonic() + START_SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        with suppress(httpx.TransportError):
            httpx.get(f"{url}/api/health", trust_env=False).raise_for_status()
            return
        time.sleep(0.1)
    raise RuntimeError(f"the server at {url} did not start (exit status: {server.returncode})")


@contextmanager
def served_corpus(corpus: Path) -> Iterator[str]:
    """The address of a new server whose library holds the corpus under the name STORY."""
    with empty_home() as environment:
        storyscope(environment, "import", corpus, "--story", STORY)
        with running_server(environment) as url:
            yield url
