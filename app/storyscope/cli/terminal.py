"""Output and progress."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import typer

from storyscope.model.progress import Progress
from storyscope.services.jobs.cancelling import outcome_of
from storyscope.wording import printable


def show(text: str, *, message: bool = False) -> None:
    """Articles are other people's text, and must not be able to send commands to the terminal."""
    stream = sys.stderr if message else sys.stdout
    typer.echo(printable(text).encode(stream.encoding, "replace").decode(stream.encoding), err=message)


def show_json(value: object) -> None:
    typer.echo(json.dumps(value))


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
                printable(stage),
                total=None if share is None else 100,
                completed=int(100 * (share or 0)),
            )

        yield draw
