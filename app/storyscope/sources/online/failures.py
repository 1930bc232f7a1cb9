"""Why an address gave nothing."""

from storyscope.errors import SourceError


class FetchError(SourceError):
    """`retry_after` is the number of seconds that the site asked to be left alone, if it did."""

    def __init__(self, reason: str, *, status: int | None = None, retry_after: float | None = None) -> None:
        super().__init__(reason)
        self.status, self.retry_after = status, retry_after


class RefusedError(FetchError):
    """A rule on this side forbids the request, so trying again is pointless."""


class UnknownHostError(FetchError):
    """The name has no address, or this computer has no network."""
