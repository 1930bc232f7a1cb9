"""Run score_timelines.py so that each topic is scored with weights that were learned without it.

    python -m benchmarks.score_left_out FOLDS DATASET [--join-lines] [options of score_timelines.py]

FOLDS is the folder that `train_timeline.py --folds` wrote.
"""

import argparse
import gzip
import json
import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks import score_timelines


def join_lines(dataset: Path, copy: Path) -> Path:
    """A copy whose articles are each one line, so that line breaks do not give the sentences away."""
    for topic in score_timelines.find_topics(dataset, None):
        shutil.copytree(topic, copy / topic.name, ignore=shutil.ignore_patterns("articles.*"))
        (copy / topic.name).chmod(0o700)
        articles = score_timelines.read_articles(topic)
        lines = "".join(json.dumps(row | {"text": " ".join(row["text"].split())}) + "\n" for row in articles)
        (copy / topic.name / "articles.jsonl.gz").write_bytes(gzip.compress(lines.encode(), 1, mtime=0))
    return copy


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folds", type=Path)
    parser.add_argument("dataset", type=Path)
    parser.add_argument("--join-lines", action="store_true", help="remove the articles' line breaks")
    options, passed_on = parser.parse_known_args()
    ask = score_timelines.ask

    def ask_left_out(command: str, topic: Path, *others: Any) -> score_timelines.Timeline:
        os.environ["STORYSCOPE_TIMELINE_WEIGHTS"] = str(options.folds / f"{topic.name}.json")
        return ask(command, topic, *others)

    score_timelines.ask = ask_left_out
    with TemporaryDirectory() as copy:
        dataset = join_lines(options.dataset, Path(copy)) if options.join_lines else options.dataset
        sys.argv[1:] = [str(dataset), *passed_on]
        score_timelines.main()


if __name__ == "__main__":
    main()
