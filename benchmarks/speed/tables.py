"""The figures as Markdown: a table for each group, with a column for each story."""

from collections.abc import Iterable
from typing import Any

from benchmarks.speed.sheet import Figure


def duration(milliseconds: float) -> str:
    if milliseconds < 1000:
        return f"{milliseconds:.0f} ms"
    return f"{milliseconds / 1000:,.{1 if milliseconds < 100_000 else 0}f} s"


def cell(figure: Figure) -> str:
    parts = []
    if "ms" in figure:
        parts.append(duration(figure["ms"]))
    if "p95_ms" in figure:
        median, high = duration(figure["p50_ms"]), duration(figure["p95_ms"])
        parts.append(f"{median.removesuffix(' ' + high.split()[1])} / {high} ({figure['samples']:,})")
    if "value" in figure:
        parts.append(f"{figure['value']:,} {figure['unit']}".strip())
    if "peak_mb" in figure:
        parts.append(f"{figure['peak_mb']:,} MB")
    if "note" in figure:
        parts.append(figure["note"])
    if "failed" in figure:
        parts.append(f"**failed**: {figure['failed']}".replace("|", "\\|"))
    return ", ".join(parts)


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def table(title: str, stories: dict[str, dict[str, Figure]]) -> str:
    names = dict.fromkeys(name for figures in stories.values() for name in figures)
    rows = [_row([name, *(cell(figures.get(name, {})) for figures in stories.values())]) for name in names]
    return "\n".join([f"## {title}", "", _row(["", *stories]), "|---" * (len(stories) + 1) + "|", *rows, ""])


def markdown(results: dict[str, Any]) -> str:
    machine = ", ".join(f"{key.replace('_', ' ')} {value}" for key, value in results["machine"].items())
    key = "A repeated measure is given as median / 95th percentile (samples). Megabytes are peak memory."
    tables = (table(title, stories) for title, stories in results["groups"].items())
    return "\n".join([f"Machine: {machine}.", key, "", *tables])
