"""textnets and plain spaCy, in a virtual environment of their own, timed on a sample and scaled by words."""

import json
import random
import subprocess
import sys
import venv
from functools import cache
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path

from benchmarks.command import STORYSCOPE, environment_for
from benchmarks.server import STORY
from benchmarks.speed import resources
from benchmarks.speed.questions import SEED
from benchmarks.speed.sheet import Sheet
from benchmarks.speed.subject import Subject

TEXTNETS = "textnets==0.10.4"  # runs on Python up to 3.13
_MAIN_WORDS, _OTHER_WORDS = 80_000, 15_000
# The time for a term network grows faster than its words: that of the main sample would take minutes.
_WINDOW_WORDS = 8000
# The sample is drawn from this many articles, spread evenly, which also give the story's number of words.
_ARTICLES_READ = 3000


@cache
def peer_python() -> Path:
    """Builds the environment on first use, with the same spaCy as Storyscope's."""
    folder = user_cache_path("storyscope-benchmarks") / f"textnets-{sys.implementation.cache_tag}"
    python = folder / "bin" / "python"
    if not python.exists():
        print(f"Installing {TEXTNETS} into {folder}", file=sys.stderr)
        venv.create(folder, with_pip=True, symlinks=True)
    install = [python, "-m", "pip", "install", "--quiet", TEXTNETS, f"spacy=={version('spacy')}"]
    subprocess.run(install, check=True, stdout=sys.stderr)
    return python


def _texts(subject: Subject) -> list[str]:
    step = max(1, subject.questions.articles // _ARTICLES_READ)
    command = [STORYSCOPE, "articles", STORY, "--format", "jsonl"]
    with subprocess.Popen(command, env=environment_for(subject.home), stdout=subprocess.PIPE) as listing:
        articles = [json.loads(line) for number, line in enumerate(listing.stdout) if number % step == 0]
    return [f"{article['title']}\n{article['text']}" for article in articles]


def _count_words(texts: list[str]) -> int:
    return sum(len(text.split()) for text in texts)


def _sample(texts: list[str], words: int) -> list[str]:
    """Whole articles, drawn at random until they hold this many words."""
    chosen = []
    for text in random.Random(SEED).sample(texts, len(texts)):
        chosen.append(text)
        words -= _count_words([text])
        if words <= 0:
            break
    return chosen


def measure(subject: Subject, sheet: Sheet) -> None:
    """Loading the model and building one window's network count once. Importing the peers does not count."""
    texts = _texts(subject)
    words = round(_count_words(texts) * subject.questions.articles / len(texts))
    sample = _sample(texts, _MAIN_WORDS if subject.is_main else _OTHER_WORDS)
    window = _sample(texts, _WINDOW_WORDS)
    documents = subject.home / "documents.json"
    documents.write_text(json.dumps([sample, window]))
    model = subject.run("model", patience=None).output.decode().strip()
    command = [peer_python(), "-P", Path(__file__).with_name("peer_timer.py"), model, documents]
    run = resources.run(command, None, 3 * sheet.patience_seconds)
    ms = {name: 1000 * seconds for name, seconds in json.loads(run.output.splitlines()[-1]).items()}
    scale = words / _count_words(sample)
    textnets = ms["textnets_load"] + scale * ms["textnets_words"] + ms["textnets_network"]
    sheet.figures |= {
        "Words": {"value": words, "unit": ""},
        "The sample": {
            "value": _count_words(sample),
            "unit": f"words in {len(sample)} articles",
            "peak_mb": run.peak_megabytes,
        },
        "textnets, file to term network, scaled": {"ms": round(textnets)},
        "textnets, one window's term network from its tokens": {
            "ms": round(ms["textnets_network"]),
            "note": f"{len(window)} articles",
        },
        "spaCy over every word, scaled": {"ms": round(ms["spacy_load"] + scale * ms["spacy_words"])},
    }
    if subject.first_graph_ms:
        sooner = {"value": round(textnets / subject.first_graph_ms, 1), "unit": "times sooner"}
        sheet.figures["Storyscope's first graph, against textnets"] = sooner
