"""A thread that feeds one worker from the line, and replaces it whenever it ends."""

import logging
from threading import Event, Thread
from time import sleep

from mazesheets.web.settings import Settings
from mazesheets.web.workers.failure import JobFailed
from mazesheets.web.workers.job import LIGHT_SECONDS, Rank
from mazesheets.web.workers.line import Line
from mazesheets.web.workers.worker import GLANCE_SECONDS, NeverBegun, Worker

_log = logging.getLogger("uvicorn.error")


class Keeper(Thread):
    def __init__(self, line: Line, settings: Settings, is_express: bool = False) -> None:
        super().__init__(daemon=True)
        self._line, self._settings, self._is_express = line, settings, is_express
        self.has_tried = Event()
        self.makes_pdfs = False
        self._failed_starts = 0  # in a row

    @property
    def is_failing(self) -> bool:
        """One failed start may be bad luck, and the next comes at once."""
        return self._failed_starts > 1

    def run(self) -> None:
        while not self._line.is_closed:
            try:
                # With every core busy, the server itself comes first, and then small jobs.
                with Worker(niceness=5 if self._is_express else 15) as worker:
                    self.makes_pdfs = worker.wait_until_warm()
                    self._failed_starts = 0
                    self.has_tried.set()
                    self._feed(worker)
            except (EOFError, OSError) as error:
                _log.error("A worker could not start: %r", error)
                self._failed_starts += 1
                if self.is_failing:
                    self.has_tried.set()
                    sleep(1)

    def _feed(self, worker: Worker) -> None:
        jobs_left = self._settings.jobs_per_worker
        while jobs_left and worker.is_alive and not self._line.is_closed:
            if job := self._line.take(self._is_express, GLANCE_SECONDS):
                try:
                    self._line.finish(job, worker.do(job, self._settings.job_seconds))
                except NeverBegun:
                    return self._line.put_back(job)
                except JobFailed as failure:
                    return self._line.finish(job, failure)
                # Previews and play would use a worker up, and pupils would wait for the next.
                jobs_left -= job.seconds > LIGHT_SECONDS and job.rank is not Rank.PUPIL
        return None
