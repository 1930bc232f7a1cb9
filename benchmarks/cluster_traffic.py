"""Count the bytes that both reading passes would send to a cluster's workers and get back."""

import argparse
import json
import pickle
from collections import Counter, defaultdict
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import Any

from benchmarks.command import empty_home
from storyscope.services.facts.listing import list_facts
from storyscope.services.facts.second_pass import second_pass
from storyscope.services.importing import ImportOptions, import_files
from storyscope.services.jobs.parcels import pack
from storyscope.services.jobs.pool import Pool
from storyscope.services.story import open_story
from storyscope.services.workspace import Workspace
from storyscope.settings import Settings

TRAFFIC: defaultdict[str, Counter[str]] = defaultdict(Counter)


class CountingPool(Pool):
    # Or this process would keep some of the tasks for itself.
    share = Pool.map

    def submit(self, task: Callable[[Any], Any], item: Any) -> Future[Any]:
        counts = TRAFFIC[getattr(task, "func", task).__name__]
        counts.update(tasks=1, sent=len(pack(task, item)))
        future = super().submit(task, item)
        future.add_done_callback(lambda done: counts.update(returned=len(pickle.dumps(done.result()))))
        return future


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    corpus = parser.parse_args().corpus
    with empty_home() as home:
        workspace = Workspace(Settings(home=home))
        workspace.pool = CountingPool(None)
        articles = import_files(workspace, "s", [corpus], ImportOptions()).imported
        story = open_story(workspace, "s")
        list_facts(story)
        second_pass(story).update_index()
    print(json.dumps({"articles": articles, "tokens": len(story.corpus.reading.tokens), **TRAFFIC}))


if __name__ == "__main__":
    main()
