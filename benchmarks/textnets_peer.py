"""The peer: textnets' `Corpus.tokenized()`, in a virtual environment of its own."""

import json
import random
import subprocess
import sys
import venv
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from platformdirs import user_cache_path

from benchmarks import resources

TEXTNETS = "textnets==0.10.4"  # runs on Python up to 3.13
SEED = 0


def count_words(texts: list[str]) -> int:
    return sum(len(text.split()) for text in texts)


def sample(texts: list[str], words: int) -> list[str]:
    """Whole articles, drawn at random until they hold this many words."""
    chosen = []
    for text in random.Random(SEED).sample(texts, len(texts)):
        chosen.append(text)
        words -= count_words([text])
        if words <= 0:
            break
    return chosen


def peer_python() -> Path:
    """Builds the environment on first use, with the same spaCy as Storyscope's."""
    folder = user_cache_path("storyscope-benchmarks") / f"textnets-{sys.implementation.cache_tag}"
    python = folder / "bin" / "python"
    if not python.exists():
        print(f"Installing {TEXTNETS} into {folder}", file=sys.stderr)
        venv.create(folder, with_pip=True, symlinks=True)
    install = [str(python), "-m", "pip", "install", "--quiet", TEXTNETS, f"spacy=={version('spacy')}"]
    subprocess.run(install, check=True, stdout=sys.stderr)
    return python


def measure(texts: list[str], model: str, sample_words: int | None) -> dict[str, Any]:
    """`seconds` is for all the texts. Loading the model counts once; importing textnets does not count."""
    timed = texts if sample_words is None else sample(texts, sample_words)
    script = Path(__file__).with_name("textnets_timer.py")
    with TemporaryDirectory() as folder:
        documents = Path(folder, "documents.json")
        documents.write_text(json.dumps(timed))
        run = resources.run([str(peer_python()), "-P", str(script), model, str(documents)])
    times = json.loads(run.output.splitlines()[-1])
    scale = count_words(texts) / count_words(timed)
    return {
        "package": TEXTNETS,
        "timed_articles": len(timed),
        "timed_words": count_words(timed),
        "seed": SEED,
        "model_load_seconds": round(times["load"], 2),
        "timed_seconds": round(times["tokenized"], 2),
        "timed_peak_mb": run.peak_megabytes,
        "scaled_by": round(scale, 2),
        "seconds": round(times["load"] + times["tokenized"] * scale, 1),
    }
