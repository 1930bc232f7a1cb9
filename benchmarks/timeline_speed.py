"""CPU time of the default timeline on an imported story: the first, then other lengths and periods.

python -m benchmarks.timeline_speed FILE
"""

import sys
import time

from storyscope.model.progress import silent
from storyscope.services.loose_files import locate
from storyscope.services.results import day_of
from storyscope.services.story import open_story
from storyscope.services.timelines import TimelineOptions, story_timeline
from storyscope.services.workspace import Workspace
from storyscope.settings import Settings


def main() -> None:
    workspace, name, _ = locate(Workspace(Settings()), sys.argv[1], silent)
    story = open_story(workspace, name)
    for earlier in workspace.derived(story.stored).folder.glob("timeline-clues.*"):
        earlier.unlink()
    middle = int(story.corpus.days[len(story.corpus.days) // 2])
    for label, options in {
        "first": TimelineOptions(),
        "50 breakpoints": TimelineOptions(length=50),
        "100 breakpoints of 3 sentences": TimelineOptions(dates=100, sentences=3),
        "a month": TimelineOptions(day_of(middle - 15), day_of(middle + 15)),
        "a thread": TimelineOptions(terms=[story.terms.labels[10]]),
    }.items():
        started = time.process_time()
        story_timeline(story, options)
        print(f"{label}: {1000 * (time.process_time() - started):.0f} ms")


if __name__ == "__main__":
    main()
