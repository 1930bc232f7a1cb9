"""Files in, articles out: files -> content -> a format's records -> the mapper's articles."""

from storyscope.sources.files import list_files
from storyscope.sources.options import ReadOptions
from storyscope.sources.reading import read_paths
from storyscope.sources.records import Harvest

__all__ = ["Harvest", "ReadOptions", "list_files", "read_paths"]
