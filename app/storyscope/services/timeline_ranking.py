"""A story's ranked days, kept so that a change of period or length only chooses among them."""

import hashlib
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from cachetools import LRUCache, cached
from pydantic import TypeAdapter, ValidationError

from storyscope.analysis import timeline
from storyscope.analysis.timeline.candidates import Candidates
from storyscope.analysis.timeline.clues import Clues, read_clues
from storyscope.analysis.timeline.lexicon import Lexicon, make_lexicon
from storyscope.analysis.timeline.network import Weights
from storyscope.analysis.timeline.ranking import Ranking, rank
from storyscope.analysis.timeline.subject import focus_on, infer_subject
from storyscope.analysis.timeline.survey import Slate, Survey, survey_story
from storyscope.errors import InvalidRequestError
from storyscope.model.arrays import Flags, Floats, Ints
from storyscope.services.searching import parse_cart, parse_term
from storyscope.services.story import Story
from storyscope.services.timeline_words import timeline_words
from storyscope.services.versions import code_version

SHIPPED_WEIGHTS = Path(timeline.__file__).with_name("weights.json")
_RANKINGS_KEPT = 6


@dataclass(frozen=True)
class _Ranked:
    """A subject and its `Ranking`, less the corpus and clues, which have their own files."""

    subject: list[str]
    found: Candidates
    is_used: Flags
    theme_shift: Floats
    score: Floats
    bounds: Ints
    shortlist: Ints
    quality: Floats


def load_weights(path: Path) -> Weights:
    try:
        return TypeAdapter(Weights).validate_json(path.read_bytes())
    except OSError as error:
        raise InvalidRequestError(f"The timeline weights {path} cannot be read: {error.strerror}.") from None
    except ValidationError as error:
        raise InvalidRequestError(f"{path} holds no timeline weights: {error.errors()[0]['msg']}.") from None


# Requests that come together wait for one reading.
@cached(LRUCache(1), key=lambda story: story.corpus_key, condition=threading.Condition())
def story_clues(story: Story) -> Clues:
    def read() -> Clues:
        whole, language, words = story.whole, story.language, timeline_words(story.language.code)
        lexicon = whole.derive(
            "timeline-lexicon", Lexicon, lambda: make_lexicon(whole.corpus, language, words), uses_edits=False
        )
        return read_clues(story.corpus, lexicon, language, words)

    return story.derive("timeline-clues", Clues, read, uses_edits=False)


def survey_subject(story: Story, about: str, terms: Sequence[str]) -> tuple[list[str], Survey]:
    """The subject as given, or else as inferred, and the story's candidates for it."""
    clues, thread = story_clues(story), parse_cart(story, terms)
    subject = written = list(dict.fromkeys(about.replace(",", " ").split()))
    if not thread and not any(story.matcher.lookup.readings(word) for word in subject):
        # The user's label for a term need not be words of the text.
        written = infer_subject(story.corpus, story.terms_as_written, clues)
        subject = [story.terms.labels[story.terms_as_written.ids[label]] for label in written]
    words = dict.fromkeys(word for label in written for word in label.split())
    queries = [
        parse_term(story.matcher, word) for word in words if word.casefold() not in story.language.stop_words
    ]
    return subject, survey_story(story.corpus, clues, focus_on(story.matcher, clues, queries, thread))


def _rank(story: Story, about: str, terms: Sequence[str], weights: Weights) -> _Ranked:
    subject, survey = survey_subject(story, about, terms)
    ranking = rank(survey, weights)
    slate = survey.found, survey.is_used, survey.theme_shift
    return _Ranked(subject, *slate, ranking.score, ranking.bounds, ranking.shortlist, ranking.quality)


@cached(
    LRUCache(_RANKINGS_KEPT),
    key=lambda story, about, terms: (story.version, story.workspace.settings.timeline_weights, about, *terms),
    condition=threading.Condition(),
)
def story_ranking(story: Story, about: str, terms: Sequence[str]) -> tuple[list[str], Ranking]:
    """The story's own ranking is stored, and so is the last one for a subject or thread."""
    weights = load_weights(story.workspace.settings.timeline_weights or SHIPPED_WEIGHTS)
    name = "timeline-asked" if about or terms else "timeline-ranking"
    request = repr((code_version("services/timeline_ranking.py"), weights, about, *terms))
    key = f"{story.version}-{hashlib.sha256(request.encode()).hexdigest()[:12]}"
    if not (held := story.files.load(name, key, _Ranked)):
        held = story.files.save(name, key, _rank(story, about, terms, weights))
    slate = Slate(story.corpus, story_clues(story), held.found, held.is_used, held.theme_shift)
    return held.subject, Ranking(slate, held.score, held.bounds, held.shortlist, held.quality)
