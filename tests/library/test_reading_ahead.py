from queue import Queue

from storyscope.services.reading_ahead import read_files_ahead
from storyscope.storage import derived


def test_a_storys_files_are_fetched_in_the_order_that_a_drag_needs_them(sample, monkeypatch):
    fetched, fetch = Queue(), derived.cache_file
    monkeypatch.setattr(derived, "cache_file", lambda path: (fetch(path), fetched.put(path.name)))
    read_files_ahead.cache_clear()
    read_files_ahead(sample)
    assert [fetched.get(timeout=30).partition(".")[0] for _ in range(3)] == ["pairs", "terms", "corpus"]
