"""A story's past imports and their reports."""

import datetime

from typing_extensions import TypedDict

from storyscope.model.article import ImportReport
from storyscope.services.results import check_range
from storyscope.services.workspace import Workspace
from storyscope.storage import history

_MAX_COUNT = 1_000_000_000


class ImportSummary(TypedDict):
    id: int
    label: str
    imported_at: str
    undone_at: str | None
    # How many articles an undo would take out.
    only_here: int
    found: int
    imported: int
    already_present: int
    removed: int
    copies: int
    skipped: int


class Imports(TypedDict):
    total: int
    imports: list[ImportSummary]


def _in_utc(moment: datetime.datetime) -> str:
    return f"{moment.isoformat()}Z"


def _summary(stored: history.StoredImport) -> ImportSummary:
    report = stored.report
    return {
        "id": stored.id,
        "label": stored.label,
        "imported_at": _in_utc(stored.imported_at),
        "undone_at": _in_utc(stored.undone_at) if stored.undone_at else None,
        "only_here": stored.only_here,
        "found": report.found,
        "imported": report.imported,
        "already_present": report.already_present,
        "removed": report.removed,
        "copies": report.copies,
        "skipped": len(report.skipped),
    }


def list_imports(workspace: Workspace, name: str, limit: int = 50, offset: int = 0) -> Imports:
    """The newest first."""
    check_range("limit", limit, 0, _MAX_COUNT)
    check_range("offset", offset, 0, _MAX_COUNT)
    total, found = history.list_imports(workspace.database, workspace.stored(name), limit, offset)
    return {"total": total, "imports": [_summary(stored) for stored in found]}


def import_report(workspace: Workspace, name: str, import_id: int) -> ImportReport:
    return history.get_import(workspace.database, workspace.stored(name), import_id).report
