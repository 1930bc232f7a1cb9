"""Long work that runs in the background while a page follows it."""

import logging
import secrets
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from storyscope.errors import NotFoundError, StoryscopeError
from storyscope.model.article import ImportReport
from storyscope.model.progress import Progress
from storyscope.services.jobs.cancelling import Cancelled, outcome_of

_REMEMBERED = 100


@dataclass
class Job:
    id: str
    story: str
    state: Literal["running", "done", "failed", "cancelled"] = "running"
    stage: str = "Starting"
    share: float | None = None
    # Only an import has one. Other work leaves its result where the page can ask for it again.
    report: ImportReport | None = None
    # Why it failed, or what its cancellation has left.
    error: str | None = None
    is_cancelling: bool = False

    def advance(self, stage: str, share: float | None) -> None:
        if self.is_cancelling:
            raise Cancelled
        self.stage, self.share = stage, share

    def run(self, work: Callable[[Progress], object]) -> None:
        try:
            result = work(self.advance)
            self.report = result if isinstance(result, ImportReport) else None
        except Cancelled as stop:
            self.error, self.state = outcome_of(stop), "cancelled"
            return
        except StoryscopeError as error:
            self.error = str(error)
        except Exception:
            logging.getLogger(__name__).exception("A job on %r failed", self.story)
            self.error = "The work failed unexpectedly. The server's log has the details."
        self.state = "done" if self.error is None else "failed"


class JobBoard:
    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}

    def start(self, story: str, work: Callable[[Progress], object]) -> Job:
        for old in list(self._jobs.values())[:-_REMEMBERED]:
            if old.state != "running":
                self._jobs.pop(old.id, None)
        job = Job(secrets.token_hex(8), story)
        self._jobs[job.id] = job
        threading.Thread(target=job.run, args=(work,), daemon=True).start()
        return job

    def get(self, job_id: str) -> Job:
        if job_id not in self._jobs:
            raise NotFoundError("There is no such job. The server may have been restarted.")
        return self._jobs[job_id]

    def cancel(self, job_id: str) -> Job:
        job = self.get(job_id)
        job.is_cancelling = job.state == "running"
        return job
