"""From a file to its first graph. The import is kept for the other groups."""

import json
import time
from statistics import median

import httpx

from benchmarks.command import STORYSCOPE, empty_home, environment_for
from benchmarks.server import STORY, server_process
from benchmarks.speed import resources
from benchmarks.speed.questions import Window, draw_questions
from benchmarks.speed.sheet import Sheet, of_run
from benchmarks.speed.subject import Served, Subject

_COLD_RUNS = 3


def window_options(window: Window) -> list[str]:
    return [part for name, day in window.items() for part in (f"--{name.replace('_', '-')}", day)]


def _cold_graph(subject: Subject, options: list[str], patience: float) -> resources.Run:
    with empty_home() as home:
        return resources.run([STORYSCOPE, "graph", subject.file, *options], environment_for(home), patience)


def _is_stored(subject: Subject) -> bool:
    return bool(json.loads(subject.run("stories", "--format", "json", patience=None).output)["stories"])


def measure(subject: Subject, sheet: Sheet) -> None:
    """A story that an earlier run has kept is not imported again."""
    imported = None
    if not _is_stored(subject):
        patience = min(sheet.deadline - time.time(), 24 * 3600)
        imported = subject.run("import", subject.file, "--story", STORY, patience=patience)
    with (
        httpx.Client(timeout=None, trust_env=False) as client,
        server_process(subject.home, "serve") as (url, pid),
    ):
        subject.questions = draw_questions(Served(url, pid, client).ask)
    sheet.figures["Articles"] = {"value": subject.questions.articles, "unit": ""}
    if not imported:
        return
    sheet.figures["`storyscope import`"] = of_run(imported)
    options = [*window_options(subject.questions.week), "--format", "json"]
    with sheet.measuring("File to first graph") as figure:
        if subject.is_main and subject.is_small:
            runs = [_cold_graph(subject, options, sheet.patience_seconds) for _ in range(_COLD_RUNS)]
            seconds = median(run.seconds for run in runs)
            figure["note"] = f"`graph FILE`, median of {_COLD_RUNS}"
        else:
            runs = [imported, subject.run("graph", STORY, *options, patience=sheet.patience_seconds)]
            seconds = sum(run.seconds for run in runs)
        subject.first_graph_ms = round(seconds * 1000)
        figure.update(ms=subject.first_graph_ms, peak_mb=max(run.peak_megabytes for run in runs))
