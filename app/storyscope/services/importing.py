"""Getting articles into a story."""

from collections.abc import Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from storyscope.errors import EmptyStoryError, InvalidRequestError, StorageError, WorkerError
from storyscope.model.article import FileNotes, ImportReport
from storyscope.model.corpus import Corpus
from storyscope.model.language import Language
from storyscope.model.progress import Progress, silent
from storyscope.model.story import StoredStory
from storyscope.services.archives.restoring import lone_archive, restore_archive
from storyscope.services.first_pass import expect_text, start_workers
from storyscope.services.jobs.cancelling import ctrl_c_put_off, if_cancelled
from storyscope.services.languages import language_for_import, named_language
from storyscope.services.naming import check_name, name_from
from storyscope.services.story import open_story
from storyscope.services.workspace import Workspace, tagging_model
from storyscope.settings import Settings
from storyscope.sources.cleaning import storable
from storyscope.sources.harvest import Harvest
from storyscope.sources.options import ReadOptions
from storyscope.sources.reading import read_paths
from storyscope.storage.history import delete_if_only_import, undo_import
from storyscope.storage.imports import Heritage, add_import, save_report
from storyscope.storage.stories import find_or_create, find_story, list_articles
from storyscope.storage.uploads import Upload

SAMPLE_NAME = "Sample"
SAMPLE_FILE = Path(__file__).parent.parent / "sample" / "articles.jsonl"
NOTHING_FOUND = ImportReport(found=0, imported=0, already_present=0, skipped=[])

_FILES_IN_LABEL = 3
_NOTHING_KEPT = "Nothing was imported."


@dataclass(frozen=True)
class ImportOptions:
    # None: the story's language, or the articles' for a new story.
    language: str | None = None
    reading: ReadOptions = field(default_factory=ReadOptions)


def name_for(workspace: Workspace, paths: Sequence[Path], options: ImportOptions) -> str:
    """A story name from the first path. It is numbered if an unrelated story already has it."""
    stem = name = name_from(paths[0])
    taken, ids = 1, None
    while story := find_story(workspace.database, name):
        if not lone_archive(paths):
            ids = ids or [article.id for article in read_paths(paths, options.reading).articles]
            present = {listing.id for listing in list_articles(workspace.database, story)[1]}
            if 2 * len(present.intersection(ids)) >= len(present):
                break
        taken += 1
        name = f"{stem} {taken}"
    return name


def language_for(existing: StoredStory | None, code: str | None) -> Language:
    language = named_language(code or (existing.language if existing else None))
    if existing and existing.language != language.code:
        raise InvalidRequestError(
            f"The story {existing.name!r} is in {existing.language!r}, not {language.code!r}. "
            "Change the story's language first."
        )
    return language


def create_story(workspace: Workspace, name: str, language: str | None = None) -> StoredStory:
    """The story of that name, which starts without articles if it is new."""
    name = check_name(name)
    code = language_for(find_story(workspace.database, name), language).code
    with workspace.database.writing() as connection:
        return find_or_create(connection, name, code)


def _count_copies(corpus: Corpus, added: set[str]) -> int:
    """Of a group that is new altogether, one article is no copy."""
    is_added = np.array([key in added for key in corpus.reading.article_ids])
    return int(is_added.sum()) - len(np.setdiff1d(corpus.original[is_added], corpus.original[~is_added]))


def _analyse(
    workspace: Workspace, name: str, report: ImportReport, added: set[str], progress: Progress
) -> ImportReport:
    try:
        with suppress(EmptyStoryError):
            story = open_story(workspace, name, progress, wait=True)
            report = replace(report, copies=_count_copies(story.corpus, added))
    finally:
        # The articles are stored, and a disk that has filled up since must not suggest otherwise.
        with suppress(StorageError):
            save_report(workspace.database, report)
    return report


def _withdraw(workspace: Workspace, name: str, report: ImportReport, *, with_story: bool) -> None:
    story, import_id = workspace.stored(name), report.id
    assert import_id is not None
    if with_story and delete_if_only_import(workspace.database, story, import_id):
        workspace.discard_files_of_deleted()
    else:
        undo_import(workspace.database, story, import_id)


def import_harvest(
    workspace: Workspace,
    name: str,
    harvest: Harvest,
    label: str,
    language: str | None = None,
    progress: Progress = silent,
    *,
    heritage: Heritage | None = None,
) -> ImportReport:
    """Stores the articles as one import, which the story's list of imports shows as `label`. Creates the
    story if need be, and returns when it is explorable. Takes the articles out of the harvest."""
    name = check_name(name)
    if not (harvest.articles or harvest.skipped):
        create_story(workspace, name, language)
        return NOTHING_FOUND
    existing = find_story(workspace.database, name)
    language_for(existing, language)
    spoken, note = language_for_import(workspace, existing, harvest.articles, language)
    with if_cancelled(_NOTHING_KEPT):
        model = tagging_model(workspace.settings, spoken, progress)
        if not existing:
            start_workers(workspace, model)
        progress("Storing articles", None)
    files = [
        FileNotes(
            one.name,
            one.kind,
            one.articles,
            one.skipped,
            one.notes,
            one.question.option if one.question else None,
        )
        for one in harvest.files
    ]
    report = None
    # Under the lock, so that the open version goes on serving until the new one is ready.
    with workspace.writer_lock(existing) if existing else nullcontext():
        try:
            # Or it would be unknown whether there is an import to withdraw.
            with ctrl_c_put_off():
                report, added = add_import(
                    workspace.database, name, spoken.code, label, harvest.articles, harvest.skipped, heritage
                )
            # The analysis needs the room.
            harvest.articles.clear()
            if existing and added:
                start_workers(workspace, model)
            return _analyse(
                workspace, name, replace(report, files=files, language_note=note), added, progress
            )
        except KeyboardInterrupt as stop:
            if report:
                _withdraw(workspace, name, report, with_story=not existing)
                stop.add_note(_NOTHING_KEPT)
            raise
        except WorkerError as error:
            raise WorkerError(f"The articles are stored, but not yet analysed. {error}") from error


def _label(names: Sequence[str]) -> str:
    more = len(names) - _FILES_IN_LABEL
    return ", ".join(names[:_FILES_IN_LABEL]) + (f" and {more:,} more" if more > 0 else "")


def import_files(
    workspace: Workspace,
    name: str,
    paths: Sequence[Path],
    options: ImportOptions,
    progress: Progress = silent,
    label: str = "",
) -> ImportReport:
    """Stores the files' articles together, and returns when the story is explorable."""
    if archive := lone_archive(paths):
        return restore_archive(workspace, check_name(name), archive, options.language, progress)
    # What can be refused at once is refused before a large file is read.
    existing = find_story(workspace.database, check_name(name))
    language_for(existing, options.language)
    with if_cancelled(_NOTHING_KEPT):
        if not existing:
            expect_text(workspace, paths)
        harvest = read_paths(paths, options.reading, progress)
    label = label or _label([storable(path.resolve().name) for path in paths])
    return import_harvest(workspace, name, harvest, label, options.language, progress)


def import_upload(
    workspace: Workspace, name: str, upload: Upload, options: ImportOptions, progress: Progress = silent
) -> ImportReport:
    """An upload that fails is kept, to be tried with other options."""
    report = import_files(workspace, name, [upload.path], options, progress, _label(upload.names))
    workspace.uploads.discard(upload.id)
    return report


def import_sample(workspace: Workspace, progress: Progress = silent) -> ImportReport:
    return import_files(workspace, SAMPLE_NAME, [SAMPLE_FILE], ImportOptions(), progress)


def prepare_model(settings: Settings, language: str | None, progress: Progress) -> Path:
    spoken = named_language(language)
    if model := tagging_model(settings, spoken, progress):
        return model
    raise InvalidRequestError(
        f"No model is fetched for {spoken.name}. To use one, install {spoken.code}_core_news_sm if spaCy "
        f"has it, or unpack it into {settings.models}."
    )
