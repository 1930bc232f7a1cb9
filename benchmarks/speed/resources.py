"""Elapsed time and peak memory of a process, its workers included."""

import subprocess
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

SAMPLE_SECONDS = 0.1  # sampling more often would take processor time from what is measured


@dataclass
class Peak:
    megabytes: int = 0


@dataclass(frozen=True)
class Run:
    output: bytes
    seconds: float
    peak_megabytes: int


def family(pid: int) -> list[psutil.Process]:
    with suppress(psutil.NoSuchProcess):
        root = psutil.Process(pid)
        return [root, *root.children(recursive=True)]
    return []


def resident_megabytes(processes: Sequence[psutil.Process]) -> int:
    """Shared pages count once for each process, and mapped files count too, so this errs high."""
    total = 0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return round(total / 1e6)


@contextmanager
def watching_memory(pid: int) -> Iterator[Peak]:
    peak, done = Peak(), threading.Event()

    def watch() -> None:
        samples = 0
        while not done.wait(SAMPLE_SECONDS):
            # Looking for new workers costs far more than reading the known ones.
            if samples % 5 == 0:
                processes = family(pid)
            peak.megabytes = max(peak.megabytes, resident_megabytes(processes))
            samples += 1

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield peak
    finally:
        done.set()


def run(command: Sequence[str | Path], environment: dict[str, str] | None, patience: float | None) -> Run:
    started = time.perf_counter()
    process = subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    with process, watching_memory(process.pid) as peak:
        try:
            output, messages = process.communicate(timeout=patience)
        except subprocess.TimeoutExpired:
            for member in family(process.pid):
                with suppress(psutil.NoSuchProcess):
                    member.kill()
            raise TimeoutError(f"over {patience:.0f} s") from None
    if process.returncode != 0:
        raise RuntimeError(messages.decode().strip().rpartition("\n")[2])
    return Run(output, time.perf_counter() - started, peak.megabytes)
