"""Named views of the explorer, each with the user's note."""

from urllib.parse import parse_qsl, urlencode

from storyscope.errors import InvalidRequestError, NotFoundError
from storyscope.services.story import Story
from storyscope.services.user_text import check_note, check_text
from storyscope.storage.views import SavedView, ViewContent, list_views, remove_view, write_view

__all__ = ["SavedView", "ViewContent", "check_view", "delete_view", "find_view", "save_view", "saved_views"]

_MAX_NAME_LENGTH = 100
_MAX_QUERY_LENGTH = 8000
# Numbers that mean something else after the next analysis, and a secret that archives would pass on.
_DROPPED_KEYS = ("sentence", "page", "token")


def saved_views(story: Story) -> list[SavedView]:
    """In the order saved."""
    return list_views(story.workspace.database, story.stored)


def find_view(story: Story, name: str) -> SavedView:
    for view in saved_views(story):
        if view["name"].casefold() == " ".join(name.split()).casefold():
            return view
    raise NotFoundError(f"The story {story.stored.name!r} has no saved view named {name!r}.")


def _query_string(address: str) -> str:
    """Of a whole address, or of a query string itself."""
    query = check_text("A view's address", address.strip(), _MAX_QUERY_LENGTH)
    if query.startswith(("http://", "https://", "/", "?")):
        query = query.partition("#")[0].partition("?")[2]
    try:
        pairs = parse_qsl(query, strict_parsing=True)
    except ValueError:
        raise InvalidRequestError(f"{address!r} is no address or query string of the explorer.") from None
    query = urlencode([pair for pair in pairs if pair[0] not in _DROPPED_KEYS])
    return check_text("A view's address", query, _MAX_QUERY_LENGTH)


def check_view(view: ViewContent) -> ViewContent:
    name = check_text("A view's name", " ".join(view["name"].split()), _MAX_NAME_LENGTH)
    if not name:
        raise InvalidRequestError("A view needs a name.")
    return {"name": name, "query": _query_string(view["query"]), "note": check_note(view["note"])}


def save_view(story: Story, view: ViewContent, view_id: int | None = None) -> list[SavedView]:
    """A new view, or in place of the one with this id."""
    write_view(story.workspace.database, story.stored, check_view(view), view_id)
    return saved_views(story)


def delete_view(story: Story, view_id: int) -> list[SavedView]:
    remove_view(story.workspace.database, story.stored, view_id)
    return saved_views(story)
