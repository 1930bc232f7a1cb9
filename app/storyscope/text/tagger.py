"""spaCy's model, run on snippets in a worker process."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from storyscope.errors import ModelUnavailableError
from storyscope.model.tags import Snippet, Tag, Task

if TYPE_CHECKING:
    from spacy.language import Language as Pipeline
    from spacy.tokens import Token

_KINDS = {
    **dict.fromkeys(["PERSON", "PER"], "person"),
    **dict.fromkeys(["ORG"], "organisation"),
    **dict.fromkeys(["GPE", "LOC", "FAC"], "place"),
    **dict.fromkeys(["NORP", "EVENT", "PRODUCT", "WORK_OF_ART", "LAW", "LANGUAGE", "MISC"], "name"),
}


@cache
def load_pipeline(model: Path) -> "Pipeline":
    # Importing spaCy takes over a second, which only a process with text to read should pay.
    import spacy

    try:
        return spacy.load(model, exclude=["senter"])
    except (OSError, ValueError) as error:
        raise ModelUnavailableError(
            f"The language model in {model} cannot be loaded ({error}). Delete it to have it fetched again."
        ) from error


def warm_up(model: Path) -> None:
    load_pipeline(model)


def _word_tag(token: "Token") -> Tag:
    return token.pos_, token.lemma_


def _name_tag(token: "Token") -> Tag:
    return (token.ent_iob_, _KINDS[token.ent_type_]) if token.ent_type_ in _KINDS else ("O", "")


def tag_snippets(snippets: Sequence[Snippet], task: Task, model: Path) -> list[list[Tag]]:
    from spacy.tokens import Doc

    pipeline = load_pipeline(model)
    # The entity recogniser has its own encoder, so each task needs only its half of the model.
    unused = [
        name for name in pipeline.pipe_names if name == "parser" or (name == "ner") != (task == "names")
    ]
    tag = _name_tag if task == "names" else _word_tag
    docs = (Doc(pipeline.vocab, [form.strip() for form in snippet]) for snippet in snippets)
    return [[tag(token) for token in doc] for doc in pipeline.pipe(docs, disable=unused, batch_size=128)]
