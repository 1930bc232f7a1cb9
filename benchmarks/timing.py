"""What the speed benchmarks share: timing one action, summing up many, and their command line."""

import argparse
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np


def milliseconds(action: Callable[..., object], *arguments: object, **options: object) -> float:
    started = time.perf_counter()
    action(*arguments, **options)
    return round((time.perf_counter() - started) * 1000, 1)


def percentiles(times: Sequence[float]) -> dict[str, float]:
    return {f"p{share}_ms": round(float(np.percentile(times, share)), 1) for share in (50, 95)}


def corpus_argument(description: str | None) -> Path:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("corpus", type=Path, help="a file that Storyscope can import")
    return parser.parse_args().corpus
