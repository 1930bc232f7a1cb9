"""Trying a scope out, saving it under a name, and making it a story of its own."""

from dataclasses import replace

import numpy as np
from typing_extensions import TypedDict

from storyscope.errors import InvalidRequestError
from storyscope.model.article import ImportReport
from storyscope.model.progress import Progress, silent
from storyscope.model.scope import SavedScope, Scope
from storyscope.services.coverage import Outlet, count_outlets
from storyscope.services.importing import import_harvest
from storyscope.services.naming import check_name, check_new_name
from storyscope.services.quoting import Quote, quote_sentences
from storyscope.services.results import Day
from storyscope.services.scopes import select_rows
from storyscope.services.story import Story
from storyscope.services.workspace import Workspace
from storyscope.sources.harvest import Harvest
from storyscope.storage import scopes
from storyscope.storage.curation import list_timeline_edits
from storyscope.storage.imports import Heritage

_EXAMPLES = 8


class Trial(TypedDict):
    # As it was understood.
    scope: str
    articles: int
    outlets: list[Outlet]
    # The openings of some matches, evenly spread, so that strays show.
    examples: list[Quote]


class SavedScopes(TypedDict):
    scopes: list[SavedScope]


def try_scope(story: Story, query: str, as_of: Day | None = None) -> Trial:
    """Quick enough to follow typing, since it only selects the articles."""
    whole = story.whole
    scope, rows = select_rows(whole, query, as_of)
    bounds = whole.corpus.reading.article_bounds
    with_text = rows[bounds[rows + 1] > bounds[rows]]
    spread = np.linspace(0, len(with_text) - 1, min(_EXAMPLES, len(with_text))).astype(np.int64)
    return {
        "scope": scope.query,
        "articles": len(rows),
        "outlets": count_outlets(whole.corpus.outlets, whole.corpus.outlet[rows]),
        "examples": quote_sentences(whole, bounds[with_text[spread]].tolist()),
    }


def saved_scopes(workspace: Workspace, name: str) -> SavedScopes:
    return {"scopes": scopes.list_scopes(workspace.database, workspace.stored(name))}


def save_scope(story: Story, name: str, query: str, *, in_place_of: str | None = None) -> SavedScopes:
    """The query is kept, not its matches, so articles added later join the scope."""
    name, (scope, _) = check_name(name, of="scope"), select_rows(story, query, None)
    if not scope.query:
        raise InvalidRequestError("Only a scope with a query can be saved.")
    scopes.add_scope(story.workspace.database, story.stored, SavedScope(name, scope.query), in_place_of)
    return saved_scopes(story.workspace, story.stored.name)


def forget_scope(workspace: Workspace, name: str, scope_name: str) -> SavedScopes:
    scopes.remove_scope(workspace.database, workspace.stored(name), scope_name)
    return saved_scopes(workspace, name)


def cut_out(story: Story, name: str, progress: Progress = silent) -> ImportReport:
    """A new story of the scope's articles, with their corrected dates and the user's edits."""
    workspace, name = story.workspace, check_new_name(story.workspace, name)
    if not story.scope:
        raise InvalidRequestError("Give a scope, to say which articles the new story is to have.")
    # A corrected date becomes the article's own, which gives it another id.
    articles = {
        article.id: replace(article, original_date=None)
        for article in story.articles(range(len(story.corpus.days))).values()
    }
    curation = [
        replace(
            edit, scope="", article=articles[edit.article].id if edit.article in articles else edit.article
        )
        for edit in list_timeline_edits(workspace.database, story.stored).values()
        # With an as-of date they stay behind, since they may tell of what came later.
        if Scope(edit.scope) == story.scope
    ]
    harvest, label = Harvest(list(articles.values())), f"{story.stored.name}: {story.scope}"
    heritage = Heritage(story.edits, curation)
    return import_harvest(workspace, name, harvest, label, story.stored.language, progress, heritage=heritage)
