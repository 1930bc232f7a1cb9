"""All that the timeline reads from the text, whatever its subject or period."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from storyscope.analysis.timeline.bags import Bags, make_bags
from storyscope.analysis.timeline.blemishes import Blemishes, find_blemishes
from storyscope.analysis.timeline.bulletins import Bulletins, read_bulletins
from storyscope.analysis.timeline.expressions import Kind, Resolver
from storyscope.analysis.timeline.formulas import formula_shares
from storyscope.analysis.timeline.lexicon import Lexicon
from storyscope.analysis.timeline.mentions import Mentions, find_mentions
from storyscope.analysis.timeline.retractions import find_retracted
from storyscope.analysis.timeline.tense import find_cues
from storyscope.analysis.timeline.traits import TRAITS, sentence_traits
from storyscope.analysis.timeline.words import TimelineWords
from storyscope.analysis.timeline.years import settle_years
from storyscope.model.arrays import Flags, Floats, Ints, bounds_of, row_sums
from storyscope.model.corpus import Corpus
from storyscope.model.language import Language

LEAD_SENTENCES = 2
_FORMULAIC = 0.5
# Of the leads. In collections of news reports, the share is rarely a tenth.
_BULLETIN_SHARE = 0.35
_BULLETIN_SENTENCES = 10


@dataclass(frozen=True)
class Clues:
    bags: Bags
    mentions: Mentions
    traits: Ints
    blemishes: Blemishes
    # Per sentence: its article's day, and its place there (0 the headline, 1 the lead), furniture apart.
    published: Ints
    place: Ints
    # Per sentence: how far it is a formula, and whether it is worth reading.
    formula: Floats
    is_news: Flags
    is_retracted: Flags
    bulletins: Bulletins | None

    @cached_property
    def dates(self) -> Ints:
        """Per sentence: how many it mentions."""
        return np.bincount(self.mentions.sentence, minlength=len(self.place))

    def trait(self, name: str) -> Ints:
        row: Ints = self.traits[TRAITS.index(name)]
        return row


def read_clues(corpus: Corpus, lexicon: Lexicon, language: Language, words: TimelineWords) -> Clues:
    reading, article = corpus.reading, corpus.reading.article_of_sentence
    published = corpus.days[article]
    # Each step leaves a core idle for part of its time.
    with ThreadPoolExecutor(1) as aside:
        formulas = aside.submit(formula_shares, corpus, lexicon.is_figure)
        blemishes = aside.submit(find_blemishes, corpus, lexicon.blemishes)
        bags, cues = make_bags(corpus, lexicon.is_content), find_cues(corpus.cased, lexicon.tenses)
        mentions = find_mentions(corpus, cues, lexicon.dates, Resolver(language, words))
        settled = aside.submit(settle_years, mentions, published[mentions.sentence], bags)
        traits = sentence_traits(corpus, cues, lexicon.traits)
    body = bounds_of(~reading.is_headline & ~corpus.is_furniture)
    place = body[1:] - body[reading.article_bounds[article]]

    formula = formulas.result()
    is_formula = formula > _FORMULAIC
    is_lead = corpus.is_content & (place > 0) & (place <= LEAD_SENTENCES)
    are_bulletins = (
        is_formula[is_lead].sum() > _BULLETIN_SHARE * is_lead.sum()
        and np.median(row_sums(corpus.is_content, reading.article_bounds)[corpus.is_counted])
        >= _BULLETIN_SENTENCES
    )
    # The event that a story began with is retold in a formula too, but with its date.
    is_retold = (
        (mentions.kind == Kind.DATE) & ~mentions.is_bound & (mentions.day < published[mentions.sentence])
    )
    is_formula[mentions.sentence[is_retold]] = False
    says_more = row_sums(corpus.is_content & ~is_formula, reading.article_bounds) > 0
    return Clues(
        bags=bags,
        mentions=settled.result(),
        traits=traits,
        blemishes=blemishes.result(),
        published=published,
        place=place,
        formula=formula,
        is_news=corpus.is_content
        & ~reading.is_correction
        & ~(is_formula & says_more[article] & are_bulletins),
        is_retracted=find_retracted(reading, bags),
        bulletins=read_bulletins(corpus, bags, lexicon.is_announcing) if are_bulletins else None,
    )
