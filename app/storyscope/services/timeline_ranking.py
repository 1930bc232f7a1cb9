"""A story's ranked days, kept in memory so that a change of period or length only chooses among them."""

import threading
from collections.abc import Sequence
from pathlib import Path

from cachetools import LRUCache, cached
from pydantic import TypeAdapter, ValidationError

from storyscope.analysis import timeline
from storyscope.analysis.timeline.clues import Clues, read_clues
from storyscope.analysis.timeline.network import Weights
from storyscope.analysis.timeline.ranking import Ranking, rank
from storyscope.analysis.timeline.subject import focus_on, infer_subject
from storyscope.analysis.timeline.survey import Survey, survey_story
from storyscope.errors import InvalidRequestError
from storyscope.services.searching import parse_cart, parse_term
from storyscope.services.story import Story
from storyscope.services.timeline_words import timeline_words

SHIPPED_WEIGHTS = Path(timeline.__file__).with_name("weights.json")
_RANKINGS_KEPT = 6


def load_weights(path: Path) -> Weights:
    try:
        return TypeAdapter(Weights).validate_json(path.read_bytes())
    except OSError as error:
        raise InvalidRequestError(f"The timeline weights {path} cannot be read: {error.strerror}.") from None
    except ValidationError as error:
        raise InvalidRequestError(f"{path} holds no timeline weights: {error.errors()[0]['msg']}.") from None


def story_clues(story: Story) -> Clues:
    def read() -> Clues:
        return read_clues(story.corpus, story.language, timeline_words(story.language.code))

    return story.derive("timeline-clues", Clues, read, uses_edits=False)


def survey_subject(story: Story, about: str, terms: Sequence[str]) -> tuple[list[str], Survey]:
    """The subject as given, or else as inferred, and the story's candidates for it."""
    clues, thread = story_clues(story), parse_cart(story, terms)
    subject = list(dict.fromkeys(about.replace(",", " ").split()))
    if not thread and not any(story.matcher.lookup.readings(word) for word in subject):
        subject = infer_subject(story.corpus, story.terms, clues)
    words = dict.fromkeys(word for label in subject for word in label.split())
    queries = [
        parse_term(story.matcher, word) for word in words if word.casefold() not in story.language.stop_words
    ]
    return subject, survey_story(story.corpus, clues, focus_on(story.matcher, clues, queries, thread))


@cached(
    LRUCache(_RANKINGS_KEPT),
    key=lambda story, about, terms: (story.version, story.workspace.settings.timeline_weights, about, *terms),
    lock=threading.Lock(),
)
def story_ranking(story: Story, about: str, terms: Sequence[str]) -> tuple[list[str], Ranking]:
    weights = load_weights(story.workspace.settings.timeline_weights or SHIPPED_WEIGHTS)
    subject, survey = survey_subject(story, about, terms)
    return subject, rank(survey, weights)
