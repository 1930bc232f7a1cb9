"""A comparison as CSV: one row for each pair, with each side's best sentence."""

from storyscope.export.spreadsheet import CITED, Cell, cells, with_provenance
from storyscope.services.comparing.graph import Support, compare, verdict_in_words
from storyscope.services.comparing.sides import Sides
from storyscope.services.exports.request import ExportOptions, Request
from storyscope.services.story import Story

_MEASURED = ("count", "articles", "share")
_QUOTED = ("text", "date", *CITED)
_OF_SIDE = ("side", "side_articles", *_MEASURED, *_QUOTED)


def _columns(support: Support) -> list[Cell]:
    return [*cells(support, _MEASURED), *cells(support["best"] or dict.fromkeys(_QUOTED), _QUOTED)]


def comparison_table(
    story: Story, asked: Sides, *, title: str, track: str | None, limit: int | None
) -> bytes:
    found = compare(story, asked, track=track, limit=limit, sentences=True)
    a, b = (cells(side, ("name", "articles")) for side in (found["a"], found["b"]))
    rows = [
        [
            *cells(edge, ("source", "target", "verdict")),
            verdict_in_words(edge["verdict"], found),
            None if edge["verdict"] == "both" else "yes" if edge["beyond_chance"] else "no",
            *(*a, *_columns(edge["a"]), *b, *_columns(edge["b"])),
        ]
        for edge in found["edges"]
    ]
    sided = [f"{side}_{column}" for side in "ab" for column in _OF_SIDE]
    given = {
        "outlet": asked.outlets,
        "vs-from": asked.vs_first,
        "vs-to": asked.vs_last,
        "vs-outlet": asked.vs_outlets,
    }
    request = Request(story, title, ExportOptions(asked.first, asked.last, track=track, limit=limit))
    provenance = request.provenance(**{name: value for name, value in given.items() if value})
    return with_provenance(
        ["source", "target", "verdict", "in_words", "beyond_chance", *sided], rows, provenance
    )
