"""Every failure that a user can cause or cure. The message is shown as it is."""

_QUERY_CONTEXT = 50


class StoryscopeError(Exception):
    """The root of all expected errors."""


class InvalidRequestError(StoryscopeError):
    """An option or argument that cannot be obeyed."""


class QueryError(InvalidRequestError):
    """A query that cannot be read. The message shows the place."""

    def __init__(self, problem: str, query: str, place: range) -> None:
        self.problem, self.place = problem, place
        start = max(0, place.start - _QUERY_CONTEXT)
        shown = "".join(c if c.isprintable() else " " for c in query[start : place.start + _QUERY_CONTEXT])
        marks = " " * (place.start - start) + "^" * min(len(place), _QUERY_CONTEXT)
        super().__init__(f"{problem}\n  {shown}\n  {marks}" if place else problem)


class NotFoundError(StoryscopeError):
    """No such story, article, term or job."""


class EmptyStoryError(StoryscopeError):
    """A story that has no articles to show."""


class SourceError(StoryscopeError):
    """A file that yields no articles."""


class ModelUnavailableError(StoryscopeError):
    """A language model is neither installed nor downloadable."""


class StorageError(StoryscopeError):
    """The data folder cannot be read or written."""


class WorkerError(StoryscopeError):
    """The processes that read text, here or on a cluster, cannot do their work."""
