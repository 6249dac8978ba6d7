"""How a route has work done, and how a page hears how far it has got."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from anyio import from_thread, to_thread
from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse

from mazesheets.i18n import translations
from mazesheets.web.pages.locale import preferences
from mazesheets.web.workers.job import USUAL_SECONDS
from mazesheets.web.workers.line import MOST_JOBS
from mazesheets.web.workers.pool import Pool

T = TypeVar("T")

TICKET = "Progress-Ticket"  # any text that a page sends with a request, and again to ask after it


def in_worker(
    request: Request,
    job: Callable[..., T],
    *arguments: Any,
    seconds: float = USUAL_SECONDS,
    is_for_pupil: bool = False,
) -> T:
    """Run `job` for `request`, whose body has been read. A client that leaves frees its place."""
    pool: Pool = request.app.state.pool
    has_left = partial(from_thread.run, request.is_disconnected)
    ticket = request.headers.get(TICKET, "")
    return pool.run(partial(job, *arguments), seconds, is_for_pupil, ticket, has_left)


def allow_waiting_threads() -> None:
    """In this event loop. A request keeps its thread while it waits for a worker."""
    to_thread.current_default_thread_limiter().total_tokens = 2 * MOST_JOBS


def makes_pdfs(request: Request) -> bool:
    pool: Pool = request.app.state.pool
    return pool.makes_pdfs


def add_progress(app: FastAPI, pool: Pool) -> None:
    @app.get("/progress", include_in_schema=False)
    def progress(request: Request) -> Response:
        headers, ticket = {"Cache-Control": "no-store"}, request.headers.get(TICKET)
        if not ticket or not (found := pool.progress_of(ticket)):
            return Response(status_code=204, headers=headers)
        text = found.sentence(translations(preferences(request)["lang"]).gettext)
        return JSONResponse({"text": text, "done": found.done, "total": found.total}, 200, headers)
