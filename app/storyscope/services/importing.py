"""Getting articles into a story."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from storyscope.errors import InvalidRequestError
from storyscope.model.article import ImportReport
from storyscope.model.progress import Progress, silent
from storyscope.services.first_pass import start_workers
from storyscope.services.story import open_story
from storyscope.services.workspace import Workspace, model_folder
from storyscope.settings import Settings
from storyscope.sources import ReadOptions, read_paths
from storyscope.storage.stories import add_articles, find_story, get_articles, list_articles
from storyscope.text.language import load_language

SAMPLE_NAME = "Sample"
SAMPLE_FILE = Path(__file__).parent.parent / "sample" / "articles.jsonl"
DEFAULT_LANGUAGE = "en"

_MAX_NAME_LENGTH = 100
_GENERIC_FILE_NAMES = {"articles", "data", "export", "corpus", "news"}


@dataclass(frozen=True)
class ImportOptions:
    # None: the story's language, or English for a new story.
    language: str | None = None
    reading: ReadOptions = field(default_factory=ReadOptions)


def check_name(name: str) -> str:
    name = " ".join(name.split())
    if (
        not name.strip(".")
        or len(name) > _MAX_NAME_LENGTH
        or set(name) & set("/\\")
        or not name.isprintable()
    ):
        raise InvalidRequestError(
            f"A story name needs 1 to {_MAX_NAME_LENGTH} printable characters and no slash, unlike {name!r}."
        )
    return name


def name_for(workspace: Workspace, paths: Sequence[Path], options: ImportOptions) -> str:
    """A story name from the first path. It is numbered if an unrelated story already has it."""
    path = paths[0].resolve()
    stem = path.name if path.is_dir() else Path(path.name.removesuffix(".gz")).stem
    if stem.lower() in _GENERIC_FILE_NAMES and path.parent.name:
        stem = path.parent.name
    stem = "".join(letter if letter.isprintable() and letter != "\\" else " " for letter in stem)
    stem = name = " ".join(stem[: _MAX_NAME_LENGTH - 5].strip(". ").split()) or "Story"
    taken, ids = 1, None
    while story := find_story(workspace.database, name):
        ids = ids or [article.id for article in read_paths(paths, options.reading).articles]
        if 2 * len(get_articles(workspace.database, story, ids)) >= len(
            list_articles(workspace.database, story)[1]
        ):
            break
        taken += 1
        name = f"{stem} {taken}"
    return name


def import_files(
    workspace: Workspace,
    name: str,
    paths: Sequence[Path],
    options: ImportOptions,
    progress: Progress = silent,
) -> ImportReport:
    """Stores the files' articles together, and returns when the story is explorable."""
    name = check_name(name)
    existing = find_story(workspace.database, name)
    language = load_language(options.language or (existing.language if existing else DEFAULT_LANGUAGE))
    if existing and existing.language != language.code:
        raise InvalidRequestError(f"The story {name!r} is in {existing.language!r}, not {language.code!r}.")
    harvest = read_paths(paths, options.reading, progress)
    model = model_folder(workspace.settings, language, progress)
    if not existing:
        start_workers(workspace, model)
    progress("Storing articles", None)
    imported = add_articles(workspace.database, name, language.code, harvest.articles)
    if existing and imported:
        start_workers(workspace, model)
    open_story(workspace, name, progress, wait=True)
    return ImportReport(
        found=len(harvest.articles) + len(harvest.skipped),
        imported=imported,
        already_present=len(harvest.articles) - imported,
        skipped=harvest.skipped,
    )


def import_sample(workspace: Workspace, progress: Progress = silent) -> ImportReport:
    return import_files(workspace, SAMPLE_NAME, [SAMPLE_FILE], ImportOptions(), progress)


def prepare_model(settings: Settings, language: str | None, progress: Progress) -> Path:
    return model_folder(settings, load_language(language or DEFAULT_LANGUAGE), progress)
