"""Commands on the stored story, each from the start of its process to the end."""

from benchmarks.server import STORY
from benchmarks.speed.importing import window_options
from benchmarks.speed.questions import versus
from benchmarks.speed.sheet import Sheet, of_run
from benchmarks.speed.subject import Subject


def measure(subject: Subject, sheet: Sheet) -> None:
    asked = subject.questions
    week, pair = window_options(asked.week), asked.pairs[0]
    days, output = window_options(pair.window), ["--output", str(subject.home / "exported")]
    commands = {
        "graph": week,
        "graph --track": [pair.source, *days],
        "search": [pair.source, *days],
        "compare": window_options(versus(asked.windows)[0]),
        "timeline": [],
    }
    if subject.is_small:
        commands |= {
            "graph --scope": [asked.scopes[0]],
            "mentions": ["--term", pair.source],
            "map": [pair.source],
            "terms": [],
            "export --as html": output,
        }
    if subject.is_main:
        commands |= {
            "facts": week,
            **{f"export --as {kind}": output for kind in ("markdown", "timelinejs", "csv", "archive")},
            "export --as graphml": [*week, *output],
            "export --as gexf": ["--every", "7", *output],
        }
    for name, options in commands.items():
        command, *flags = name.split()
        with sheet.measuring(f"`{name}`") as figure:
            run = subject.run(command, STORY, *flags, *options, patience=sheet.patience_seconds)
            figure.update(of_run(run))
