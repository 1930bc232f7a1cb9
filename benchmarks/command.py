"""The `storyscope` command of this Python environment, run as a user runs it."""

import json
import os
import subprocess
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

STORYSCOPE = str(Path(sysconfig.get_path("scripts"), "storyscope"))

Environment = dict[str, str]


@contextmanager
def empty_home() -> Iterator[Environment]:
    """Environment variables that give Storyscope a new data folder for the length of the block."""
    with TemporaryDirectory(prefix="storyscope-") as home:
        yield {**os.environ, "STORYSCOPE_HOME": home}


def storyscope(environment: Environment, *arguments: str | Path) -> bytes:
    result = subprocess.run([STORYSCOPE, *arguments], env=environment, capture_output=True)
    if result.returncode != 0:
        raise SystemExit(f"storyscope {arguments[0]} failed: {result.stderr.decode().strip()}")
    return result.stdout


def read_articles(environment: Environment, story: str | Path) -> list[dict[str, str]]:
    lines = storyscope(environment, "articles", story, "--format", "jsonl").splitlines()
    return [json.loads(line) for line in lines]
