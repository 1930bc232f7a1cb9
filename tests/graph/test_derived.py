import os
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from storyscope.model.postings import Postings
from storyscope.storage import derived
from storyscope.storage.derived import DerivedFiles


def test_requests_that_save_the_same_value_at_once_all_succeed(tmp_path):
    files, value = DerivedFiles(tmp_path), {"numbers": list(range(2000))}
    with ThreadPoolExecutor(8) as threads:
        list(threads.map(lambda _: files.save("value", "key", value), range(200)))
    assert files.load("value", "key", dict) == value


def test_a_large_file_is_checked_again_once_it_has_been_written_to(tmp_path, monkeypatch):
    monkeypatch.setattr(derived, "_LARGE_BYTES", 1000)
    files, value = DerivedFiles(tmp_path), Postings.of(np.arange(500) % 7, 7)
    assert files.save("value", "key", value).positions.tolist() == value.positions.tolist()
    assert len(list(tmp_path.glob("*.checked"))) == 1
    assert files.load("value", "key", Postings).positions.tolist() == value.positions.tolist()

    (path,) = tmp_path.glob("*.arrays")
    os.utime(path, (0, 0))
    assert files.load("value", "key", Postings) is not None
    with path.open("r+b") as file:
        file.seek(-100, os.SEEK_END)
        file.write(b"\xff")
    assert files.load("value", "key", Postings) is None
