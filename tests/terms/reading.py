"""Small stories, and plain views of what the analysis made of them."""

import datetime
import random

from storyscope.analysis.terms.forms import join_forms
from tests.support import story_of

_NOUNS = "harbour ferry ticket tunnel market garden bridge museum school clinic library stadium bakery"
_VERBS = "passed reached left faced shaded blocked joined crossed"


def day(offset):
    return (datetime.date(2024, 3, 1) + datetime.timedelta(offset)).isoformat()


def filler(seed, sentences=6):
    """Prose that shares no sentence with another seed's."""
    draw, nouns = random.Random(seed), _NOUNS.split()
    return " ".join(
        "The {} by the {} {verb} a {} and its {} behind the {}.".format(
            *draw.sample(nouns, 5), verb=draw.choice(_VERBS.split())
        )
        for _ in range(sentences)
    )


def daily(workspace, texts):
    """A story with one article a day, so that rows are in the order given."""
    return story_of(workspace, [{"date": day(row), "text": text} for row, text in enumerate(texts)])


def kinds(story):
    return dict(zip(story.terms.labels, story.terms.kinds, strict=True))


def resolved(story, row):
    """An article's names as written, each with the key of the name that it means."""
    names, cased = story.corpus.names, story.corpus.cased
    first, last = story.corpus.reading.token_range(range(row, row + 1))
    return {
        join_forms(cased.forms[form] for form in cased.tokens[start:stop]): names.keys[name]
        for name, start, stop in zip(names.name, names.start, names.stop, strict=True)
        if first <= start < last
    }


def furniture(story):
    reading = story.corpus.reading
    articles = story.articles(range(len(reading.article_ids)))
    return {
        articles[row].text[start:stop]
        for row, (start, stop), is_furniture in zip(
            reading.article_of_sentence, reading.sentence_spans, story.corpus.is_furniture, strict=True
        )
        if is_furniture
    }
