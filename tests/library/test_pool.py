import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil

from storyscope.services.jobs.pool import Pool


def ignore(share):
    pass


def test_all_threads_share_the_same_workers():
    def workers(_):
        return set(Pool(1).map(lambda _: os.getpid(), [1, 2], ignore))

    with ThreadPoolExecutor(3) as threads:
        assert len(workers(0).union(*threads.map(workers, range(3)))) == 1


def test_the_task_of_a_worker_that_dies_is_run_again(tmp_path):
    def die_once(number):
        if number == 2 and not (tmp_path / "died").exists():
            (tmp_path / "died").touch()
            os._exit(1)
        return number * 10

    assert Pool(1).map(die_once, [1, 2, 3], ignore) == [10, 20, 30]
    assert (tmp_path / "died").exists()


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
