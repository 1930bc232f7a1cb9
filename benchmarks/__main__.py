"""Run every speed benchmark on one corpus file, and print one line of JSON for each."""

import json
import os
import platform

import psutil

from benchmarks import first_graph, http_graph, paint
from benchmarks.server import STORY, served_corpus


def report(name: str, figures: object) -> None:
    print(json.dumps({name: figures}), flush=True)


def main() -> None:
    options = first_graph.parse_options(__doc__)
    machine = {
        "system": f"{platform.system()} {platform.machine()}",
        "python": platform.python_version(),
        "cores": os.cpu_count(),
        "memory_gb": round(psutil.virtual_memory().total / 1e9),
        "load": round(psutil.getloadavg()[0], 2),
    }
    report("machine", machine)
    report(
        "first_graph", first_graph.measure(options.corpus, runs=options.runs, peer_words=options.peer_words)
    )
    with served_corpus(options.corpus) as url:
        report("http_graph", http_graph.measure(url, STORY))
        report("paint", paint.measure(url, STORY))


if __name__ == "__main__":
    main()
