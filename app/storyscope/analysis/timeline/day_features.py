"""What the day ranker sees of each day."""

import numpy as np

from storyscope.analysis.timeline.candidates import NEWS_DAYS, Candidates
from storyscope.analysis.timeline.expressions import Kind
from storyscope.analysis.timeline.network import Features
from storyscope.analysis.timeline.subject import LEAD_SENTENCES
from storyscope.analysis.timeline.survey import Survey
from storyscope.model.arrays import Flags, Floats, Ints

_NEIGHBOUR_DAYS, _SURROUNDING_DAYS = 2, 14


def sum_between(days: Ints, values: Floats | Flags, first: Ints, last: Ints) -> Floats:
    """The sums of the values from each first to each last day. `days` is sorted."""
    running = np.concatenate([[0.0], np.cumsum(values)])
    sums: Floats = running[np.searchsorted(days, last, "right")] - running[np.searchsorted(days, first)]
    return sums


def _with_context(found: Candidates, counts: dict[str, Floats]) -> dict[str, Floats]:
    """Each count, also against the days next to it and the weeks around it."""
    features = {}
    for name, count in counts.items():
        features[name] = own = np.log1p(count)
        for label, reach in (("neighbours", _NEIGHBOUR_DAYS), ("weeks", _SURROUNDING_DAYS)):
            around = sum_between(found.day, count, found.day - reach, found.day + reach) - count
            features[f"{name}_over_{label}"] = own - np.log1p(np.maximum(around, 0) / (2 * reach))
    return features


def day_features(survey: Survey, quality: Floats) -> Features:
    """`quality` is the sentence ranker's score of each candidate."""
    corpus, clues, focus, found = survey.corpus, survey.clues, survey.focus, survey.found
    recalled, wording = survey.recalled, survey.wording
    sentence, place = found.sentence, clues.place[found.sentence]
    on_subject, is_written = focus.subject[sentence] > 0, found.kind >= Kind.DATE
    told = found.is_mention & ~found.is_plan & ~found.is_bound
    later, in_lead = told & (found.lag > NEWS_DAYS), place <= LEAD_SENTENCES
    is_used, is_day = survey.is_used, ~found.is_month

    def articles(kept: Flags) -> Floats:
        return found.count_distinct(found.article, kept).astype(float)

    def published(weights: Floats | Flags, offset: int) -> Floats:
        return sum_between(corpus.days, weights * is_used, found.day + offset, found.day + offset) * is_day

    # The day as its best sentences describe it.
    weight = np.exp(3 * (quality - quality.max(initial=0)))
    weight /= found.total(weight)[found.slot]
    best = found.highest(quality - quality.min(initial=0)) + quality.min(initial=0)
    lead_report = in_lead & ~found.is_plan & (found.lag <= 1) & on_subject
    events = clues.trait("events")[sentence] > 0
    return {
        "volume": {
            **_with_context(
                found, {"articles": published(is_used, 0), "next_articles": published(is_used, 1)}
            ),
            "previous_articles": np.log1p(published(is_used, -1)),
        },
        "mentions": {
            **_with_context(found, {"mentioning": articles(told)}),
            "sentences": np.log1p(found.total(told)),
            "written": np.log1p(articles(told & is_written)),
            "in_leads": np.log1p(articles(told & in_lead)),
            "same_day": np.log1p(articles(told & (found.lag == 0))),
            "next_days": np.log1p(articles(told & (found.lag > 0) & ~later)),
            "later_days": np.log1p(found.count_distinct(clues.published[sentence], later)),
            "announced": np.log1p(articles(found.is_mention & found.is_plan)),
            "as_bound": np.log1p(articles(found.is_bound)),
            "by_month": np.log1p(sum_between(np.sort(recalled), np.ones(len(recalled)), found.day, found.day))
            * is_day,
        },
        "subject": {
            **_with_context(found, {"on_subject": articles(told & on_subject)}),
            "later_on_subject": np.log1p(articles(later & on_subject)),
            "written_on_subject": np.log1p(articles(told & is_written & on_subject)),
            "leads_on_subject": np.log1p(articles(told & in_lead & on_subject)),
            "subject_articles": np.log1p(published(focus.opening, 0)),
            "next_subject_articles": np.log1p(published(focus.opening, 1)),
            "dense_articles": np.log1p(published(focus.density, 0)),
            "next_dense_articles": np.log1p(published(focus.density, 1)),
            "dense_mentions": np.log1p(found.total(told * focus.density[found.article])),
            "best_on_subject": found.total(weight * focus.subject[sentence]),
        },
        "reports": {
            "best_sentence": best,
            "told_events": np.log1p(articles(told & events & on_subject)),
            "lead_events": np.log1p(articles(lead_report & events)),
            "best_events": found.total(weight * events),
            "best_outcomes": found.total(weight * (clues.trait("outcomes")[sentence] > 0)),
            "best_mentions_day": found.total(weight * told),
            "best_agreement": found.total(weight * wording["like_day"]),
        },
        "change": {
            f"best_{name}": found.total(weight * wording[name])
            for name in ("burst", "echo", "peak_echo", "legacy", "routine", "like_story", "shared_news")
        },
    }
