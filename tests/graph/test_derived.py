from concurrent.futures import ThreadPoolExecutor

from storyscope.storage.derived import DerivedFiles


def test_requests_that_save_the_same_value_at_once_all_succeed(tmp_path):
    files, value = DerivedFiles(tmp_path), {"numbers": list(range(2000))}
    with ThreadPoolExecutor(8) as threads:
        list(threads.map(lambda _: files.save("value", "key", value), range(200)))
    assert files.load("value", "key", dict) == value
