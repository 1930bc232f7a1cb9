"""What the sentence ranker sees of each candidate."""

import numpy as np

from storyscope.analysis.timeline.candidates import Link
from storyscope.analysis.timeline.expressions import Kind
from storyscope.analysis.timeline.network import Features
from storyscope.analysis.timeline.survey import Survey
from storyscope.analysis.timeline.traits import TRAITS


def sentence_features(survey: Survey) -> Features:
    clues, focus, found, wording = survey.clues, survey.focus, survey.found, survey.agreement
    sentence, place = found.sentence, clues.place[found.sentence]
    return {
        "form": {
            **dict(zip(TRAITS, np.log1p(clues.traits[:, sentence].astype(np.float32)), strict=True)),
            "content_words": np.log1p(clues.bags.sizes(sentence)),
        },
        "place": {"is_headline": place == 0, "is_lead": place == 1, "depth": np.log1p(place)},
        "dating": {
            "mentions_day": found.is_mention,
            "writes_date": found.kind >= Kind.DATE,
            "follows_mention": found.link == Link.FOLLOWS_MENTION,
            "next_day": found.link == Link.NEXT_DAY,
            "under_lead": found.link == Link.UNDER_LEAD,
            "is_elsewhere": found.is_elsewhere,
            "is_label": found.is_label,
            "verbs_before": np.log1p(found.verbs_before),
            "is_bound": found.is_bound,
            "is_plan": found.is_plan,
            "lag": np.log1p(np.clip(found.lag, 0, 30)),
            "other_dates": np.log1p(clues.dates[sentence] - found.is_mention),
            "day_mentions": np.log1p(found.total(found.is_mention))[found.slot],
        },
        "subject": {
            "names_subject": focus.subject[sentence] > 0,
            "subject_share": focus.subject[sentence],
            "prominence": focus.prominence[sentence],
            "article_density": np.sqrt(focus.density[found.article]),
            "article_opening": focus.opening[found.article],
        },
        "wording": {
            **wording,
            "formula": clues.formula[sentence],
            "of_best": found.of_highest(wording["like_day"]),
        },
    }
