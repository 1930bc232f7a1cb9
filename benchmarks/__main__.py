"""Time every feature on each story, and print the figures as Markdown. See docs/performance.md."""

import argparse
import json
import math
import os
import platform
import sys
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path

import psutil

from benchmarks.command import empty_home
from benchmarks.generate import Material, write_story
from benchmarks.speed import (
    changes,
    commands,
    exports,
    facts,
    importing,
    in_page,
    in_python,
    many_stories,
    over_http,
    peers,
    under_load,
)
from benchmarks.speed.sheet import Abandoned, Sheet, failure
from benchmarks.speed.subject import Subject
from benchmarks.speed.tables import markdown, table

_SHARE_FOR_OTHERS = 0.25


@dataclass(frozen=True)
class Group:
    title: str
    measure: Callable[[Subject, Sheet], None]
    is_for_main_only: bool = False
    is_urgent: bool = False


# In the order of running. Changes to a story come last.
GROUPS = {
    "import": Group("From a file to the first graph", importing.measure),
    "http": Group("Over HTTP", over_http.measure, is_urgent=True),
    "facts": Group("Facts", facts.measure),
    "cli": Group("Commands", commands.measure, is_urgent=True),
    "page": Group("In the page", in_page.measure, is_urgent=True),
    "load": Group("Under load", under_load.measure, is_for_main_only=True),
    "memory": Group("Many stories", many_stories.measure, is_for_main_only=True),
    "exports": Group("Exports", exports.measure),
    "python": Group("In Python", in_python.measure),
    "peers": Group("Beside textnets and spaCy", peers.measure),
    "changes": Group("Changing a story", changes.measure),
}


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    add = parser.add_argument
    add("files", type=Path, nargs="+", metavar="FILE", help="a story each; the first is measured in depth")
    add("--generate", type=int, nargs="+", default=[], metavar="N", help="also stories of N articles")
    add("--groups", nargs="+", choices=GROUPS, default=GROUPS, help="import always runs (default: all)")
    add("--budget", type=float, default=2, help="seconds for a repeated measure (default: %(default)s)")
    add("--patience", type=float, default=45, help="seconds to wait for an answer (default: %(default)s)")
    add("--minutes", type=float, default=math.inf, help="begin no measure after this long")
    add("--keep", type=Path, metavar="FOLDER", help="keep the imports here, and use those that it holds")
    add("--json", type=Path, metavar="FILE", help="write the figures here as they come")
    add("--markdown", type=Path, metavar="FILE", help="write the tables here as they come")
    options = parser.parse_args()
    if missing := [str(file) for file in options.files if not file.exists()]:
        parser.error(f"there is no file {missing[0]}")
    return options


def describe_machine() -> dict[str, object]:
    return {
        "system": f"{platform.system()} {platform.machine()}",
        "Python": platform.python_version(),
        "cores": os.cpu_count(),
        "memory": f"{psutil.virtual_memory().total / 1e9:.0f} GB",
        "load_at_the_start": round(psutil.getloadavg()[0], 2),
    }


def name_of(file: Path) -> str:
    stem = file.name.partition(".")[0]
    return file.resolve().parent.name if stem == "articles" else stem


def gather_subjects(options: argparse.Namespace, folder: Path) -> list[Subject]:
    files = list(options.files)
    for articles in options.generate:
        files.append(folder / f"generated-{articles}.jsonl")
        if not files[-1].exists():
            write_story(Material.of(options.files), articles, files[-1])
    names = [name_of(file) for file in files]
    if len(set(names)) < len(names):
        raise SystemExit(f"Two stories have one name: {', '.join(names)}.")
    return [
        Subject(name, file, folder / name, name == names[0]) for name, file in zip(names, files, strict=True)
    ]


def schedule(subjects: list[Subject], keys: Collection[str]) -> Iterator[tuple[Group, Subject, float]]:
    """Each with its share of the budget. What matters least comes last, where time may run out."""
    for subject in subjects:
        yield GROUPS["import"], subject, 1
    imported = [subject for subject in subjects if subject.questions]
    largest = max(imported, key=lambda subject: subject.questions.articles, default=None)
    tasks = [
        (group, subject, 1 if subject.is_main or subject is largest else _SHARE_FOR_OTHERS)
        for key, group in GROUPS.items()
        for subject in imported
        if key in keys and key != "import" and (subject.is_main or not group.is_for_main_only)
    ]
    yield from sorted(tasks, key=lambda task: not (task[0].is_urgent or task[1].is_main))


def take(group: Group, subject: Subject, sheet: Sheet) -> None:
    try:
        if time.time() > sheet.deadline:
            raise Abandoned("the run's time was up")
        group.measure(subject, sheet)
    except Abandoned as reason:
        sheet.figures["The rest"] = {"note": f"not measured ({reason})"}
    except Exception as error:
        sheet.figures["The rest"] = failure(error)


def main() -> None:
    options, started = parse_options(), time.time()
    results = {"machine": describe_machine(), "groups": {}}
    with nullcontext(options.keep) if options.keep else empty_home() as folder:
        folder.mkdir(parents=True, exist_ok=True)
        subjects = gather_subjects(options, folder.absolute())
        for group, subject, share in schedule(subjects, options.groups):
            sheet = Sheet(share * options.budget, options.patience, started + 60 * options.minutes)
            take(group, subject, sheet)
            results["groups"].setdefault(group.title, {})[subject.name] = sheet.figures
            title = f"{group.title}, {time.time() - started:.0f} s into the run"
            print(table(title, {subject.name: sheet.figures}), file=sys.stderr)
            if options.json:
                options.json.write_text(json.dumps(results, indent=1))
            if options.markdown:
                options.markdown.write_text(markdown(results), encoding="utf-8")
    print(markdown(results))


if __name__ == "__main__":
    main()
