"""What an import would make of some files. Nothing is stored."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from storyscope.errors import SourceError
from storyscope.model.article import Article, Skipped
from storyscope.model.progress import Progress, silent
from storyscope.services.archives.restoring import lone_archive, read_archived_articles
from storyscope.services.languages import detected_language
from storyscope.services.results import Day
from storyscope.services.workspace import Workspace
from storyscope.sources.harvest import ChoiceNeededError, FileReading, Question
from storyscope.sources.options import ReadOptions
from storyscope.sources.reading import read_paths
from storyscope.storage.imports import rehearse_import

_ROWS, _ROWS_OF_A_FILE, _SKIPPED = 250, 5, 20
_OPENING_CHARACTERS = 300


@dataclass(frozen=True)
class PreviewRow:
    date: Day
    title: str
    # Its opening only.
    text: str
    source: str
    url: str
    file: str
    record: str


@dataclass(frozen=True)
class Preview:
    """found = new + already_present + skipped"""

    # Why nothing can be imported with these options.
    problem: str | None = None
    # The first choice that is needed. Without a problem, it concerns a file that would be skipped.
    question: Question | None = None
    found: int = 0
    new: int = 0
    already_present: int = 0
    removed: int = 0
    skipped: int = 0
    first_day: Day | None = None
    last_day: Day | None = None
    # As detected. An archive has its own.
    language_name: str | None = None
    rows: list[PreviewRow] = field(default_factory=list)
    first_skipped: list[Skipped] = field(default_factory=list)
    files: list[FileReading] = field(default_factory=list)


def _first_rows(articles: Sequence[Article]) -> Iterator[PreviewRow]:
    seen: Counter[str] = Counter()
    for one in articles:
        seen[one.file] += 1
        if seen[one.file] <= _ROWS_OF_A_FILE:
            opening = one.text[:_OPENING_CHARACTERS] + ("…" if len(one.text) > _OPENING_CHARACTERS else "")
            yield PreviewRow(str(one.date), one.title, opening, one.source, one.url, one.file, one.record)


def preview_import(
    workspace: Workspace,
    name: str | None,
    paths: Sequence[Path],
    options: ReadOptions,
    progress: Progress = silent,
) -> Preview:
    """The files are read whole, since a late row can settle the order of day and month."""
    try:
        archive = lone_archive(paths)
        harvest = (
            read_archived_articles(workspace, name, archive)
            if archive
            else read_paths(paths, options, progress)
        )
    except SourceError as error:
        return Preview(str(error), error.question if isinstance(error, ChoiceNeededError) else None)
    report = rehearse_import(workspace.database, name, harvest.articles, harvest.skipped)
    days = [article.date for article in harvest.articles]
    return Preview(
        question=next((file.question for file in harvest.files if file.question), None),
        found=report.found,
        new=report.imported,
        already_present=report.already_present,
        removed=report.removed,
        skipped=len(harvest.skipped),
        first_day=str(min(days)),
        last_day=str(max(days)),
        language_name=None if archive else detected_language(harvest.articles),
        rows=list(islice(_first_rows(harvest.articles), _ROWS)),
        first_skipped=harvest.skipped[:_SKIPPED],
        files=harvest.files,
    )
