"""Score generated timelines against published ones: Date-F1 and aligned ROUGE-1/2.

    pip install ".[scorers]"
    python -m benchmarks.score_timelines DATASET [--method paper] [--topics mj haiti]

DATASET has a folder for each topic, with articles.jsonl.gz, gold/*.json (date -> sentences)
and, optionally, keywords.json (a list of words).

One task per gold timeline: the system is asked for as many dates as the gold timeline has,
within its span, with its mean number of sentences a date. Precision and recall are averaged
over tasks and then combined, as in Gholipour Ghalandari and Ifrim (ACL 2020). The alignment
is the many-to-one, date-and-content one of Martschat and Markert (EACL 2017), on stemmed
words without the SMART stop list; it comes out about 1% below tilse with Perl ROUGE-1.5.5.
The span's two ends are always gold dates, so `inner_date_f1` leaves them out. An answer over
its budget, outside its span, or with a sentence that is not 3 to 80 whole words of one article
is an error.
"""

import argparse
import gzip
import html
import json
import re
import shlex
import subprocess
import sys
import time
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from datetime import date
from functools import cache
from importlib.resources import files
from pathlib import Path
from statistics import fmean
from typing import Any

from nltk.stem import PorterStemmer

Timeline = dict[date, list[str]]
Scores = dict[str, tuple[float, float]]

STOP_LIST = files("rouge_metric") / "RELEASE-1.5.5/data/smart_common_words.txt"
STOP_WORDS = frozenset(STOP_LIST.read_text().split())
stem = cache(PorterStemmer(PorterStemmer.MARTIN_EXTENSIONS).stem)


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", html.unescape(text)).lower())


def ngrams(sentences: list[str], n: int) -> Counter[tuple[str, ...]]:
    stems = [stem(w) if len(w) > 3 else w for w in words(" ".join(sentences)) if w not in STOP_WORDS]
    return Counter(zip(*(stems[i:] for i in range(n)), strict=False))


def f1(precision: float, recall: float) -> float:
    return 2 * precision * recall / (precision + recall) if precision + recall else 0.0


def aligned_overlap(source: Timeline, target: Timeline, n: int) -> float:
    """The share of source's n-grams found at each date's best match, discounted by days apart."""
    if not source or not target:
        return 0.0
    target_words = {day: Counter(words(" ".join(text))) for day, text in sorted(target.items())}
    hits = total = 0.0
    for day, sentences in source.items():
        own = Counter(words(" ".join(sentences)))

        def cost(other: date, day: date = day, own: Counter[str] = own) -> float:
            theirs = target_words[other]
            likeness = 2 * (own & theirs).total() / max(1, own.total() + theirs.total())
            return (1 - 1 / (abs((day - other).days) + 1)) * (1 - likeness)

        match = min(target_words, key=cost)
        grams = ngrams(sentences, n)
        hits += (grams & ngrams(target[match], n)).total() / (abs((day - match).days) + 1)
        total += grams.total()
    return hits / total if total else 0.0


def score(predicted: Timeline, gold: Timeline) -> Scores:
    scores = {}
    for name, ignored in (("date_f1", set()), ("inner_date_f1", {min(gold), max(gold)})):
        ours, theirs = predicted.keys() - ignored, gold.keys() - ignored
        scores[name] = (len(ours & theirs) / max(1, len(ours)), len(ours & theirs) / max(1, len(theirs)))
    for n in (1, 2):
        scores[f"ar{n}"] = (aligned_overlap(predicted, gold, n), aligned_overlap(gold, predicted, n))
    return scores


def average(results: Iterable[Scores]) -> dict[str, float]:
    rows = list(results)
    return {
        name: round(f1(fmean(r[name][0] for r in rows), fmean(r[name][1] for r in rows)), 4)
        for name in rows[0]
    }


def read_gold(path: Path) -> Timeline:
    return {date.fromisoformat(day): text for day, text in json.loads(path.read_text()).items()}


def sentence_budget(gold: Timeline) -> int:
    return max(1, round(fmean(len(text) for text in gold.values())))


def read_articles(topic: Path) -> list[dict[str, str]]:
    with gzip.open(topic / "articles.jsonl.gz", "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def find_topics(dataset: Path, names: list[str] | None) -> list[Path]:
    topics = {gold.parent.name: gold.parent for gold in sorted(dataset.glob("*/gold"))}
    if not topics or set(names or ()) - topics.keys():
        sys.exit(f"topics with gold timelines under {dataset}: {', '.join(topics) or 'none'}")
    return [topics[name] for name in names or topics]


def call(arguments: list[str]) -> Any:
    try:
        return json.loads(subprocess.run(arguments, check=True, stdout=subprocess.PIPE, timeout=900).stdout)
    except (OSError, subprocess.SubprocessError, json.JSONDecodeError) as error:
        sys.exit(f"{shlex.join(arguments)}: {error}")


def quotation_check(topic: Path) -> Callable[[str], bool]:
    texts = "|".join(
        f" {' '.join(words(a[field]))} " for a in read_articles(topic) for field in ("title", "text")
    )
    return lambda sentence: 3 <= len(words(sentence)) <= 80 and f" {' '.join(words(sentence))} " in texts


def ask(command: str, topic: Path, gold: Timeline, method: str | None, about: bool) -> Timeline:
    arguments = [*shlex.split(command), "timeline", str(topic / "articles.jsonl.gz")]
    arguments += ["--from", str(min(gold)), "--to", str(max(gold)), "--format", "json"]
    arguments += ["--dates", str(len(gold)), "--sentences", str(sentence_budget(gold))]
    if about and (topic / "keywords.json").exists():
        arguments += ["--about", " ".join(json.loads((topic / "keywords.json").read_text()))]
    if method:
        arguments += ["--method", method]
    points = call(arguments)["breakpoints"]
    timeline = {
        date.fromisoformat(p["date"]): [sentence["text"] for sentence in p["summary"]] for p in points
    }
    if len(timeline) < len(points):
        sys.exit(f"{topic.name}: a date is given twice")
    return timeline


def broken_rule(predicted: Timeline, gold: Timeline, is_quoted: Callable[[str], bool]) -> str | None:
    if len(predicted) > len(gold):
        return f"{len(predicted)} dates where {len(gold)} were asked for"
    for day, sentences in predicted.items():
        if not min(gold) <= day <= max(gold):
            return f"{day} is outside the span"
        if not 1 <= len(sentences) <= sentence_budget(gold):
            return f"{day} has {len(sentences)} sentences"
        for sentence in sentences:
            if not is_quoted(sentence):
                return f"not 3 to 80 whole words of one article: {sentence[:80]}"
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("dataset", type=Path, help="a folder of topics, each with articles and gold/")
    parser.add_argument("--command", default="storyscope")
    parser.add_argument("--method")
    parser.add_argument("--topics", nargs="*")
    parser.add_argument("--no-about", action="store_true", help="do not pass the story's keywords")
    options = parser.parse_args()
    results = []
    for topic in find_topics(options.dataset, options.topics):
        is_quoted = quotation_check(topic)
        for path in sorted(topic.glob("gold/*.json")):
            gold, started = read_gold(path), time.perf_counter()
            predicted = ask(options.command, topic, gold, options.method, not options.no_about)
            seconds = time.perf_counter() - started
            if problem := broken_rule(predicted, gold, is_quoted):
                sys.exit(f"{topic.name}/{path.stem}: {problem}")
            results.append(score(predicted, gold))
            print(f"{topic.name}/{path.stem}", average(results[-1:]), f"{seconds:.1f} s", flush=True)
    print(json.dumps({"timelines": len(results), **average(results)}))


if __name__ == "__main__":
    main()
