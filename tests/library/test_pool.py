import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from storyscope.errors import StoryscopeError
from storyscope.services.jobs.pool import Pool


def ignore(share):
    pass


def test_all_threads_share_the_same_workers():
    def workers(_):
        return set(Pool(1).map(lambda _: os.getpid(), [1, 2], ignore))

    with ThreadPoolExecutor(3) as threads:
        assert len(workers(0).union(*threads.map(workers, range(3)))) == 1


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


def test_workers_end_with_a_program_that_is_killed():
    script = (
        "import os; from storyscope.services.jobs.pool import Pool;"
        "print(Pool(1).submit(lambda _: os.getpid(), 0).result(), flush=True); input()"
    )
    with subprocess.Popen(
        [sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as program:
        worker = psutil.Process(int(program.stdout.readline()))
        program.kill()
    for _ in range(300):
        try:
            if worker.status() == psutil.STATUS_ZOMBIE:
                return
        except psutil.NoSuchProcess:
            return
        time.sleep(0.1)
    raise AssertionError("the worker outlived its program")
