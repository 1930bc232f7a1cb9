"""Worker processes on a Dask cluster."""

import logging
import threading
import warnings
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from storyscope.errors import WorkerError
from storyscope.services.jobs.parcels import build, pack, require_build, run_parcel

try:
    import distributed
except ImportError as missing:
    raise WorkerError(
        "STORYSCOPE_SCHEDULER is set, but Dask is not installed. Install the extra `storyscope[cluster]`."
    ) from missing

# Long enough for a worker that has died to be started again.
PATIENCE_SECONDS = 15
_OR_ALONE = "or unset STORYSCOPE_SCHEDULER to work on this computer"

_LOCK = threading.Lock()
_clients: dict[str, Any] = {}

# Each failure is told once, as an error. Dask's executor also logs a result that came after its cancellation.
for _name in ("distributed", "tornado.application"):
    logging.getLogger(_name).setLevel(logging.CRITICAL)
warnings.filterwarnings("ignore", "Sending large graph")


def _silent(address: str) -> WorkerError:
    return WorkerError(f"The scheduler at {address} does not answer. Start it, {_OR_ALONE}.")


def _require_workers(client: Any, address: str) -> None:
    try:
        client.wait_for_workers(1, PATIENCE_SECONDS)
    except TimeoutError as error:
        raise WorkerError(f"The cluster at {address} has no workers. Start one, {_OR_ALONE}.") from error
    except OSError as error:
        raise _silent(address) from error


def _connect(address: str) -> Any:
    # Checked here, because a client that fails on this hangs at the program's end.
    if address.startswith("tls:") and not distributed.Security().get_connection_args("client")["ssl_context"]:
        raise WorkerError(f"{address} needs certificates in Dask's setting `distributed.comm.tls`.")
    try:
        client = distributed.Client(address, timeout=PATIENCE_SECONDS, set_as_default=False)
    except OSError as error:
        raise _silent(address) from error
    try:
        _require_workers(client, address)
        # The scheduler unpacks the call of each task, so it needs Storyscope too.
        client.run_on_scheduler(build)
        client.run(require_build, build())
    except Exception as error:
        client.close()
        if isinstance(error, WorkerError):
            raise
        raise WorkerError(f"The cluster at {address} cannot run {build()}: {error}") from error
    return client


def _client(address: str) -> Any:
    """Connects again if the scheduler was lost."""
    with _LOCK:
        if address not in _clients or _clients[address].status != "running":
            _clients[address] = _connect(address)
        return _clients[address]


def submit(address: str, task: Callable[[Any], object], item: object) -> Future[Any]:
    executor = _client(address).get_executor(pure=False)
    future: Future[Any] = executor.submit(run_parcel, build(), pack(task, item))
    return future


def check_on(address: str, future: Future[Any]) -> None:
    """Dask itself gives a dead worker's tasks to others, and would wait for ever if there are none."""
    if not future.done():
        _require_workers(_client(address), address)
    elif not future.cancelled() and isinstance(future.exception(), distributed.KilledWorker):
        raise WorkerError("The cluster's workers keep dying, perhaps for lack of memory.")
