"""Which jobs are let in, and whose turn it is."""

from operator import attrgetter
from threading import Condition

from mazesheets.web.workers.failure import JobFailed, busy
from mazesheets.web.workers.job import WAITING, Job, Rank

LONGEST_WAIT_SECONDS = 60
MOST_JOBS = 500


class Line:
    def __init__(self, workers: int) -> None:
        self._workers = workers
        self._accepted: dict[bytes, Job] = {}  # waiting or running, by call
        self._waiting: list[Job] = []
        self._lock = Condition()
        self.is_closed = False

    def join(self, job: Job, ticket: str) -> Job:
        """The job to wait for: this one, or its like if that was asked for first."""
        with self._lock:
            if job.call not in self._accepted:
                if not self._has_room_for(job):
                    raise busy()
                self._accepted[job.call] = job
                self._wait(job)
            job = self._accepted[job.call]
            job.tickets.append(ticket)
            return job

    def leave(self, job: Job, ticket: str) -> None:
        with self._lock:
            job.tickets.remove(ticket)
            if not job.tickets and job in self._waiting:
                self._waiting.remove(job)
                del self._accepted[job.call]

    def take(self, is_express: bool, timeout: float) -> Job | None:
        """The express worker takes pupils' jobs, then the smallest; others, the first due."""
        turn = attrgetter("rank", "cost") if is_express else attrgetter("due")

        def choices() -> list[Job]:
            return [job for job in self._waiting if job.rank < Rank.LARGE or not is_express]

        with self._lock:
            self._lock.wait_for(lambda: self.is_closed or choices(), timeout)
            if job := min(choices(), key=turn, default=None):
                self._waiting.remove(job)
            return job

    def put_back(self, job: Job) -> None:
        with self._lock:
            job.progress = WAITING
            self._wait(job)

    def finish(self, job: Job, outcome: bytes | JobFailed) -> None:
        with self._lock:
            del self._accepted[job.call]
        if isinstance(outcome, bytes):
            job.outcome.set_result(outcome)
        else:
            job.outcome.set_exception(outcome)

    def job_of(self, ticket: str) -> Job | None:
        with self._lock:
            return next((job for job in self._accepted.values() if ticket in job.tickets), None)

    def close(self) -> None:
        with self._lock:
            self.is_closed = True
            self._lock.notify_all()

    def _wait(self, job: Job) -> None:
        self._waiting.append(job)
        self._lock.notify_all()

    def _has_room_for(self, job: Job) -> bool:
        accepted = self._accepted.values()
        wait = sum(each.cost for each in accepted if each.rank <= job.rank)
        wait /= self._workers if job.rank is Rank.LARGE else 1
        return wait <= LONGEST_WAIT_SECONDS and len(accepted) < MOST_JOBS
