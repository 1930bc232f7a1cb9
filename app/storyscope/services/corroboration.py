"""How many independent articles and outlets say what a timeline entry or a fact says."""

import threading

import numpy as np
from cachetools import LRUCache, cached
from typing_extensions import TypedDict

from storyscope.analysis.timeline.months import last_day_of_month
from storyscope.analysis.timeline.support import Claim, Corroborator
from storyscope.model.arrays import Ints
from storyscope.model.corpus import Window
from storyscope.model.fact import Fact
from storyscope.services.story import Story
from storyscope.services.timeline_ranking import story_clues
from storyscope.services.timeline_words import timeline_words

_STORIES_KEPT, _CLAIMS_KEPT = 2, 20_000


class Support(TypedDict):
    # With the claim's own. A group of copies is one article of one outlet, and an unnamed outlet is none.
    articles: int
    outlets: int


def sentence_claim(story: Story, sentence: int, day: int | None, is_month: bool) -> Claim:
    """`day` is the date of the timeline entry that quotes the sentence."""
    tokens = tuple(range(*story.corpus.reading.sentence_bounds[sentence : sentence + 2]))
    if day is None:
        return Claim(sentence, tokens)
    return Claim(sentence, tokens, Window(day, int(last_day_of_month(np.array(day))) if is_month else day))


def fact_claim(fact: Fact) -> Claim:
    return Claim(fact.sentence, tuple(fact.tokens.tolist()), is_fact=True)


@cached(LRUCache(_STORIES_KEPT), key=lambda story: story.corpus_key, lock=threading.Lock())
def _corroborator(story: Story) -> Corroborator:
    return Corroborator(story.corpus, story_clues(story), story.language, timeline_words(story.language.code))


@cached(LRUCache(_CLAIMS_KEPT), key=lambda story, claim: (story.corpus_key, claim), lock=threading.Lock())
def supporting_sentences(story: Story, claim: Claim) -> Ints:
    """One for each article, the claim's own among them, in order of date."""
    return np.sort(np.append(_corroborator(story).supporting(claim), claim.sentence))


def support_of(story: Story, claim: Claim) -> Support:
    corpus = story.corpus
    rows = corpus.reading.article_of_sentence[supporting_sentences(story, claim)]
    outlets = {corpus.outlets[outlet] for outlet in corpus.outlet[rows].tolist()}
    return {"articles": len(rows), "outlets": len(outlets - {""})}


def entry_support(story: Story, sentence: int, day: int, is_month: bool = False) -> Support:
    return support_of(story, sentence_claim(story, sentence, day, is_month))
