"""spaCy's model, run on snippets in a worker process."""

import gc
import importlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from storyscope.errors import ModelUnavailableError
from storyscope.model.tags import Snippet, Tag, Task
from storyscope.text.dictionary import look_up, with_noun_lemmas
from storyscope.text.language import load_language

if TYPE_CHECKING:
    from spacy.language import Language as Pipeline
    from spacy.tokenizer import Tokenizer
    from spacy.tokens import Doc, Token

_NO_TOKENIZER = "storyscope.no_tokenizer"
_RULES = ("attribute_ruler", "lemmatizer")
_LEARNED: list[int | str] = ["ORTH", "TAG", "POS", "MORPH", "LEMMA"]
_KINDS = {
    **dict.fromkeys(["PERSON", "PER"], "person"),
    **dict.fromkeys(["ORG"], "organisation"),
    **dict.fromkeys(["GPE", "LOC", "FAC"], "place"),
    **dict.fromkeys(["NORP", "EVENT", "PRODUCT", "WORK_OF_ART", "LAW", "LANGUAGE", "MISC"], "name"),
}


def _index_lemmas(pipeline: "Pipeline") -> None:
    """The rule lemmatizer looks every guess up in a list of thousands of words."""
    for _, pipe in pipeline.pipeline:
        if (lookups := getattr(pipe, "lookups", None)) and lookups.has_table("lemma_index"):
            table = lookups.get_table("lemma_index")
            table.update({part_of_speech: frozenset(words) for part_of_speech, words in table.items()})


@contextmanager
def _lasting() -> Iterator[None]:
    """Loading makes a million lasting objects, which the collector would search again and again."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


@_lasting()
def import_spacy(_: None) -> None:
    importlib.import_module("spacy")


@cache
@_lasting()
def load_pipeline(model: Path) -> "Pipeline":
    try:
        # Importing spaCy takes half a second, which only a process with text to read should pay.
        import spacy
        from thinc.api import NumpyOps, set_current_ops

        # NumPy's matrix product takes half the time of the BLIS that comes with spaCy.
        set_current_ops(NumpyOps(use_blis=False))
        # Its tokenizer takes a third of the time to load, and only parsing needs it.
        spacy.util.registry.tokenizers.register(_NO_TOKENIZER, func=lambda: lambda _: None)
        config = {"nlp": {"tokenizer": {"@tokenizers": _NO_TOKENIZER}}}
        pipeline = spacy.load(model, exclude=["senter", "tokenizer"], config=config)
        _index_lemmas(pipeline)
        return pipeline
    except (OSError, ValueError) as error:
        raise ModelUnavailableError(
            f"The language model in {model} cannot be loaded ({error}). Delete it to have it fetched again."
        ) from error


@cache
def load_tokenizer(model: Path) -> "Tokenizer":
    from spacy.tokenizer import Tokenizer

    return Tokenizer(load_pipeline(model).vocab).from_disk(model / "tokenizer")


def warm_up(model: Path) -> None:
    load_pipeline(model)


def _name_tag(token: "Token") -> Tag:
    return (token.ent_iob_, _KINDS[token.ent_type_]) if token.ent_type_ in _KINDS else ("O", "")


def _word_tags(pipeline: "Pipeline", docs: list["Doc"], rules: list[str]) -> list[list[Tag]]:
    """The rules cost as much as the network, but they need only run once for each word and its tags."""
    from spacy.tokens import Doc

    if not rules or not docs:
        return [[(token.pos_, token.lemma_) for token in doc] for doc in docs]
    rows = [list(map(tuple, doc.to_array(_LEARNED).tolist())) for doc in docs]
    words = {row: pipeline.vocab.strings[row[0]] for doc in rows for row in doc}
    # Backwards, since a few rules join neighbours that are in alphabetical order: "gon na".
    distinct = sorted(words, key=words.__getitem__, reverse=True)
    listing = Doc(pipeline.vocab, [words[row] for row in distinct])
    learned: Any = np.array(distinct, dtype=np.uint64)[:, 1:].copy()
    listing.from_array(_LEARNED[1:], learned)
    for name in rules:
        listing = pipeline.get_pipe(name)(listing)
    tags = {row: (token.pos_, token.lemma_) for row, token in zip(distinct, listing, strict=True)}
    return [[tags[row] for row in doc] for doc in rows]


def tag_snippets(snippets: Sequence[Snippet], task: Task, model: Path | None, code: str) -> list[list[Tag]]:
    """Without a model there are only the dictionary's words, and no names."""
    if model is None:
        return look_up(snippets, code)

    from spacy.tokens import Doc

    pipeline = load_pipeline(model)

    def run(unused: list[str]) -> list[Doc]:
        docs = (Doc(pipeline.vocab, [form.strip() for form in snippet]) for snippet in snippets)
        return list(pipeline.pipe(docs, disable=unused, batch_size=128))

    # The entity recogniser has its own encoder, so each task needs only its half of the model.
    if task == "names":
        docs = run([name for name in pipeline.pipe_names if name != "ner"])
        return [[_name_tag(token) for token in doc] for doc in docs]
    rules = [name for name in pipeline.pipe_names if pipeline.get_pipe_meta(name).factory in _RULES]
    tags = _word_tags(pipeline, run(["parser", "ner", *rules]), rules)
    return with_noun_lemmas(snippets, tags, code) if load_language(code).capitalises_nouns else tags
