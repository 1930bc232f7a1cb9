"""Output and progress."""

import json
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import typer

from storyscope.model.article import Skipped
from storyscope.model.progress import Progress
from storyscope.services.corroboration import Support
from storyscope.services.jobs.cancelling import outcome_of
from storyscope.services.quoting import Citation
from storyscope.wording import articles_and_outlets
from storyscope.wording import counted as counted

# Articles are other people's text, and must not be able to send commands to the terminal.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_SKIPPED_SHOWN = 20


def show(text: str, *, message: bool = False) -> None:
    stream = sys.stderr if message else sys.stdout
    typer.echo(
        _CONTROL.sub(" ", text).encode(stream.encoding, "replace").decode(stream.encoding), err=message
    )


def show_json(value: object) -> None:
    typer.echo(json.dumps(value))


def show_skipped(skipped: Sequence[Skipped]) -> None:
    for row in skipped[:_SKIPPED_SHOWN]:
        show(f"Skipped {row.where}: {row.reason}", message=True)
    if len(skipped) > _SKIPPED_SHOWN:
        show(
            f"{len(skipped) - _SKIPPED_SHOWN:,} more were skipped. `import --format json` lists all.",
            message=True,
        )


def _source(citation: Citation) -> str:
    title = " ".join(citation["title"].split())
    named = [citation["source"], citation["date"], title and f"“{title}”", citation["url"]]
    place = ", ".join(filter(None, [citation["file"], citation["record"]]))
    return f"{', '.join(filter(None, named))} [{place}]"


def _cautions(citation: Citation) -> list[str]:
    cautions = [f"CORRECTED: {citation['correction']}"] if citation["correction"] else []
    if citation["updated"]:
        cautions.append(f"UPDATED after its date: it tells of {citation['updated']}")
    return cautions


def cite(citation: Citation) -> str:
    return "; ".join([_source(citation), *_cautions(citation)])


def show_citation(citation: Citation, indent: str = "") -> None:
    show("\n".join(indent + line for line in [_source(citation), *_cautions(citation)]))


def show_quote(text: str, citation: Citation) -> None:
    show(f"  {' '.join(text.split())}")
    show_citation(citation, indent="    ")


def describe_support(support: Support) -> str:
    return articles_and_outlets(support["articles"], support["outlets"])


@contextmanager
def progress() -> Iterator[Progress]:
    """For long work, which Ctrl+C cancels."""
    try:
        with _display() as report:
            yield report
    except KeyboardInterrupt as stop:
        show(outcome_of(stop), message=True)
        raise


@contextmanager
def _display() -> Iterator[Progress]:
    """A bar on a terminal; elsewhere a line for each stage."""
    if not sys.stderr.isatty():
        seen: set[str] = set()

        def log(stage: str, share: float | None) -> None:
            if stage not in seen:
                seen.add(stage)
                show(f"{stage}...", message=True)

        yield log
        return

    from rich import progress as bars
    from rich.console import Console

    columns = (bars.SpinnerColumn(), bars.TextColumn("{task.description}", markup=False), bars.BarColumn())
    with bars.Progress(*columns, console=Console(stderr=True), transient=True) as bar:

        def draw(stage: str, share: float | None) -> None:
            for task in bar.task_ids:
                bar.remove_task(task)
            bar.add_task(
                _CONTROL.sub(" ", stage),
                total=None if share is None else 100,
                completed=int(100 * (share or 0)),
            )

        yield draw
