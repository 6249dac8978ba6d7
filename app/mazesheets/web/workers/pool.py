"""All the workers: those that take any job, and an express one that takes only small jobs."""

import pickle
from collections.abc import Callable
from concurrent.futures import wait
from typing import TypeVar

from mazesheets.core.progress import Progress
from mazesheets.web.settings import Settings
from mazesheets.web.workers import failure
from mazesheets.web.workers.job import WAITING, Job
from mazesheets.web.workers.keeper import Keeper
from mazesheets.web.workers.line import Line
from mazesheets.web.workers.worker import GLANCE_SECONDS

T = TypeVar("T")


class Pool:
    def __init__(self, settings: Settings) -> None:
        self._line = Line(settings.workers)
        self._general = [Keeper(self._line, settings) for _ in range(settings.workers)]
        self._keepers = [*self._general, Keeper(self._line, settings, is_express=True)]

    def start(self) -> None:
        for keeper in self._keepers:
            keeper.start()
        for keeper in self._keepers:
            keeper.has_tried.wait()

    def stop(self) -> None:
        self._line.close()
        for keeper in self._keepers:
            keeper.join()

    @property
    def is_healthy(self) -> bool:
        """Whether any job can be done, if perhaps only once a worker has been replaced."""
        return any(keeper.is_alive() and not keeper.is_failing for keeper in self._general)

    @property
    def makes_pdfs(self) -> bool:
        return any(keeper.makes_pdfs for keeper in self._keepers)

    def run(
        self,
        call: Callable[[], T],
        seconds: float,
        is_for_pupil: bool,
        ticket: str,
        has_left: Callable[[], bool],
    ) -> T:
        """Blocks until a worker has made `call`, and returns or raises as that did."""
        job = self._line.join(Job(pickle.dumps(call), seconds, is_for_pupil), ticket)
        try:
            while not wait([job.outcome], GLANCE_SECONDS).done:
                if has_left():
                    raise failure.abandoned()
                if job.progress is WAITING and not self.is_healthy:
                    raise failure.lost()
        finally:
            self._line.leave(job, ticket)
        result: T
        result, error = pickle.loads(job.outcome.result())
        if error:
            raise error
        return result

    def progress_of(self, ticket: str) -> Progress | None:
        job = self._line.job_of(ticket)
        return job.progress if job else None
