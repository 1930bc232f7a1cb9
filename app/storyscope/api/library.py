"""Opening and building stories."""

import re
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from os import PathLike, fspath
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Unpack

from storyscope.api.keywords import ReadingKeywords
from storyscope.api.records import DataFrame, rows_of, write_records
from storyscope.api.story import Story
from storyscope.errors import SourceError
from storyscope.model.article import ImportReport
from storyscope.model.progress import Progress, silent
from storyscope.services import library, locating, loose_files
from storyscope.services.importing import ImportOptions, import_files
from storyscope.services.workspace import Workspace
from storyscope.settings import Settings
from storyscope.sources.harvest import ChoiceNeededError
from storyscope.sources.options import ReadOptions

__all__ = ["Story", "build_story", "list_stories", "open_story"]

PathName = str | PathLike[str]
Articles = PathName | Iterable[PathName] | Iterable[Mapping[str, Any]] | DataFrame

_READING_OPTION = re.compile(r"--([a-z]+)-(column|order)\b")


def _workspace(home: PathName | None) -> Workspace:
    return Workspace(Settings() if home is None else Settings(home=Path(home).absolute()))


def _warn_of_skipped(report: ImportReport | None) -> None:
    if report and report.skipped:
        first = report.skipped[0]
        warnings.warn(
            f"Skipped {len(report.skipped):,} of {report.found:,} records, such as {first.where}: "
            f"{first.reason.rstrip('.')}. `story.report.skipped` lists all.",
            stacklevel=3,
        )


@contextmanager
def _as_files(articles: Articles) -> Iterator[tuple[list[Path], bool]]:
    """The paths to read, and whether they are the caller's own."""
    items: list[Any]
    if isinstance(articles, DataFrame):
        items = rows_of(articles)
    else:
        items = [articles] if isinstance(articles, str | PathLike | Mapping) else list(articles)
    if not items:
        raise SourceError("There are no articles to build a story from.")
    if all(isinstance(item, str | PathLike) for item in items):
        yield [Path(item) for item in items], True
        return
    with TemporaryDirectory() as folder:
        write_records(items, path := Path(folder, "records.jsonl"))
        yield [path], False


def list_stories(*, home: PathName | None = None) -> list[library.StorySummary]:
    """The library's stories. `home` is the data folder, by default the command line's."""
    return library.list_stories(_workspace(home))


def open_story(story: PathName, *, home: PathName | None = None, progress: Progress = silent) -> Story:
    """A stored story by its name, or else a file or folder, which is not added to the library."""
    workspace, name, report = locating.locate(_workspace(home), fspath(story), progress)
    _warn_of_skipped(report)
    return Story(workspace, name, progress, report, (Path(story).absolute(),) if report else ())


def build_story(
    articles: Articles,
    name: str | None = None,
    *,
    language: str | None = None,
    home: PathName | None = None,
    progress: Progress = silent,
    **reading: Unpack[ReadingKeywords],
) -> Story:
    """A story from paths, dicts or a DataFrame. With a `name` the articles are added to that story of the
    library, where the explorer finds it. Without one, the library stays as it is."""
    workspace, options = _workspace(home), ImportOptions(language, ReadOptions(**reading))
    try:
        with _as_files(articles) as (paths, are_own):
            if name is None:
                workspace, stored, report = loose_files.analyse(workspace, paths, options, progress)
            else:
                stored, report = name, import_files(workspace, name, paths, options, progress)
    except ChoiceNeededError as error:
        raise SourceError(_READING_OPTION.sub(r"\1_\2", str(error))) from None
    _warn_of_skipped(report)
    inputs = tuple(path.absolute() for path in paths) if are_own else ()
    return Story(workspace, stored, progress, report, inputs)
