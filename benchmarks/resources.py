"""Wall time and peak memory of a command, its worker processes included."""

import shlex
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass

import psutil

SAMPLE_SECONDS = 0.1  # sampling more often would take processor time from what is measured


@dataclass(frozen=True)
class Run:
    output: bytes
    seconds: float
    peak_megabytes: int


def resident_bytes(pid: int) -> int:
    """Summed over the process tree. Shared pages count once for each process, so this errs high."""
    total = 0
    with suppress(psutil.NoSuchProcess):
        root = psutil.Process(pid)
        for process in (root, *root.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                total += process.memory_info().rss
    return total


def run(command: list[str], environment: dict[str, str] | None = None) -> Run:
    started, peak = time.perf_counter(), 0
    process = subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    with ThreadPoolExecutor(1) as reader:
        finished = reader.submit(process.communicate)
        while not wait([finished], timeout=SAMPLE_SECONDS).done:
            peak = max(peak, resident_bytes(process.pid))
    seconds = time.perf_counter() - started
    output, messages = finished.result()
    if process.returncode != 0:
        raise SystemExit(f"{shlex.join(command)} failed: {messages.decode().strip()}")
    return Run(output, seconds, round(peak / 1e6))
