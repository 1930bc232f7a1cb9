"""The sentences behind a count of support."""

import numpy as np

from storyscope.analysis.timeline.support import Claim
from storyscope.errors import NotFoundError
from storyscope.model.progress import silent
from storyscope.services.cautions import first_mention
from storyscope.services.corroboration import (
    Support,
    fact_claim,
    sentence_claim,
    support_of,
    supporting_sentences,
)
from storyscope.services.facts.second_pass import second_pass
from storyscope.services.jobs.backlog import Urgency
from storyscope.services.quoting import Quote, quote_sentences
from storyscope.services.results import Day, date_of
from storyscope.services.searching import find_article
from storyscope.services.story import Story
from storyscope.services.timelines import Precision


class Supporter(Quote):
    # Its article's copies, which count with it.
    copies: int
    # The earliest, of the articles that were not updated after their date.
    first: bool


class Supporters(Support):
    # One for each article, in order of date.
    sentences: list[Supporter]


def _fact(story: Story, sentence: int, number: int) -> Claim:
    reading = second_pass(story)
    reading.read(np.array([sentence]), Urgency.NOW, wait=True, progress=silent)
    for fact in reading.facts_of(sentence) or ():
        if fact.number == number:
            return fact_claim(fact)
    raise NotFoundError(f"The sentence has no fact {number}.")


def list_supporters(
    story: Story,
    article: str,
    number: int,
    *,
    fact: int | None = None,
    date: Day | None = None,
    precision: Precision = "day",
) -> Supporters:
    """Of an article's sentence, which a timeline may quote under a date, or else of one of its facts."""
    corpus, reading, row = story.corpus, story.corpus.reading, find_article(story, article)
    sentences = range(*reading.article_bounds[row : row + 2])
    if number not in range(len(sentences)):
        raise NotFoundError(
            f"The article has no sentence {number}. It has {len(sentences)}, numbered from 0."
        )
    if fact is None:
        day = date_of(date).toordinal() if date else None
        claim = sentence_claim(story, sentences[number], day, precision == "month")
    else:
        claim = _fact(story, sentences[number], fact)
    found = supporting_sentences(story, claim)
    first, prints = first_mention(story, found), np.bincount(corpus.original)
    sizes = prints[corpus.original[reading.article_of_sentence[found]]].tolist()
    return {
        **support_of(story, claim),
        "sentences": [
            {**quote, "copies": size - 1, "first": sentence == first}
            for sentence, quote, size in zip(
                found.tolist(), quote_sentences(story, found.tolist()), sizes, strict=True
            )
        ],
    }
