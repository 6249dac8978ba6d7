"""One worker process, as the server sees it."""

import multiprocessing
from time import monotonic
from typing import Self

from mazesheets.web.workers import failure
from mazesheets.web.workers.child import serve
from mazesheets.web.workers.job import WORKING, Job

GLANCE_SECONDS = 0.25
# Stopping a job kills its worker, and warming another takes longer than most jobs.
GRACE_SECONDS = 1.5


class NeverBegun(Exception):
    """The worker died before it read its job, so another can have it."""


class Worker:
    """The process lives for as long as the `with` block."""

    def __init__(self, niceness: int) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=serve, args=(far_end, niceness), daemon=True)
        with far_end:  # held open here, it would hide the worker's death
            self._process.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()

    def wait_until_warm(self) -> bool:
        """Whether it can make PDFs."""
        return bool(self._pipe.recv())

    @property
    def is_alive(self) -> bool:
        return self._process.is_alive()

    def do(self, job: Job, most_seconds: float) -> bytes:
        """The job's outcome. After any exception the worker is of no more use."""
        job.progress = WORKING
        try:
            self._pipe.send_bytes(job.call)
            return self._outcome(job, monotonic() + most_seconds)
        except ConnectionError:
            raise NeverBegun from None
        except (EOFError, OSError):
            raise failure.lost() from None

    def _outcome(self, job: Job, deadline: float) -> bytes:
        last_wanted = monotonic()
        while (now := monotonic()) < deadline:
            if job.tickets:
                last_wanted = now
            elif now - last_wanted > GRACE_SECONDS:
                raise failure.lost()  # heard only by a client that asks at this very moment
            if self._pipe.poll(min(GLANCE_SECONDS, deadline - now)):
                if isinstance(message := self._pipe.recv(), bytes):
                    return message
                job.progress = message
        raise failure.too_long()
