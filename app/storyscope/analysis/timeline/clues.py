"""All that the timeline reads from the text, whatever its subject or period."""

from dataclasses import dataclass

from storyscope.analysis.timeline.bags import Bags, make_bags
from storyscope.analysis.timeline.mentions import Mentions, find_mentions
from storyscope.analysis.timeline.tense import tense_cues
from storyscope.analysis.timeline.traits import TRAITS, sentence_traits
from storyscope.analysis.timeline.words import TimelineWords
from storyscope.analysis.timeline.years import settle_years
from storyscope.model.arrays import Ints, bounds_of
from storyscope.model.corpus import Corpus
from storyscope.model.language import Language


@dataclass(frozen=True)
class Clues:
    bags: Bags
    mentions: Mentions
    traits: Ints
    # Per sentence: its article's day, and its place there (0 the headline, 1 the lead), furniture apart.
    published: Ints
    place: Ints

    def trait(self, name: str) -> Ints:
        row: Ints = self.traits[TRAITS.index(name)]
        return row


def read_clues(corpus: Corpus, language: Language, words: TimelineWords) -> Clues:
    reading = corpus.reading
    bags, cues = make_bags(corpus, language), tense_cues(corpus, words)
    published = corpus.days[reading.article_of_sentence]
    mentions = find_mentions(corpus, cues, language, words)
    body = bounds_of((~reading.is_headline & ~corpus.is_furniture).astype(int))
    return Clues(
        bags=bags,
        mentions=settle_years(mentions, published[mentions.sentence], bags),
        traits=sentence_traits(corpus, cues, words),
        published=published,
        place=body[1:] - body[reading.article_bounds[reading.article_of_sentence]],
    )
