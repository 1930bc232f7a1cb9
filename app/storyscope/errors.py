"""Every failure that a user can cause or cure. The message is shown as it is."""


class StoryscopeError(Exception):
    """The root of all expected errors."""


class InvalidRequestError(StoryscopeError):
    """An option or argument that cannot be obeyed."""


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
