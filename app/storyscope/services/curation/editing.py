"""Making, listing and undoing a timeline's edits."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from typing_extensions import TypedDict

from storyscope.errors import InvalidRequestError, NotFoundError
from storyscope.services.curation.applying import pinned_point
from storyscope.services.curation.decisions import Decision, PointDate, decide, edits_of, thread_of
from storyscope.services.curation.sentences import in_article, shortlisted
from storyscope.services.quoting import Quote
from storyscope.services.searching import parse_cart
from storyscope.services.story import Story
from storyscope.services.timeline_ranking import story_ranking
from storyscope.services.timelines import TimelineOptions, story_timeline, timeline_quotes
from storyscope.services.user_text import check_note
from storyscope.storage.curation import (
    MAX_SENTENCE_LENGTH,
    MOST_EDITS,
    Action,
    TimelineEdit,
    add_timeline_edit,
    list_timeline_edits,
    remove_timeline_edit,
)

__all__ = ["Action", "Curation", "NewTimelineEdit", "candidates", "curate", "list_curation", "undo_curation"]

_CANDIDATES = 12
# A cosine.
_SAME_WORDING = 0.85
_DESCRIPTIONS: dict[Action, str] = {
    "pin": "Pinned {}",
    "add": "Added {}",
    "swap": "Chose another sentence for {}",
    "unpin": "Unpinned {}",
    "remove": "Removed {}",
    "restore": "Restored {}",
    "note": "Wrote a note on {}",
}


@dataclass(frozen=True)
class NewTimelineEdit:
    action: Action
    # YYYY-MM-DD, or YYYY-MM for a month.
    date: str
    # An article's id, and the text of a sentence in it. Default: what the timeline quotes for the date.
    article: str = ""
    sentence: str = ""
    # For the action `note`. Empty deletes the note.
    note: str = ""


class ListedEdit(TypedDict):
    id: int
    action: Action
    date: str
    description: str


class Absent(TypedDict):
    date: str
    quote: Quote | None
    note: str | None


class Curation(TypedDict):
    edits: list[ListedEdit]
    removed: list[Absent]
    # Pinned, but these articles have no sentence for it. It returns when they do.
    unquoted: list[Absent]


def _listed(edit_id: int, edit: TimelineEdit) -> ListedEdit:
    deletes = edit.action == "note" and not edit.note
    description = ("Deleted the note on {}" if deletes else _DESCRIPTIONS[edit.action]).format(edit.date)
    return {"id": edit_id, "action": edit.action, "date": edit.date, "description": description}


def list_curation(story: Story, terms: Sequence[str] = ()) -> Curation:
    edits = edits_of(story, terms)
    curation: Curation = {"edits": [_listed(*item) for item in edits.items()], "removed": [], "unquoted": []}
    for date, decision in decide(edits.values()).items():
        _, ranking = story_ranking(story, "", terms)
        point = decision.pin and pinned_point(story, ranking, date, decision.pin)
        if decision.removed:
            sentences = point.sentences if point else shortlisted(ranking, date)[:1]
            quote = next(iter(timeline_quotes(story, sentences, terms)), None)
            curation["removed"].append({"date": str(date), "quote": quote, "note": decision.note})
        elif decision.pin and not point and not story.scope.as_of:
            curation["unquoted"].append({"date": str(date), "quote": None, "note": decision.note})
    return curation


def candidates(story: Story, date: str, terms: Sequence[str] = ()) -> list[Quote]:
    """The best sentences for a date, without those that all but repeat a better one."""
    _, ranking = story_ranking(story, "", terms)
    sentences = np.array(shortlisted(ranking, PointDate.parse(date)), dtype=np.int64)
    repeats = np.tril(ranking.survey.clues.bags.likeness(sentences, sentences) >= _SAME_WORDING, -1)
    return timeline_quotes(story, sentences[~repeats.any(axis=1)][:_CANDIDATES].tolist(), terms)


def _usual_quote(story: Story, date: PointDate, terms: Sequence[str]) -> Quote:
    for point in story_timeline(story, TimelineOptions(terms=terms))["breakpoints"]:
        if (PointDate.parse(point["date"]).day, point["precision"] == "month") == date:
            return point["summary"][0]
    for quote in candidates(story, str(date), terms):
        return quote
    raise NotFoundError(
        f"No sentence tells of {date}. To add it all the same, name an article and a sentence."
    )


def _sentence(story: Story, date: PointDate, new: NewTimelineEdit, terms: Sequence[str]) -> tuple[str, str]:
    """The article's id, and the sentence in its own words."""
    if not (new.article or new.sentence or new.action == "swap"):
        quote = _usual_quote(story, date, terms)
    elif not (new.article and new.sentence.strip()):
        raise InvalidRequestError("Name both an article and a sentence of it.")
    elif (sentence := in_article(story, new.article, new.sentence.strip())) is None:
        raise NotFoundError(f"There is no article {new.article[:40]!r} with this sentence here.")
    else:
        [quote] = timeline_quotes(story, [sentence], ())
    return quote["article"], quote["text"][:MAX_SENTENCE_LENGTH]


def _refusal(action: Action, note: str, decision: Decision) -> str | None:
    refusals = {
        "is not pinned": action == "unpin" and not decision.pin,
        "has not been removed": action == "restore" and not decision.removed,
        "has been removed already": action == "remove" and decision.removed,
        "has no note to delete": action == "note" and not (note or decision.note),
    }
    return next((reason for reason, applies in refusals.items() if applies), None)


def curate(story: Story, new: NewTimelineEdit, terms: Sequence[str] = ()) -> Curation:
    """Edits the timeline of the story's scope and of the thread that `terms` make."""
    date, note, database = PointDate.parse(new.date), check_note(new.note), story.workspace.database
    # A thread that no timeline can show must not be stored: no archive with it could be restored.
    parse_cart(story, terms)
    decision = decide(edits_of(story, terms).values()).get(date, Decision())
    if note and new.action != "note":
        raise InvalidRequestError("Only the action `note` takes a note.")
    if refusal := _refusal(new.action, note, decision):
        raise InvalidRequestError(f"{date} {refusal}.")
    if len(list_timeline_edits(database, story.stored)) >= MOST_EDITS:
        raise InvalidRequestError(f"A story can have at most {MOST_EDITS:,} timeline edits. Undo some first.")
    article = sentence = ""
    if note and decision.pin:
        article, sentence = decision.pin.article, decision.pin.sentence
    elif note or new.action in ("pin", "add", "swap"):
        article, sentence = _sentence(story, date, new, terms)
    edit = TimelineEdit(
        story.scope.query, thread_of(story, terms), new.action, str(date), article, sentence, note
    )
    add_timeline_edit(database, story.stored, edit)
    return list_curation(story, terms)


def undo_curation(story: Story, edit_id: int | None = None, terms: Sequence[str] = ()) -> Curation:
    """Undoes the given edit of this timeline, or its last one."""
    found = next((key for key in reversed(edits_of(story, terms)) if edit_id in (None, key)), None)
    if found is None:
        raise NotFoundError(f"This timeline has no edit {'to undo' if edit_id is None else edit_id}.")
    remove_timeline_edit(story.workspace.database, found)
    return list_curation(story, terms)
