"""The days that sentences mention, resolved against the day of publication."""

import datetime
from dataclasses import dataclass

import numpy as np

from storyscope.analysis.terms.forms import flag
from storyscope.model.arrays import Ints
from storyscope.model.corpus import Corpus
from storyscope.model.language import Language


@dataclass(frozen=True)
class Mentions:
    sentence: Ints
    day: Ints


def _day_of_month(form: str) -> int | None:
    digits = form.rstrip("stndrh")
    return int(digits) if digits.isdecimal() and len(digits) <= 2 else None


def _explicit_day(month: int, before: str, after: list[str], published: datetime.date) -> int | None:
    day = _day_of_month(before) or _day_of_month(after[0] if after else "")
    written = [int(form) for form in after if len(form) == 4 and form.isdecimal()]
    candidates = []
    for year in written[:1] or range(published.year - 1, published.year + 2):
        try:
            candidates.append(datetime.date(year, month, day or 0).toordinal())
        except ValueError:
            continue
    return min(candidates, key=lambda ordinal: abs(ordinal - published.toordinal()), default=None)


def find_mentions(corpus: Corpus, language: Language) -> Mentions:
    reading, cased = corpus.reading, corpus.cased
    triggers = {*language.months, *language.weekdays, *language.relative_days}
    positions = np.flatnonzero(flag(cased.folded, triggers.__contains__)[cased.tokens])
    found = []
    for position in positions[corpus.is_content[reading.sentence_of_token[positions]]].tolist():
        sentence = int(reading.sentence_of_token[position])
        start, stop = reading.sentence_bounds[sentence : sentence + 2]
        published = datetime.date.fromordinal(int(corpus.days[reading.article_of_sentence[sentence]]))
        word, *after = (cased.folded[form] for form in cased.tokens[position : min(position + 4, stop)])
        day: int | None
        if word in language.relative_days:
            day = published.toordinal() + language.relative_days[word]
        elif word in language.weekdays:
            day = published.toordinal() - (published.weekday() - language.weekdays[word]) % 7
        else:
            before = cased.folded[cased.tokens[position - 1]] if position > start else ""
            day = _explicit_day(language.months[word], before, after, published)
        if day is not None:
            found.append((sentence, day))
    sentences, days = np.unique(np.array(found, dtype=np.int64).reshape(-1, 2), axis=0).T
    return Mentions(sentences, days)
