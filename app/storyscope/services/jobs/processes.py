"""Worker processes on this computer."""

import atexit
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from storyscope.errors import WorkerError
from storyscope.services.jobs.cancelling import ctrl_c_put_off

Item = TypeVar("Item")
Result = TypeVar("Result")

_IDLE_SECONDS = 300
_NICENESS = 5
# The workers already fill the cores.
_ONE_THREAD = dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "BLIS_NUM_THREADS"], "1")


def _block_ctrl_c() -> None:
    if sys.platform != "win32":
        from multiprocessing import resource_tracker

        # Starting it unblocks the signal, so that comes first.
        resource_tracker.ensure_running()
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])


# A terminal sends Ctrl+C to the workers too. Started from this thread, they are deaf to it from birth.
_STARTER = ThreadPoolExecutor(1, initializer=_block_ctrl_c)
# By size. All threads share one, so the model is loaded once a core; loky's reusable executor is per thread.
_executors: dict[int, Executor] = {}
# An executor that lives until modules are torn down prints an error.
atexit.register(_executors.clear)


def _prepare_worker(parent: int) -> None:
    def end_with_parent() -> None:
        while os.getppid() == parent:
            time.sleep(1)
        os._exit(0)

    if sys.platform == "win32":
        signal.signal(signal.SIGINT, signal.SIG_IGN)
    else:
        # The server and the browser come first, since someone is watching them.
        os.nice(_NICENESS)
        threading.Thread(target=end_with_parent, daemon=True).start()


def submit(size: int, task: Callable[[Item], Result], item: Item) -> Future[Result]:
    """Replaces the executor if a worker of it has died."""
    # loky lets idle workers go, and does not rerun the caller's script in them.
    from loky import ProcessPoolExecutor

    def hand_over() -> Future[Result]:
        with suppress(KeyError, BrokenExecutor):
            return _executors[size].submit(task, item)
        _executors[size] = ProcessPoolExecutor(
            size, timeout=_IDLE_SECONDS, env=_ONE_THREAD, initializer=_prepare_worker, initargs=[os.getpid()]
        )
        return _executors[size].submit(task, item)

    try:
        # Interrupted while its thread starts, an executor never ends it, and the program hangs at its exit.
        with ctrl_c_put_off():
            return _STARTER.submit(hand_over).result()
    except OSError as error:
        raise WorkerError(f"The worker processes cannot be started: {error.strerror}.") from error
