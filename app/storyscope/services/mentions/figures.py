"""The figures that stand with the words asked for, so that an estimate can be followed as it changes."""

import numpy as np
from typing_extensions import TypedDict

from storyscope.analysis.retrieval.figures import DASHES, Figures
from storyscope.analysis.terms.forms import join_forms
from storyscope.model.arrays import Ints, any_between, ranges
from storyscope.services.cautions import first_mention
from storyscope.services.mentions.finding import Matches
from storyscope.services.results import Day, day_of
from storyscope.services.story import Story

# In tokens, between a figure and a word asked for.
_REACH = 4
# If this share of the near figures count the very word, as with "barrels", the others are beside the point.
_COUNTING_SHARE = 0.25
_FIGURES_LISTED = 12


class FigureSummary(TypedDict):
    text: str
    # Copies count once.
    articles: int
    # None if only articles that were updated later give it.
    first: Day | None


def _beside_words(story: Story, matches: Matches, figures: Figures) -> Ints:
    """The indexes of the figures that belong to the words."""
    reading, everywhere = story.corpus.reading, range(len(story.corpus.days))
    if not matches.marked:
        return np.arange(len(figures.start))
    found = (ranges(*story.matcher.find(query, everywhere)) for query in matches.marked)
    words = np.unique(np.concatenate(list(found)))

    def holds_word(start: Ints, stop: Ints) -> Ints:
        return np.flatnonzero(any_between(words, start, stop))

    sentence = reading.sentences_at(figures.start)
    near = holds_word(
        np.maximum(figures.start - _REACH, reading.sentence_bounds[sentence]),
        np.minimum(figures.end + _REACH, reading.sentence_bounds[sentence + 1]),
    )
    counting = holds_word(figures.start, figures.end)
    return counting if len(counting) >= _COUNTING_SHARE * len(near) else near


def group_figures(story: Story, matches: Matches, figures: Figures) -> dict[str, Ints]:
    """The sentences of each distinct figure, under its first spelling."""
    corpus, language = story.corpus, story.language
    groups: dict[tuple[tuple[str, ...], str], list[int]] = {}
    for index in _beside_words(story, matches, figures).tolist():
        groups.setdefault((figures.amount(corpus, language, index), figures.unit(corpus, index)), []).append(
            index
        )

    def written(index: int) -> str:
        tokens = corpus.cased.tokens[figures.start[index] : figures.end[index]].tolist()
        size, links = figures.stop[index] - figures.start[index], DASHES | language.range_links
        forms = (corpus.cased.shown[token] for token in tokens)
        ranged = ("–" if at < size and form in links else form for at, form in enumerate(forms))
        return join_forms(ranged).replace(" – ", "–")

    return {
        written(own[0]): np.unique(corpus.reading.sentences_at(figures.start[own])) for own in groups.values()
    }


def summarise_figures(story: Story, groups: dict[str, Ints]) -> list[FigureSummary]:
    """Those that most articles give, in order of their first mention."""
    corpus, article = story.corpus, story.corpus.reading.article_of_sentence
    articles = {text: len(set(corpus.original[article[own]].tolist())) for text, own in groups.items()}
    commonest = sorted(articles, key=lambda text: -articles[text])[:_FIGURES_LISTED]
    firsts = {text: first_mention(story, groups[text]) for text in commonest}
    return [
        {
            "text": text,
            "articles": articles[text],
            "first": None if first is None else day_of(corpus.days[article[first]]),
        }
        for text, first in sorted(
            firsts.items(), key=lambda pair: len(article) if pair[1] is None else pair[1]
        )
    ]
