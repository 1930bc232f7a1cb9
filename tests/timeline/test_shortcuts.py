"""What makes a large story's timeline quick must not change it."""

import dataclasses
import random

import numpy as np
import pytest

from storyscope.analysis.timeline.bulletins import read_bulletins
from storyscope.analysis.timeline.clues import read_clues
from storyscope.analysis.timeline.expressions import Place, Resolver
from storyscope.analysis.timeline.lexicon import make_lexicon
from storyscope.analysis.timeline.mentions import _word_before
from storyscope.analysis.timeline.ranking import rank
from storyscope.analysis.timeline.subject import focus_on, infer_subject
from storyscope.analysis.timeline.surroundings import WORDS_AFTER, WORDS_BEFORE, Surroundings
from storyscope.analysis.timeline.survey import survey_story
from storyscope.analysis.timeline.traits import _counts
from storyscope.model import stretches
from storyscope.model.corpus import Cased
from storyscope.services import timeline_ranking
from storyscope.services.timeline_ranking import SHIPPED_WEIGHTS, load_weights, story_ranking
from storyscope.services.timeline_words import timeline_words
from storyscope.services.timelines import TimelineOptions, story_timeline
from storyscope.text.language import load_language
from tests.support import story_of


def arrays(value, path=""):
    if isinstance(value, np.ndarray):
        return {path: value}
    named = vars(value) if dataclasses.is_dataclass(value) else value if isinstance(value, dict) else {}
    return {
        name: array
        for key, part in named.items()
        if key != "corpus"
        for name, array in arrays(part, f"{path}.{key}").items()
    }


def analysed(story):
    corpus, words = story.corpus, timeline_words("en")
    lexicon = make_lexicon(corpus, story.language, words)
    clues = read_clues(corpus, lexicon, story.language, words)
    survey = survey_story(corpus, clues, focus_on(story.matcher, clues, [story.matcher.query("dam")], []))
    found = {
        "ranking": rank(survey, load_weights(SHIPPED_WEIGHTS)),
        "bulletins": read_bulletins(corpus, clues.bags, lexicon.is_announcing),
    }
    return len(survey.parts()), infer_subject(corpus, story.terms, clues), arrays(found)


def test_the_timeline_does_not_depend_on_where_stretches_are_cut(sample, monkeypatch):
    one, subject, uncut = analysed(sample)
    monkeypatch.setattr(stretches, "STRETCH_ITEMS", 701)
    many, same_subject, cut = analysed(sample)
    assert (one, same_subject) == (1, subject)
    assert many > 5
    assert len(uncut) > 50
    for name, array in uncut.items():
        np.testing.assert_allclose(cut[name], array, atol=1e-4, rtol=0, err_msg=name)


def test_packed_counts_equal_plain_ones(sample):
    corpus = sample.corpus
    flags = np.random.default_rng(0).random((7, len(corpus.cased.forms))) < 0.5
    sentences = np.split(corpus.cased.tokens, corpus.reading.sentence_bounds[1:-1])
    assert _counts(corpus, flags).tolist() == [[row[tokens].sum() for tokens in sentences] for row in flags]


@pytest.mark.parametrize("code", ["en", "de", "es", "fr"])
def test_reduced_surroundings_read_as_the_whole_ones_do(code):
    language, words, chance = load_language(code), timeline_words(code), random.Random(0)
    triggers = {*language.months, *language.weekdays, *language.relative_days}
    triggers |= {phrase.split()[-1] for phrase in words.day_phrases}
    listed = [word for each in vars(words).values() if isinstance(each, frozenset) for word in each]
    phrases = [*words.day_phrases, *words.year_phrases]
    kinds = [
        triggers,
        words.around_dates,
        words.date_links,
        listed,
        phrases,
        ["5", "31", "2019", "9:30"],
        "xy",
    ]
    kinds = [sorted(kind) for kind in kinds if kind]
    text = " ".join(chance.choice(chance.choice(kinds)) for _ in range(20_000)).split()
    forms, tokens = np.unique(text, return_inverse=True)
    positions = np.flatnonzero(np.isin(text, list(triggers)))
    starts = positions // 25 * 25
    stops = np.minimum(starts + 25, len(text))
    surroundings = Surroundings.of(Cased(tokens, [], forms.tolist(), []), triggers, words)
    places, index = surroundings.distinct(tokens, positions, starts, stops)

    def read(place):
        lead_in = _word_before(place.before, language, words)
        roles = (words.looking_back, words.looking_ahead, words.bounds, words.labels)
        return Resolver(language, words).read(place), [lead_in in role for role in roles]

    assert len(places) < len(positions)
    for at, start, stop, reduced in zip(positions, starts, stops, index, strict=True):
        whole = Place(text[at], text[start:at][::-1][:WORDS_BEFORE], text[at + 1 : stop][:WORDS_AFTER])
        assert read(places[reduced]) == read(whole), whole


def test_a_stored_ranking_serves_its_own_request_only(workspace, sample_articles, monkeypatch):
    story, surveyed = story_of(workspace, sample_articles[:40]), []
    survey = timeline_ranking.survey_subject
    monkeypatch.setattr(
        timeline_ranking, "survey_subject", lambda *asked: surveyed.append(asked[1]) or survey(*asked)
    )

    def in_a_new_process(about):
        story_ranking.cache_clear()
        return story_timeline(story, TimelineOptions(about=about))

    answers = [in_a_new_process(about) for about in ("", "dam", "dam", "river", "")]
    assert surveyed == ["", "dam", "river"]
    assert (answers[0], answers[1]) == (answers[4], answers[2])
    assert answers[3]["subject"] == ["river"]
