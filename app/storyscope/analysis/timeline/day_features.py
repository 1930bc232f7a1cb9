"""What the day ranker sees of each day."""

import calendar

import numpy as np

from storyscope.analysis.timeline.candidates import NEWS_DAYS, Candidates, Link
from storyscope.analysis.timeline.clues import LEAD_SENTENCES
from storyscope.analysis.timeline.expressions import Kind
from storyscope.analysis.timeline.network import Features, Group
from storyscope.analysis.timeline.survey import Survey
from storyscope.model.arrays import Flags, Floats, Ints

_NEIGHBOUR_DAYS, _SURROUNDING_DAYS = 2, 14
# How strongly a day's best sentences outweigh its others.
_SHARPNESS = 3
_LONG_AFTER_DAYS = 45
_WITH_STANDING = {
    "mentions": ("mentioning", "later_days"),
    "subject": ("mentioning", "telling", "dense_mentions"),
    "reports": ("best",),
}


def _sum_between(days: Ints, values: Floats | Flags, first: Ints, last: Ints) -> Floats:
    """The sums of the values from each first to each last day."""
    order = np.argsort(days, kind="stable")
    running = np.concatenate([[0.0], np.cumsum(values[order])])
    days = days[order]
    sums: Floats = running[np.searchsorted(days, last, "right")] - running[np.searchsorted(days, first)]
    return sums


def _logs(**counts: Floats | Ints) -> Group:
    return {name: np.log1p(count) for name, count in counts.items()}


def _in_context(found: Candidates, **counts: Floats | Ints) -> Group:
    """Each count, also against the days next to it and the weeks around it."""
    features: Group = {}
    for name, count in counts.items():
        features[name] = own = np.log1p(count)
        for label, reach in (("neighbours", _NEIGHBOUR_DAYS), ("weeks", _SURROUNDING_DAYS)):
            around = (
                _sum_between(found.day, count.astype(float), found.day - reach, found.day + reach) - count
            )
            features[f"{name}_over_{label}"] = own - np.log1p(np.maximum(around, 0) / (2 * reach))
    return features


def _standing(values: Floats | Flags) -> Floats:
    """How rarely the story's days reach each value. It means the same in a small story and a large one."""
    ordered = np.sort(values)
    below = (np.searchsorted(ordered, values) + np.searchsorted(ordered, values, "right") + 1) / 2
    standing: Floats = -np.log(1.02 - below / max(1, len(values)))
    return standing


def _published(survey: Survey, weights: Floats | Flags, first: int, last: int) -> Floats:
    """The summed weights of the articles from `first` to `last` days after each slot."""
    day = survey.found.day
    return (
        _sum_between(survey.corpus.days, weights * survey.is_used, day + first, day + last)
        * ~survey.found.is_month
    )


def _volume(survey: Survey) -> Group:
    before, during, after = (_published(survey, survey.is_used, day, day) for day in (-1, 0, 1))
    is_weekend = (survey.found.day - 1) % 7 >= calendar.SATURDAY
    return {
        **_in_context(survey.found, articles=during, next_articles=after),
        **_logs(previous_articles=before),
        "is_weekend": is_weekend,
    }


def _mentions(survey: Survey) -> Group:
    found, told, articles = survey.found, survey.found.is_told, survey.found.count_articles
    later = told & (found.lag > NEWS_DAYS)
    by_month = _sum_between(survey.recalled, np.ones(len(survey.recalled)), found.day, found.day)
    return _in_context(found, mentioning=articles(told)) | _logs(
        sentences=found.total(told),
        written=articles(told & (found.kind >= Kind.DATE)),
        in_leads=articles(told & (survey.clues.place[found.sentence] <= LEAD_SENTENCES)),
        same_day=articles(told & (found.lag == 0)),
        next_days=articles(told & (found.lag > 0) & ~later),
        later_days=found.count_distinct(survey.clues.published[found.sentence], later),
        months_later=articles(told & (found.lag > _LONG_AFTER_DAYS)),
        listed=articles(later & (found.verbs_before == 0) & ~found.is_label),
        outlets=found.count_distinct(survey.corpus.outlet[found.article], told),
        announced=articles(found.is_mention & found.is_plan),
        as_bound=articles(found.is_bound),
        as_label=articles(told & found.is_label),
        by_month=by_month * ~found.is_month,
    )


def _subject(survey: Survey) -> Group:
    found, focus, told = survey.found, survey.focus, survey.found.is_told
    on_subject = told & (focus.subject[found.sentence] > 0)
    event_day = np.where(found.event_day > 0, found.event_day, survey.corpus.days)
    devotion = focus.opening * np.sqrt(focus.density) * survey.is_used
    telling = _sum_between(event_day, devotion, found.day, found.day) * ~found.is_month
    return {
        **_in_context(found, mentioning=found.count_articles(on_subject), telling=telling),
        **_logs(
            later=found.count_articles(on_subject & (found.lag > NEWS_DAYS)),
            articles=_published(survey, focus.opening, 0, 0),
            next_articles=_published(survey, focus.opening, 1, 1),
            week_before=_published(survey, focus.density, -7, -1),
            week_after=_published(survey, focus.density, 2, 8),
            dense_mentions=found.total(told * focus.density[found.article]),
        ),
        "share": (found.total(on_subject) + 0.5) / (found.total(told) + 1),
    }


def _reports(survey: Survey, quality: Floats) -> Group:
    """The day as its best sentences describe it."""
    found, focus, place = survey.found, survey.focus, survey.clues.place[survey.found.sentence]
    lowest = quality.min(initial=0)
    best = found.highest(quality - lowest) + lowest
    weight = np.exp(_SHARPNESS * (quality - best[found.slot]))
    weight /= found.total(weight)[found.slot]
    described: Group = {
        "subject": focus.subject[found.sentence],
        "prominence": focus.prominence[found.sentence],
        "density": np.sqrt(focus.density[found.article]),
        "mentions_day": found.is_told,
        "next_day": found.link == Link.NEXT_DAY,
        "depth": np.log1p(place),
        **{name: survey.agreement[name] for name in ("like_day", "like_story")},
        **{
            name: survey.clues.trait(name)[found.sentence] > 0
            for name in ("events", "milestones", "outcomes")
        },
    }
    return {
        "best": best,
        **{name: found.total(weight * values) for name, values in described.items()},
    }


def _acts(survey: Survey) -> Group:
    """Reports that the subject did or suffered something."""
    found, place = survey.found, survey.clues.place[survey.found.sentence]
    is_sound = ~found.is_plan & ~found.is_elsewhere & ~found.is_bound
    in_lead = (place <= LEAD_SENTENCES) & (found.link != Link.NEXT_DAY)
    density = np.sqrt(survey.focus.density[found.article])
    features: Group = {}
    for name in ("events", "milestones"):
        acts = (
            (survey.clues.trait(name)[found.sentence] > 0)
            * survey.focus.prominence[found.sentence]
            * is_sound
        )
        features[f"best_lead_{name}"] = found.highest(acts * in_lead)
        features[f"headline_{name}"] = found.highest(acts * (place == 0))
        features[f"lead_{name}"] = np.log1p(3 * found.total(acts * in_lead * density))
        features[f"dated_{name}"] = np.log1p(2 * found.total(acts * found.is_mention))
    return features


def day_features(survey: Survey, quality: Floats) -> Features:
    """`quality` is the sentence ranker's score of each candidate."""
    features: Features = {
        "volume": _volume(survey),
        "mentions": _mentions(survey),
        "subject": _subject(survey),
        "reports": _reports(survey, quality),
        "acts": _acts(survey),
        "theme": {"shift": survey.theme_shift},
    }
    for group, names in _WITH_STANDING.items():
        features[group] |= {f"{name}_standing": _standing(features[group][name]) for name in names}
    return features
