"""Runs inside the peers' environment: peer_timer.py MODEL_FOLDER DOCUMENTS.json"""

import json
import sys
import time
from pathlib import Path

import spacy
from textnets import Corpus, Textnet


def main(model: str, documents: str) -> None:
    (texts, window), seconds = json.loads(Path(documents).read_bytes()), {}

    def timed(name, action):
        started = time.perf_counter()
        result = action()
        seconds[name] = time.perf_counter() - started
        return result

    corpus = Corpus.from_dict(dict(enumerate(texts)), lang=model)
    # textnets keeps the model once loaded. Loading it first keeps this fixed cost out of the scaling.
    if "lemmatizer" not in timed("textnets_load", lambda: corpus._nlp_pipeline).pipe_names:
        sys.exit(f"textnets fell back to a bare tokenizer, and did not load the model in {model}")
    timed("textnets_words", corpus.tokenized)
    tokens = Corpus.from_dict(dict(enumerate(window)), lang=model).tokenized()
    timed("textnets_network", lambda: Textnet(tokens).project(node_type="term"))
    pipeline = timed("spacy_load", lambda: spacy.load(model))
    timed("spacy_words", lambda: sum(len(document) for document in pipeline.pipe(texts, batch_size=16)))
    print(json.dumps(seconds))


if __name__ == "__main__":
    main(*sys.argv[1:])
