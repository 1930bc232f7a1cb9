"""Finding a chosen sentence again, and the sentences that could take its place."""

import numpy as np

from storyscope.analysis.timeline.grounds import candidates_of, find_slot
from storyscope.analysis.timeline.ranking import Ranking
from storyscope.services.curation.decisions import PointDate
from storyscope.services.story import Story


def shortlisted(ranking: Ranking, date: PointDate) -> list[int]:
    """The sentences that may tell of the date, best first."""
    slot = find_slot(ranking.survey, *date)
    listed = (
        ranking.shortlist[:0] if slot is None else ranking.shortlist[slice(*ranking.bounds[slot : slot + 2])]
    )
    return [int(sentence) for sentence in ranking.survey.found.sentence[listed]]


def _in_rows(story: Story, rows: list[int], text: str) -> int | None:
    """The sentence that covers most of the text, since another analysis may cut sentences elsewhere."""
    reading = story.corpus.reading
    for row, article in story.articles(rows).items():
        own = np.arange(*reading.article_bounds[row : row + 2])
        spans = reading.sentence_spans[own]
        start = np.where(reading.is_headline[own], article.title.find(text), article.text.find(text))
        shared = np.minimum(spans[:, 1], start + len(text)) - np.maximum(spans[:, 0], start)
        if len(held := np.flatnonzero((start >= 0) & (shared > 0))):
            return int(own[held[shared[held].argmax()]])
    return None


def in_article(story: Story, article_id: str, text: str) -> int | None:
    try:
        row = story.corpus.reading.article_ids.index(article_id)
    except ValueError:
        return None
    return _in_rows(story, [row], text)


def elsewhere(story: Story, ranking: Ranking, date: PointDate, text: str) -> int | None:
    """The same words in another article that tells of the date, such as a copy of a removed one."""
    slot = find_slot(ranking.survey, *date)
    if slot is None:
        return None
    rows = np.unique(ranking.survey.found.article[candidates_of(ranking.survey, slot)])
    return _in_rows(story, rows.tolist(), text)
