"""The `storyscope` command of this Python environment, run as a user runs it."""

import os
import subprocess
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

STORYSCOPE = str(Path(sysconfig.get_path("scripts"), "storyscope"))


@contextmanager
def empty_home() -> Iterator[Path]:
    with TemporaryDirectory(prefix="storyscope-") as home:
        yield Path(home)


def environment_for(home: Path) -> dict[str, str]:
    return {**os.environ, "STORYSCOPE_HOME": str(home)}


def storyscope(home: Path, *arguments: str | Path) -> bytes:
    result = subprocess.run([STORYSCOPE, *arguments], env=environment_for(home), capture_output=True)
    if result.returncode != 0:
        raise SystemExit(f"storyscope {arguments[0]} failed: {result.stderr.decode().strip()}")
    return result.stdout
