"""Write a story of any size, as JSON Lines, by recombining the sentences of real English articles.

The story is a series of events. An event's articles come in a burst, draw on one stretch of the real text
and have new names of their own. Some words of every sentence are exchanged, or a sentence that is drawn
again and again would be taken for boilerplate.
"""

import argparse
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import chain, pairwise
from pathlib import Path

import numpy as np

from storyscope.analysis.terms.forms import flag, number
from storyscope.model.arrays import Flags, Ints, bounds_of, ranges
from storyscope.sources.reading import read_paths
from storyscope.text.language import load_language

FIRST_DAY, DAYS = date(2021, 1, 1), 730
OUTLETS = 40
SENTENCES_PER_ARTICLE, SENTENCES_PER_PARAGRAPH = 18, 2
USUAL_EVENT_ARTICLES, USUAL_EVENT_DAYS = 40, 4
# In sentences of the real text: where an event's leads come from, and half of its other sentences.
LEADS, BACKGROUND = 12, 2000
HEADLINE_PIECES = 9
EXCHANGED_WORDS, EXCHANGED_NAMES = 0.35, 0.2
MIN_EXCHANGEABLE = 6
# Heaps' law: n articles have about NEW_NAMES * n ** NAME_GROWTH new names.
NEW_NAMES, NAME_GROWTH = 60, 0.7

_SENTENCE = re.compile(r"(?:^|(?<=[a-z]{3}\. ))[A-Z][a-z ][^\n]{60,300}?[a-z]{3}\.(?= [A-Z]|$)", re.MULTILINE)
# A word takes the space before it along.
_PIECE = re.compile(r" ?\w+|.")
_SYLLABLES = [
    first + rest for first in "bdfgklmnprstvz" for rest in ("a", "e", "i", "o", "u", "an", "or", "el")
]


@dataclass(frozen=True)
class Material:
    """The real sentences, as runs of numbered pieces."""

    spellings: list[str]
    pieces: Ints
    bounds: Ints
    # Per spelling. A word may be exchanged for one with the same ending, from `stock[first:stop]`.
    is_word: Flags
    is_name: Flags
    first: Ints
    stop: Ints
    stock: Ints

    @classmethod
    def of(cls, paths: Sequence[Path]) -> "Material":
        texts = (article.text for article in read_paths(paths).articles)
        sentences = [_PIECE.findall(one) for one in dict.fromkeys(chain(*map(_SENTENCE.findall, texts)))]
        spellings, pieces = number(chain.from_iterable(sentences))
        bounds = bounds_of(np.array([len(sentence) for sentence in sentences]))
        stop_words = load_language("en").stop_words
        is_plain = flag(spellings, lambda piece: piece.strip().lower() not in stop_words)
        is_word = is_plain & flag(spellings, re.compile(r" [a-z]{4,}").fullmatch)
        is_name = is_plain & flag(spellings, re.compile(r" [A-Z][a-z]{3,}").fullmatch)
        rich = np.flatnonzero(np.add.reduceat(is_word[pieces], bounds[:-1]) >= MIN_EXCHANGEABLE)
        if not len(rich):
            raise SystemExit("The files have no English sentences to recombine.")
        pieces = pieces[ranges(bounds[rich], bounds[rich + 1])]
        _, ending = number(piece[-2:] for piece in spellings)
        stock = pieces[is_word[pieces]]
        stock = stock[np.argsort(ending[stock], kind="stable")]
        first, stop = (np.searchsorted(ending[stock], ending + step) for step in (0, 1))
        return cls(spellings, pieces, bounds_of(np.diff(bounds)[rich]), is_word, is_name, first, stop, stock)


def invent_names(count: int, chance: np.random.Generator) -> list[str]:
    drawn = chance.choice(_SYLLABLES, (count, 3)).tolist()
    return [" " + "".join(syllables).capitalize() for syllables in drawn]


def names_known_after(articles: int) -> int:
    return int(NEW_NAMES * articles**NAME_GROWTH)


def event_sentences(
    material: Material, sizes: Ints, names: int, chance: np.random.Generator
) -> tuple[Ints, Ints]:
    """The pieces and bounds of an event's sentences. An article opens with a headline and a lead."""
    available, count = len(material.bounds) - 1, int(sizes.sum())
    reach = np.where(chance.random(count) < 0.5, BACKGROUND, available)
    headlines = bounds_of(sizes)[:-1]
    reach[headlines] = reach[headlines + 1] = LEADS
    drawn = (chance.integers(available) + chance.integers(reach)) % available
    starts, stops = material.bounds[drawn], material.bounds[drawn + 1]
    stops[headlines] = np.minimum(stops[headlines], starts[headlines] + HEADLINE_PIECES)
    pieces = material.pieces[ranges(starts, stops)]

    exchanged = np.flatnonzero(material.is_word[pieces] & (chance.random(len(pieces)) < EXCHANGED_WORDS))
    words = pieces[exchanged]
    pieces[exchanged] = material.stock[chance.integers(material.first[words], material.stop[words])]
    # A name is exchanged for the same new one throughout the event.
    named = np.flatnonzero(material.is_name[pieces])
    real, which = np.unique(pieces[named], return_inverse=True)
    new = len(material.spellings) + chance.integers(names, size=len(real))
    pieces[named] = np.where(chance.random(len(real)) < EXCHANGED_NAMES, new, real)[which]
    return pieces, bounds_of(stops - starts)


def generate(material: Material, articles: int, seed: int) -> Iterator[dict[str, str]]:
    chance = np.random.default_rng(seed)
    spellings = np.array(material.spellings + invent_names(names_known_after(articles), chance), dtype=object)
    written = 0
    while written < articles:
        count = min(articles - written, 1 + int(chance.lognormal(np.log(USUAL_EVENT_ARTICLES), 1.2)))
        # Attention comes in waves, about one a month.
        share = written / articles
        begin = DAYS * (share + np.sin(50 * np.pi * share) / 200)
        days = begin + chance.exponential(USUAL_EVENT_DAYS, count)
        outlets = (OUTLETS * chance.random(count) ** 2).astype(int)
        sizes = 3 + chance.gamma(3, (SENTENCES_PER_ARTICLE - 1.5) / 3, count).astype(int)
        pieces, bounds = event_sentences(material, sizes, names_known_after(written + count), chance)
        spelled = spellings[pieces].tolist()
        sentences = ["".join(spelled[start:stop]) for start, stop in pairwise(bounds.tolist())]
        for day, outlet, (start, stop) in zip(days, outlets, pairwise(bounds_of(sizes)), strict=True):
            written += 1
            paragraphs = (
                " ".join(sentences[at : min(at + SENTENCES_PER_PARAGRAPH, stop)])
                for at in range(start + 1, stop, SENTENCES_PER_PARAGRAPH)
            )
            yield {
                "date": str(FIRST_DAY + timedelta(int(day))),
                "title": sentences[start],
                "text": "\n\n".join(paragraphs),
                "source": f"Outlet {outlet + 1}",
                "url": f"https://outlet{outlet + 1}.example/{written}",
            }


def write_story(material: Material, articles: int, file: Path, seed: int = 0) -> None:
    with file.open("w", encoding="utf-8") as output:
        output.writelines(
            json.dumps(one, ensure_ascii=False) + "\n" for one in generate(material, articles, seed)
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, nargs="+", help="files that Storyscope can import")
    parser.add_argument("--articles", type=int, required=True)
    parser.add_argument("--output", type=Path, required=True)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    write_story(Material.of(options.corpora), options.articles, options.output, options.seed)


if __name__ == "__main__":
    main()
