"""The Python API, in a process of its own, as in a new notebook."""

import json
import pickle
import sys
import time
from contextlib import suppress
from itertools import cycle, pairwise
from pathlib import Path

from benchmarks.command import environment_for
from benchmarks.server import STORY
from benchmarks.speed import resources
from benchmarks.speed.sheet import Abandoned, Sheet
from benchmarks.speed.subject import Subject

_SHARE_OF_BUDGET = 0.3


def _use(subject: Subject, sheet: Sheet) -> None:
    asked, started = subject.questions, time.perf_counter()
    with sheet.measuring("`import storyscope` to the first graph") as figure:
        import storyscope

        story = storyscope.open_story(STORY)
        story.graph(*asked.week.values())
        figure["ms"] = round((time.perf_counter() - started) * 1000)
    windows = [tuple(window.values()) for window in asked.windows]
    with_terms = [(term, *window) for window, term in zip(windows, cycle(asked.terms))]
    for name, action, cases in [
        ("graph", lambda days: story.graph(*days), windows),
        ("track", lambda case: story.track(*case), with_terms),
        ("search", lambda case: story.search(*case, limit=20), with_terms),
        ("mentions", lambda case: story.mentions("", *case[1:], term=case[0]), with_terms),
        (
            "compare",
            lambda sides: story.compare(*sides[0], vs_first=sides[1][0], vs_last=sides[1][1]),
            pairwise(windows),
        ),
        ("scope(…).graph", lambda scope: story.scope(scope).graph(), asked.scopes),
    ]:
        sheet.repeat(f"`{name}`", action, cases, _SHARE_OF_BUDGET)
    sheet.once("`timeline`", story.timeline)
    if subject.is_small:
        sheet.once("`export` of the briefing", story.export, "html", subject.home / "exported")


def measure(subject: Subject, sheet: Sheet) -> None:
    task = subject.home / "task.pickle"
    task.write_bytes(pickle.dumps((subject, sheet)))
    command = [sys.executable, "-m", __name__, task]
    run = resources.run(command, environment_for(subject.home), 2 * sheet.patience_seconds)
    sheet.figures.update(json.loads(run.output), **{"The process": {"peak_mb": run.peak_megabytes}})


def main() -> None:
    subject, sheet = pickle.loads(Path(sys.argv[1]).read_bytes())
    with suppress(Abandoned):
        _use(subject, sheet)
    print(json.dumps(sheet.figures))


if __name__ == "__main__":
    main()
