import os

import pytest

from storyscope.errors import StoryscopeError
from storyscope.services.jobs.pool import Pool


def test_shared_work_comes_back_in_order():
    shares = []
    assert Pool(None).share(abs, range(-40, 0), shares.append) == list(range(40, 0, -1))
    assert shares[-1] == 1


def test_a_dead_workers_task_is_run_again(tmp_path):
    def die_once(number):
        if number == 2 and not (tmp_path / "died").exists():
            (tmp_path / "died").touch()
            os._exit(1)
        return number * number

    assert Pool(None).map(die_once, range(5), lambda share: None) == [0, 1, 4, 9, 16]


def test_workers_that_keep_dying_are_reported():
    with pytest.raises(StoryscopeError, match="keep dying"):
        Pool(None).map(os._exit, [1], lambda share: None)
