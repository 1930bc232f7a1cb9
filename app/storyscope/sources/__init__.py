"""Files in, articles out: files -> content -> a format's records -> the mapper's articles."""

from storyscope.sources.files import find_files
from storyscope.sources.harvest import ChoiceNeededError, FileReading, Harvest, Question
from storyscope.sources.options import Known, ReadOptions
from storyscope.sources.reading import read_bytes, read_paths

__all__ = [
    "ChoiceNeededError",
    "FileReading",
    "Harvest",
    "Known",
    "Question",
    "ReadOptions",
    "find_files",
    "read_bytes",
    "read_paths",
]
