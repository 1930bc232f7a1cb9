"""What the rules make of each form and word. It holds for any part of the story, so scopes share it."""

from dataclasses import dataclass

from storyscope.analysis.terms.forms import flag, is_figure, is_word
from storyscope.analysis.timeline.blemishes import BlemishForms
from storyscope.analysis.timeline.mentions import DateForms
from storyscope.analysis.timeline.tense import TenseForms
from storyscope.analysis.timeline.traits import TraitForms
from storyscope.analysis.timeline.words import TimelineWords
from storyscope.model.arrays import Flags
from storyscope.model.corpus import Corpus
from storyscope.model.language import Language


@dataclass(frozen=True)
class Lexicon:
    tenses: TenseForms
    dates: DateForms
    traits: TraitForms
    blemishes: BlemishForms
    # Per word.
    is_figure: Flags
    is_content: Flags
    is_announcing: Flags


def make_lexicon(corpus: Corpus, language: Language, words: TimelineWords) -> Lexicon:
    keys = corpus.words.keys
    figures, empty = flag(keys, is_figure), language.stop_words | language.clock_words | language.light_words
    return Lexicon(
        tenses=TenseForms.of(corpus.cased, words),
        dates=DateForms.of(corpus, language, words),
        traits=TraitForms.of(corpus, language, words),
        blemishes=BlemishForms.of(corpus, words),
        is_figure=figures,
        is_content=(flag(keys, is_word) | figures) & ~corpus.words.ids.among(empty),
        is_announcing=corpus.words.ids.among(words.announcing),
    )
