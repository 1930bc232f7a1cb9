"""Draw random pairs to label, for the precision and recall of name merging and copy grouping.

    python -m benchmarks.sample_terms names STORY... [--size 20] [--seed 0] > pairs.jsonl
    python -m benchmarks.sample_terms copies STORY... > pairs.jsonl
    python -m benchmarks.sample_terms score pairs.jsonl

Each story gives `size` pairs that the analysis joined, and `size` look-alikes that it kept apart.
Set each line's "same" to true or false, then score. A pair's weight is the number of pairs that
it stands for. Recall is among the look-alikes, which are found without the analysis's rules:

- names: a mention, with the commonest other name that shares a word or its initials;
- copies: two articles within a week that share a third of the shorter one's word triples.
"""

import argparse
import json
import random
from collections import Counter, defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse

from storyscope.analysis.terms.forms import join_key, ngram_hashes
from storyscope.services.story import Story, open_story
from storyscope.services.workspace import Workspace
from storyscope.settings import Settings

CONTEXT_TOKENS, EXCERPT_CHARACTERS = 5, 200
MIN_SHARED_TRIPLES, MAX_DAYS_APART, MAX_TRIPLE_ARTICLES = 1 / 3, 7, 30

Pair = tuple[int, int]
# The joined pairs, the look-alikes kept apart, and how to show a pair.
Pairs = tuple[list[Pair], list[Pair], Callable[[int, int], dict[str, Any]]]


def name_pairs(story: Story) -> Pairs:
    """Pairs of a mention and a name."""
    corpus = story.corpus
    names, cased = corpus.names, corpus.cased
    mentions = np.flatnonzero(corpus.is_content[corpus.reading.sentences_at(names.start)]).tolist()
    counts = Counter(names.name[mentions].tolist())

    def clues(key: str, *, asking: bool) -> list[tuple[str, str]]:
        """Names match on a word, and an acronym matches a longer name's initials."""
        skipped = story.language.stop_words | story.language.name_particles
        words = [word.lower() for word in key.split() if word not in skipped]
        is_long = len(words) > 1
        letters = "".join(word[0] for word in words) if is_long else "".join(words)
        return [*(("word", word) for word in words), ("long" if is_long != asking else "short", letters)]

    holders = defaultdict(list)
    for name, _ in counts.most_common():
        for clue in clues(names.keys[name], asking=False):
            holders[clue].append(name)

    joined, apart = [], []
    for mention in mentions:
        name = int(names.name[mention])
        key = join_key(
            cased.folded[form] for form in cased.tokens[names.start[mention] : names.stop[mention]]
        )
        if key != names.keys[name]:
            joined.append((mention, name))
        # A missed pair is counted from its rarer side.
        others = [other for clue in clues(key, asking=True) for other in holders[clue][:2] if other != name]
        if others and counts[other := max(others, key=counts.__getitem__)] >= counts[name]:
            apart.append((mention, other))

    def show(mention: int, name: int) -> dict[str, Any]:
        start, stop = names.start[mention], names.stop[mention]
        parts = ((max(0, start - CONTEXT_TOKENS), start), (start, stop), (stop, stop + CONTEXT_TOKENS))
        spelled = (" ".join(cased.forms[form] for form in cased.tokens[slice(*part)]) for part in parts)
        return {"mention": "{} [{}] {}".format(*spelled), "name": names.keys[name]}

    return joined, apart, show


def copy_pairs(story: Story) -> Pairs:
    """Pairs of articles. A group is represented by its original."""
    corpus, reading = story.corpus, story.corpus.reading
    prose = reading.spread(~corpus.is_furniture)
    article = reading.spread(reading.article_of_sentence)[prose]
    column = np.unique(ngram_hashes(reading.tokens[prose].astype(np.uint64), 3), return_inverse=True)[1]
    triples = sparse.csr_array((np.ones(len(article)), (article, column))).sign()
    size = triples.sum(axis=1)
    telling = triples[:, triples.sum(axis=0) <= MAX_TRIPLE_ARTICLES]
    shared = sparse.triu(telling @ telling.T, k=1, format="coo")
    left, right = shared.row, shared.col
    alike = (
        (shared.data >= MIN_SHARED_TRIPLES * np.minimum(size[left], size[right]))
        & (corpus.days[right] - corpus.days[left] <= MAX_DAYS_APART)
        & corpus.is_counted[left]
        & corpus.is_counted[right]
    )

    def show(one: int, other: int) -> dict[str, Any]:
        articles = story.articles([one, other])
        return {
            "shared_triples": round(float(triples[[one]].multiply(triples[[other]]).sum())),
            "articles": [
                {
                    "id": articles[row].id,
                    "date": str(articles[row].date),
                    "triples": int(size[row]),
                    "title": articles[row].title,
                    "begins": articles[row].text[:EXCERPT_CHARACTERS],
                }
                for row in (one, other)
            ],
        }

    joined = [(row, int(corpus.original[row])) for row in np.flatnonzero(~corpus.is_counted).tolist()]
    return joined, sorted(zip(left[alike].tolist(), right[alike].tolist(), strict=True)), show


def score(lines: list[dict[str, Any]]) -> dict[str, float]:
    weight: Counter[tuple[bool, bool]] = Counter()
    for line in lines:
        if line["same"] is None:
            raise SystemExit(f"This pair has no label yet: {line}")
        weight[line["joined"], line["same"]] += line["weight"]
    right = weight[True, True]
    return {
        "pairs": len(lines),
        "precision": round(right / (right + weight[True, False]), 3),
        "recall": round(right / (right + weight[False, True]), 3),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("task", choices=["names", "copies", "score"])
    parser.add_argument("inputs", nargs="+", help="stored stories, or labelled files to score")
    parser.add_argument("--size", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if options.task == "score":
        lines = [line for path in options.inputs for line in Path(path).read_text("utf-8").splitlines()]
        print(json.dumps(score([json.loads(line) for line in lines])))
        return
    workspace, draw = Workspace(Settings()), random.Random(options.seed)
    for name in options.inputs:
        joined, apart, show = {"names": name_pairs, "copies": copy_pairs}[options.task](
            open_story(workspace, name)
        )
        for pairs in (joined, apart):
            drawn = draw.sample(pairs, min(options.size, len(pairs)))
            for pair in drawn:
                facts = {"story": name, "joined": pairs is joined, "weight": len(pairs) / len(drawn)}
                print(json.dumps({"same": None, **show(*pair), **facts}, ensure_ascii=False))


if __name__ == "__main__":
    main()
