import csv
import io

from storyscope.services.exports.kinds import export_story, find_kind
from storyscope.services.exports.request import ExportOptions


def exported(story, kind, **options):
    chosen = ExportOptions(**options)
    return export_story(story, find_kind(kind, chosen), chosen).content


def table(story, name, **options):
    text = exported(story, "csv", table=name, **options).decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text, newline="")))
