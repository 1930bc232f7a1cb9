"""A Whoosh index of facts, held as a value so that it is stored whole, with a checksum, or not at all.

Its tokens are the story's word numbers, so Whoosh neither analyses text nor parses a query.
"""

import hmac
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from whoosh import analysis, fields, query, scoring
from whoosh.filedb.filestore import RamStorage

from storyscope.model.arrays import Ints, bounds_of

# A fact's sentence, and its number in that sentence.
FactId = tuple[int, int]
Phrase = tuple[int, ...]
# Any phrase of each group must occur.
Wanted = Sequence[Sequence[Phrase]]


class _Memory(RamStorage):  # type: ignore[misc]
    def temp_storage(self, name: str | None = None) -> "_Memory":
        # Whoosh's own is one folder on disk, which all processes share and each deletes.
        return _Memory()


@dataclass(frozen=True)
class FactIndex:
    # The sentences whose facts it holds, in order.
    sentences: Ints
    # Whoosh's files, one after the other.
    names: list[str]
    bounds: Ints
    data: Ints
    # Whoosh unpickles its files, so a stored index is used only by whoever holds the secret that sealed it.
    seal: str = ""

    def sealed(self, secret: str) -> "FactIndex":
        seal = hmac.new(secret.encode(), repr((self.names, self.bounds.tolist())).encode(), "sha256")
        seal.update(self.data.tobytes())
        return replace(self, seal=seal.hexdigest())

    def is_sealed_with(self, secret: str) -> bool:
        return hmac.compare_digest(self.seal.encode(), self.sealed(secret).seal.encode())

    @classmethod
    def empty(cls) -> "FactIndex":
        storage = _Memory()
        words = fields.TEXT(analyzer=analysis.SpaceSeparatedTokenizer())
        storage.create_index(fields.Schema(id=fields.STORED, words=words))
        return cls._of(storage, np.zeros(0, dtype=np.int64))

    @classmethod
    def _of(cls, storage: _Memory, sentences: Ints) -> "FactIndex":
        files = storage.files
        sizes = np.array([len(content) for content in files.values()])
        return cls(
            sentences, list(files), bounds_of(sizes), np.frombuffer(b"".join(files.values()), np.uint8)
        )

    def _storage(self) -> _Memory:
        storage = _Memory()
        for name, content in zip(self.names, np.split(self.data, self.bounds[1:-1]), strict=True):
            storage.files[name] = content.tobytes()
        return storage

    @cached_property
    def _opened(self) -> Any:
        return self._storage().open_index()

    def warm_up(self) -> None:
        """Whoosh imports and decodes much on its first search."""
        self.search([[[(0,), (0, 0)]]], {(0,): 1, (0, 0): 1}, range(0))

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_opened"}

    def adding(self, facts: Mapping[FactId, Sequence[int]], sentences: Ints) -> "FactIndex":
        """A new index that also holds `facts`, which are the words of all facts of the new `sentences`."""
        storage = self._storage()
        with storage.open_index().writer() as writer:
            for fact, words in facts.items():
                # The length norm of Lucene's classic TF-IDF.
                writer.add_document(id=fact, words=" ".join(map(str, words)), _boost=len(words) ** -0.5)
        return self._of(storage, np.sort(np.concatenate([self.sentences, sentences])))

    def search(self, readings: Sequence[Wanted], idf: Mapping[Phrase, float], within: range) -> list[FactId]:
        """The facts of the sentences `within` that match any reading, by falling TF-IDF, then in order.

        The IDF is the caller's: Whoosh's own would change as the index grows.
        """

        def matching(phrase: Phrase) -> query.Query:
            words = list(map(str, phrase))
            if len(words) == 1:
                return query.Term("words", words[0], boost=idf[phrase])
            return query.Phrase("words", words, boost=idf[phrase])

        scores: dict[FactId, float] = {}
        with self._opened.searcher(weighting=scoring.Frequency()) as searcher:
            for groups in readings:
                wanted = query.And([query.Or([matching(phrase) for phrase in group]) for group in groups])
                for hit in searcher.search(wanted, limit=None):
                    if (fact := hit["id"])[0] in within:
                        scores[fact] = max(scores.get(fact, 0), round(hit.score, 4))
        return sorted(scores, key=lambda fact: (-scores[fact], fact))
