"""Every mention as CSV."""

from storyscope.export.spreadsheet import CITED, cells, with_provenance
from storyscope.services.exports.request import ExportOptions, Request
from storyscope.services.mentions.finding import MentionOptions
from storyscope.services.mentions.listing import list_mentions
from storyscope.services.story import Story

_COLUMNS = ("date", "text", "figures", "copies", *CITED, "sentence")


def mentions_table(
    story: Story, options: MentionOptions, *, title: str, limit: int | None = None, offset: int = 0
) -> bytes:
    found = list_mentions(story, options, limit=limit, offset=offset)["mentions"]
    rows = [cells({**mention, "figures": "; ".join(mention["figures"])}, _COLUMNS) for mention in found]
    asked = {name: getattr(options, name) for name in ("query", "edge", "figures", "figure", "furniture")}
    given = {name: value for name, value in {**asked, "offset": offset}.items() if value}
    shared = ExportOptions(options.first, options.last, limit=limit, term=options.terms)
    request = Request(story, title, shared)
    return with_provenance(_COLUMNS, rows, request.provenance(**given))
