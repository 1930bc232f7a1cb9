import pytest

from storyscope.sources.options import ReadOptions
from storyscope.sources.reading import read_paths


@pytest.fixture
def read(tmp_path):
    """Save text or bytes as a file, and read it."""

    def save_and_read(content, name="news.csv", **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_paths([path], ReadOptions(**options))

    return save_and_read
