"""The user's own terms: hide, rename, merge, split off, join or separate a phrase, and undo."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from storyscope.analysis.retrieval.matching import Query
from storyscope.analysis.terms.labels import unnumbered
from storyscope.errors import InvalidRequestError, NotFoundError
from storyscope.model.edits import Action, TermEdit
from storyscope.services.graphs import find_term
from storyscope.services.searching import parse_term
from storyscope.services.story import Story, open_story
from storyscope.services.terms import summarise
from storyscope.services.workspace import Workspace
from storyscope.storage.edits import add_edit, remove_edit

_MAX_LABEL_LENGTH = 80
_DESCRIPTIONS: dict[Action, str] = {
    "hide": "Hid “{term}”",
    "rename": "Renamed “{term}” to “{other}”",
    "merge": "Merged “{term}” into “{other}”",
    "split": "Split “{other}” off from “{term}”",
    "phrase": "Added the phrase “{term}”",
    "separate": "Separated the words of “{term}”",
}


class Edit(TypedDict):
    id: int
    action: Action
    term: str
    other: str
    description: str


class Edits(TypedDict):
    version: str
    edits: list[Edit]


def _present(edit: TermEdit) -> Edit:
    description = _DESCRIPTIONS[edit.action].format(term=edit.term, other=edit.other)
    return {
        "id": edit.id,
        "action": edit.action,
        "term": edit.term,
        "other": edit.other,
        "description": description,
    }


def list_edits(story: Story) -> Edits:
    return {"version": story.version, "edits": [_present(edit) for edit in story.edits]}


def _require(condition: object, otherwise: str) -> None:
    if not condition:
        raise InvalidRequestError(otherwise)


def _check_phrase(story: Story, text: str) -> None:
    query = parse_term(story.matcher, text)
    _require(
        all(len(words) > 1 for words in query.readings), f"A phrase needs two words or more, unlike {text!r}."
    )
    _require(
        not any(len(story.matcher.terms_written_as(words)) for words in query.readings),
        f"{text!r} is a term already.",
    )
    starts, _ = story.matcher.find(Query(None, query.readings), range(len(story.corpus.days)))
    is_counted = story.corpus.is_content[story.corpus.reading.sentences_at(starts)]
    _require(is_counted.any(), f"No article's own text has the phrase {text!r}.")


def _as_stored(story: Story, action: Action, label: str, other: str) -> tuple[str, str]:
    """Checks the edit, and names its terms as the articles spell them rather than by the user's labels."""
    if action == "phrase":
        _check_phrase(story, label)
        return label, ""
    term = find_term(story, story.default_counted, label)
    written = story.terms_as_written.labels
    _require(other or action in ("hide", "separate"), f"To {action} {label!r}, name a second term.")
    if action == "merge":
        target = find_term(story, story.default_counted, other)
        _require(target != term, f"{label!r} and {other!r} are one term already.")
        return written[term], written[target]
    if action == "split":
        spellings = [spelling["text"] for spelling in summarise(story, term)["spellings"]]
        others = [text for text in spellings if text.casefold() != written[term].casefold()]
        choice = f"Choose from: {', '.join(others)}." if others else "It has no other spelling."
        _require(
            other.casefold() in map(str.casefold, others),
            f"{other!r} cannot be split off from {label!r}. {choice}",
        )
        return written[term], other
    if action == "rename":
        _require(len(other) <= _MAX_LABEL_LENGTH, f"A label can have at most {_MAX_LABEL_LENGTH} characters.")
        _require(other != story.terms.labels[term], f"{label!r} has that label already.")
        _require(
            other not in story.terms.ids, f"There is a term {other!r} already. To join the two, merge them."
        )
        return written[term], other
    if action == "separate":
        _require(" " in story.terms.keys[term], f"{label!r} is a single word.")
    else:
        _require(not story.hidden[term], f"{label!r} is hidden already.")
    return written[term], ""


def edit_term(workspace: Workspace, name: str, action: Action, term: str, other: str = "") -> Edits:
    """Returns when every view shows the edit."""
    term, other = " ".join(term.split()), " ".join(other.split())
    _require((term + other).isprintable(), "A term must be printable text.")
    stored = workspace.stored(name)
    with workspace.writer_lock(stored):
        add_edit(
            workspace.database, stored, action, *_as_stored(open_story(workspace, name), action, term, other)
        )
        return list_edits(open_story(workspace, name))


def _check_undo(edit: TermEdit, edits: Sequence[TermEdit]) -> None:
    """Without its split, an edit to the spelling that was split off would befall the whole term."""
    for later in reversed(edits[edits.index(edit) + 1 :] if edit.action == "split" else ()):
        named = (later.term, later.other) if later.action == "merge" else (later.term,)
        _require(
            edit.other.casefold() not in (unnumbered(label).casefold() for label in named),
            f"Edit {later.id} builds on this one, so undo it first: {_present(later)['description']}.",
        )


def undo_edit(workspace: Workspace, name: str, edit_id: int | None = None) -> Edits:
    """Undoes the given edit, or the last one."""
    with workspace.writer_lock(workspace.stored(name)):
        edits = open_story(workspace, name).edits
        edit = next((edit for edit in reversed(edits) if edit_id in (None, edit.id)), None)
        if edit is None:
            raise NotFoundError(
                "There is no edit to undo." if edit_id is None else f"There is no edit {edit_id}."
            )
        _check_undo(edit, edits)
        remove_edit(workspace.database, edit)
        return list_edits(open_story(workspace, name))
