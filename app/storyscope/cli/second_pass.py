"""The second pass, for as long as a command needs it."""

from collections.abc import Iterator
from contextlib import contextmanager

from storyscope.cli import terminal
from storyscope.model.progress import Progress
from storyscope.services.facts.second_pass import stop_reading
from storyscope.services.story import Story


@contextmanager
def reading_facts(story: Story) -> Iterator[Progress]:
    """For work that may start the second pass, which must not go on when the command has its answer."""
    try:
        with terminal.progress() as progress:
            yield progress
    finally:
        stop_reading(story.workspace)
