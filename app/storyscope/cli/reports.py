"""The reports of imports, and their previews."""

from collections.abc import Callable, Sequence
from dataclasses import asdict

from storyscope.cli import terminal
from storyscope.model.article import FileNotes, ImportReport
from storyscope.model.progress import Progress
from storyscope.services.preview import Preview
from storyscope.services.workspace import Workspace
from storyscope.settings import Settings
from storyscope.sources.harvest import FileReading, Question
from storyscope.wording import counted

_LINES_SHOWN = 20
_DATE_ORDERS = {"dmy": "day before month", "mdy": "month before day"}


def _show_some(lines: Sequence[str], *, message: bool) -> None:
    for line in lines[:_LINES_SHOWN]:
        terminal.show(line, message=message)
    if len(lines) > _LINES_SHOWN:
        terminal.show(
            f"And {len(lines) - _LINES_SHOWN:,} more. `import --format json` lists all.", message=message
        )


def _notes(files: Sequence[FileNotes | FileReading]) -> list[str]:
    return [f"Note on {file.name}: {note}" for file in files for note in file.notes]


def show_caveats(report: ImportReport) -> None:
    _show_some([f"Skipped {row.where}: {row.reason}" for row in report.skipped], message=True)
    remarks = [f"Note on {remark.where}: {remark.text}" for remark in report.remarks]
    _show_some(_notes(report.files) + remarks, message=True)
    if report.language_note:
        terminal.show(report.language_note, message=True)


def show_report(report: ImportReport, story: str, *, message: bool = False) -> None:
    show_caveats(report)
    sentences = [
        f"{story}: found {report.found:,}, imported {report.imported:,}, "
        f"already present {report.already_present:,}, skipped {len(report.skipped):,}."
    ]
    if report.copies:
        sentences.append(f"Grouped as copies of other articles: {report.copies:,}.")
    if report.removed:
        sentences.append(
            f"Removed earlier, and still left out: {report.removed:,} (see `storyscope removed`)."
        )
    terminal.show(" ".join(sentences), message=message)


def print_report(report: ImportReport, story: str, output: str) -> None:
    if output == "json":
        terminal.show_json(asdict(report))
    else:
        show_report(report, story)


def run_import(story: str, output: str, work: Callable[[Workspace, Progress], ImportReport]) -> None:
    with terminal.progress() as progress:
        report = work(Workspace(Settings()), progress)
    print_report(report, story, output)


def _describe_file(file: FileReading) -> str:
    if file.problem:
        return f"{file.name}: would be skipped: {file.problem}"
    choices = [f"{part} from {column!r}" for part, column in file.chosen.items()]
    order = [_DATE_ORDERS[file.date_order]] if file.date_order else []
    return f"{file.name}: " + ", ".join([file.kind, counted(file.articles, "article"), *choices, *order])


def _show_question(question: Question) -> None:
    terminal.show(f"{question.file} needs --{question.option.replace('_', '-')}. It begins:")
    for row in (question.columns, *question.rows):
        terminal.show("  " + " | ".join(" ".join(cell.split()) for cell in row))


def show_preview(preview: Preview) -> None:
    if preview.question:
        _show_question(preview.question)
    if preview.problem:
        return
    _show_some([_describe_file(file) for file in preview.files], message=False)
    _show_some(_notes(preview.files), message=False)
    for row in preview.rows:
        terminal.show("\n" + "  ".join(filter(None, [row.date, row.source, " ".join(row.title.split())])))
        if row.text:
            terminal.show("  " + " ".join(row.text.split()))
    terminal.show("")
    for skipped in preview.first_skipped:
        terminal.show(f"Would skip {skipped.where}: {skipped.reason}")
    removed = f" ({preview.removed:,} of them removed)" if preview.removed else ""
    terminal.show(
        f"Found {preview.found:,}, from {preview.first_day} to {preview.last_day}: new {preview.new:,}, "
        f"already present {preview.already_present:,}{removed}, skipped {preview.skipped:,}. "
        "Nothing was stored."
    )
