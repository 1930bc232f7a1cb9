"""Storing the fact index so that one from someone else's data folder is never opened."""

import secrets
from functools import cache

from platformdirs import user_cache_path

from storyscope.errors import StorageError
from storyscope.search.fact_index import FactIndex
from storyscope.storage.derived import DerivedFiles
from storyscope.storage.secrets import stored_secret


@cache
def _secret() -> str:
    """Kept outside the data folder. If it cannot be kept, each run builds its own index."""
    try:
        return stored_secret(user_cache_path("storyscope", appauthor=False) / "index-secret")[0]
    except StorageError:
        return secrets.token_hex()


def load_index(files: DerivedFiles, key: str) -> FactIndex:
    index = files.load("facts", key, FactIndex)
    return index if index and index.is_sealed_with(_secret()) else FactIndex.empty()


def save_index(files: DerivedFiles, key: str, index: FactIndex) -> None:
    files.save("facts", key, index.sealed(_secret()))
