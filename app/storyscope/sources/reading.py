"""Paths or bytes to articles, with every record and file accounted for."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from storyscope.errors import SourceError
from storyscope.model.article import Skipped
from storyscope.model.progress import Progress, silent
from storyscope.sources import limits
from storyscope.sources.archives import GZIP_SIGNATURE, ZIP_SIGNATURES, Allowance, Zip, gunzip
from storyscope.sources.cleaning import storable
from storyscope.sources.content import Content
from storyscope.sources.files import find_files, load_bytes
from storyscope.sources.formats import is_office, parse
from storyscope.sources.harvest import ChoiceNeededError, FileReading, Harvest
from storyscope.sources.mapper import map_records
from storyscope.sources.options import Known, ReadOptions

_STAGE = "Reading files"
_SHOWN_FAILURES = 3
_NO_OPTIONS = ReadOptions()
_NOTHING = Known()


def read_paths(
    paths: Sequence[Path], options: ReadOptions = _NO_OPTIONS, progress: Progress = silent
) -> Harvest:
    """Read files and folders. A useless file is an error if named, and a skip if in a folder or zip."""
    files = find_files(paths)
    total = Harvest()
    for done, file in enumerate(files):
        progress(_STAGE, done / len(files) if len(files) > 1 else None)
        try:
            harvest = _Reader(options, folder=file.folder, among_others=len(files) > 1).read(
                load_bytes(file.path), file.name
            )
            total.add(_with_articles(harvest, "no usable article."))
        except SourceError as error:
            if not file.in_folder:
                error.args = (f"{file.name}: {error}",)
                raise
            total.add(_failure(file.name, error))
    _with_articles(total, "No usable article in any file.")
    progress(_STAGE, 1.0)
    return total


def read_bytes(
    data: bytes, name: str, options: ReadOptions = _NO_OPTIONS, known: Known = _NOTHING
) -> Harvest:
    """Read a file or a download of any kind. `name` is its file name or its address.

    Raises SourceError if the bytes cannot be understood. An empty feed or search result is no error.
    """
    limits.check_size(len(data))
    return _Reader(options, known).read(data, storable(name))


@dataclass(frozen=True)
class _Reader:
    """Reads one file, with all that is packed in it."""

    options: ReadOptions
    known: Known = _NOTHING
    folder: str = ""
    among_others: bool = False
    allowance: Allowance = field(default_factory=Allowance)

    def read(self, data: bytes, name: str, depth: int = 0) -> Harvest:
        if data.startswith(GZIP_SIGNATURE):
            return self.read(gunzip(data, self.allowance), name, _deeper(depth))
        archive = Zip(data, self.allowance) if data.startswith(ZIP_SIGNATURES) else None
        if archive and not is_office(archive):
            return replace(self, among_others=True)._read_members(archive, name, _deeper(depth))
        return self._read_file(Content(data, self.folder + name), archive, name)

    def _read_file(self, content: Content, archive: Zip | None, name: str) -> Harvest:
        try:
            return map_records(parse(content, archive, self.options, self.known), name, self.options)
        except ChoiceNeededError as error:
            # A column that is named for one file need not be in the others.
            option = error.question.option
            column = getattr(self.options, option)
            if not (self.among_others and column):
                raise
        others = replace(self, options=replace(self.options, **{option: None}))
        harvest = others._read_file(content, archive, name)
        harvest.files[0].notes.append(f'has no column "{column}", so the usual names were used')
        return harvest

    def _read_members(self, archive: Zip, name: str, depth: int) -> Harvest:
        members = archive.visible_members()
        if not members:
            raise SourceError("the zip file has no files.")
        total = Harvest()
        for member in members:
            member_name = f"{name}/{storable(member.filename)}"
            try:
                harvest = self.read(archive.read(member), member_name, depth)
                total.add(_with_articles(harvest, "no usable article."))
            except SourceError as error:
                total.add(_failure(member_name, error))
        return total


def _deeper(depth: int) -> int:
    if depth >= limits.MAX_NESTING:
        raise SourceError(f"archives are nested more than {limits.MAX_NESTING} deep. Unpack them first.")
    return depth + 1


def _failure(name: str, error: SourceError) -> Harvest:
    question = error.question if isinstance(error, ChoiceNeededError) else None
    reading = FileReading(name, skipped=1, problem=str(error), question=question)
    return Harvest(skipped=[Skipped(name, str(error))], files=[reading])


def _with_articles(harvest: Harvest, complaint: str) -> Harvest:
    if harvest.articles:
        return harvest
    causes = [f"{skip.where}: {skip.reason.rstrip('.')}." for skip in harvest.skipped[:_SHOWN_FAILURES]]
    if len(harvest.skipped) > _SHOWN_FAILURES:
        causes.append(f"And {len(harvest.skipped) - _SHOWN_FAILURES:,} more.")
    message = " ".join([complaint, *(causes or ["It lists none."])])
    question = next((file.question for file in harvest.files if file.question), None)
    raise ChoiceNeededError(message, question) if question else SourceError(message)
