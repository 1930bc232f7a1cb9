"""Runs inside the peer's environment: textnets_timer.py MODEL_FOLDER DOCUMENTS.json"""

import json
import sys
import time
from pathlib import Path

from textnets import Corpus


def main(model: str, documents: str) -> None:
    corpus = Corpus.from_dict(dict(enumerate(json.loads(Path(documents).read_bytes()))), lang=model)
    started = time.perf_counter()
    # textnets keeps the model once loaded. Loading it first keeps this fixed cost out of the scaling.
    pipeline = corpus._nlp_pipeline
    loaded = time.perf_counter()
    if "lemmatizer" not in pipeline.pipe_names:  # textnets falls back to a bare tokenizer
        sys.exit(f"textnets did not load the model in {model}")
    corpus.tokenized()
    print(json.dumps({"load": loaded - started, "tokenized": time.perf_counter() - loaded}))


if __name__ == "__main__":
    main(*sys.argv[1:])
