"""Paths to articles, with every record and file accounted for."""

from collections.abc import Sequence
from pathlib import Path

from storyscope.errors import SourceError
from storyscope.model.article import Skipped
from storyscope.model.progress import Progress, silent
from storyscope.sources.content import load_content
from storyscope.sources.files import InputFile, find_files
from storyscope.sources.formats import read_records
from storyscope.sources.mapper import map_records
from storyscope.sources.options import ReadOptions
from storyscope.sources.records import Harvest

_STAGE = "Reading files"
_SHOWN_FAILURES = 3
_NO_OPTIONS = ReadOptions()


def read_paths(
    paths: Sequence[Path], options: ReadOptions = _NO_OPTIONS, progress: Progress = silent
) -> Harvest:
    """Read files and folders. A useless file is an error if named, and a skip if found in a folder."""
    files = find_files(paths)
    total = Harvest()
    for done, file in enumerate(files):
        progress(_STAGE, done / len(files) if len(files) > 1 else None)
        try:
            harvest = _read_file(file, options)
        except SourceError as error:
            if not file.in_folder:
                raise SourceError(f"{file.name}: {error}") from error
            total.skipped.append(Skipped(file.name, str(error)))
        else:
            total.articles += harvest.articles
            total.skipped += harvest.skipped
    if not total.articles:
        raise SourceError(f"No usable article in any file. {_first_of(total.skipped)}".strip())
    progress(_STAGE, 1.0)
    return total


def _read_file(file: InputFile, options: ReadOptions) -> Harvest:
    harvest = map_records(read_records(load_content(file.path), options), file.name, options)
    if not harvest.articles:
        raise SourceError(f"no usable article. {_first_of(harvest.skipped)}")
    return harvest


def _first_of(skipped: list[Skipped]) -> str:
    causes = [f"{skip.where}: {skip.reason.rstrip('.')}." for skip in skipped[:_SHOWN_FAILURES]]
    if len(skipped) > _SHOWN_FAILURES:
        causes.append(f"And {len(skipped) - _SHOWN_FAILURES:,} more.")
    return " ".join(causes)
