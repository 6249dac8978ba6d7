"""Worker processes for all that would stall the event loop."""

import asyncio
import multiprocessing
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from fastapi import Request
from pebble import ProcessExpired, ProcessPool

from mazesheets.web.settings import Settings
from mazesheets.web.warming import warm_up
from mazesheets.words import N_

T = TypeVar("T")

LIGHT_WORK = 2_500  # cells that take a few ms, less than the trip to a busy worker
GRACE_SECONDS = 1.5


class JobFailed(Exception):
    """The request was good, but the server could not do it now."""

    def __init__(self, message: str, status: int, retry_seconds: int | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.status = status
        self.headers = {"Retry-After": str(retry_seconds)} if retry_seconds else {}


class Workers:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._pool = ProcessPool(
            settings.workers,
            max_tasks=settings.jobs_per_worker,
            initializer=warm_up,
            context=multiprocessing.get_context("spawn"),
        )
        # Jobs wait here, not in pebble, whose queue has no bound.
        self._free = asyncio.Semaphore(settings.workers)
        self._accepted = 0

    async def start(self) -> None:
        await asyncio.gather(*(self.run(int) for _ in range(self._settings.workers)))

    def stop(self) -> None:
        self._pool.stop()  # type: ignore[no-untyped-call]
        self._pool.join()

    async def run(self, job: Callable[..., T], *arguments: Any) -> T:
        if self._accepted >= self._settings.workers + self._settings.queue:
            raise JobFailed(N_("The server is busy. Try again in a moment."), 503, retry_seconds=2)
        self._accepted += 1
        try:
            async with self._free:
                future = self._pool.schedule(job, arguments, timeout=self._settings.job_seconds)
                return await _result(asyncio.wrap_future(future))
        except TimeoutError:
            raise JobFailed(N_("This took too long. Ask for less at a time."), 504) from None
        except ProcessExpired:
            message = N_("The worker making this stopped unexpectedly. Try again.")
            raise JobFailed(message, 503, retry_seconds=1) from None
        finally:
            self._accepted -= 1


async def _result(job: "asyncio.Future[T]") -> T:
    try:
        return await asyncio.shield(job)
    except asyncio.CancelledError:
        # Stopping a job kills its worker, and warming another takes longer than most jobs.
        with suppress(Exception):
            await asyncio.wait_for(job, GRACE_SECONDS)
        raise


async def in_worker(request: Request, job: Callable[..., T], *arguments: Any) -> T:
    """Run `job` for `request`, whose body has been read. A client that leaves frees its place."""

    async def departure() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    workers: Workers = request.app.state.workers
    work = asyncio.create_task(workers.run(job, *arguments))
    leaving = asyncio.create_task(departure())
    try:
        await asyncio.wait([work, leaving], return_when=asyncio.FIRST_COMPLETED)
        if work.done():
            return work.result()
        raise JobFailed("The client left.", 499)
    finally:
        work.cancel()
        leaving.cancel()
