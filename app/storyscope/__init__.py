"""Storyscope: understand a news story over time. Start with `open_story` or `build_story`."""

from importlib import import_module
from typing import TYPE_CHECKING

from storyscope.errors import StoryscopeError
from storyscope.version import __version__

__all__ = ["Story", "StoryscopeError", "__version__", "build_story", "list_stories", "open_story"]

if TYPE_CHECKING:
    from storyscope.api.library import build_story, list_stories, open_story
    from storyscope.api.story import Story
else:
    # On first use, because the command line and every worker import this package too.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("storyscope.api.library"), name)

    def __dir__() -> list[str]:
        return __all__
