"""Keys for derived files, which are only as current as the code that made them."""

import hashlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from storyscope.model.edits import TermEdit

_PACKAGE = Path(__file__).parent.parent


@cache
def code_version(*patterns: str) -> str:
    """A hash of the package's files that match."""
    paths = (path for pattern in patterns for path in sorted(_PACKAGE.glob(pattern)) if path.suffix != ".pyc")
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()[:12]


def corpus_key(language: str, content: str) -> str:
    code = code_version("model/*.py", "text/*.py", "text/languages/*", "analysis/terms/**/*.py")
    return f"{code}-{language}-{content}"


def story_version(corpus_key: str, edits: Sequence[TermEdit] = ()) -> str:
    """The key of everything that is built on the corpus."""
    code = code_version("analysis/**/*.*", "text/**/*.*", "services/story.py")
    changes = repr([(edit.action, edit.term, edit.other) for edit in edits])
    return f"{corpus_key}-{hashlib.sha256((code + changes).encode()).hexdigest()[:12]}"
