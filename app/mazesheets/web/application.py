"""The application, put together.

The event loop only moves bytes. Every route but `/healthz` is a plain function, which FastAPI runs
in a thread, and has its puzzles made by `in_worker`. So no estimate of cost can freeze the server.
"""

import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from anyio import to_thread
from fastapi import FastAPI, Response
from fastapi_offline import FastAPIOffline

from mazesheets.web.api.booklets import add_booklet_api
from mazesheets.web.api.class_sets import add_class_api
from mazesheets.web.api.errors import handle_errors
from mazesheets.web.api.masks import add_mask_api
from mazesheets.web.api.questions import add_questions_api
from mazesheets.web.api.sheets import add_api
from mazesheets.web.api.topics import add_topics
from mazesheets.web.classroom.application import create_pupils_app
from mazesheets.web.classroom.listener import Classroom
from mazesheets.web.guards import Guards, keep_queries_out_of_the_log
from mazesheets.web.pages.board import add_board
from mazesheets.web.pages.booklet.page import add_booklet_page
from mazesheets.web.pages.class_list.page import add_class_page
from mazesheets.web.pages.finder.page import add_gallery
from mazesheets.web.pages.finder.pictures import add_pictures
from mazesheets.web.pages.frame import add_site
from mazesheets.web.pages.lessons import add_lessons
from mazesheets.web.pages.maker import add_pages
from mazesheets.web.pages.play import add_play, handle_bad_addresses
from mazesheets.web.pages.reprint import add_reprint
from mazesheets.web.pages.topics import add_topic_search
from mazesheets.web.settings import Settings
from mazesheets.web.static import add_static
from mazesheets.web.workers.pool import Pool
from mazesheets.web.workers.requests import add_progress, allow_waiting_threads

DESCRIPTION = """\
Printable mazes. A link with a `seed` gives the same maze for ever. Without one the maze is fresh,
and `Content-Location` names its link. A blank value means the default.
"""


def create_app(classroom: Classroom | None = None) -> FastAPI:
    settings, classroom = Settings.from_environment(), classroom or Classroom()
    pool = Pool(settings)

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        allow_waiting_threads()
        sys.setswitchinterval(0.0005)  # how long a busy thread can keep the event loop waiting
        try:
            await to_thread.run_sync(pool.start)
            yield
        finally:
            await to_thread.run_sync(classroom.close)
            pool.stop()

    app: FastAPI = FastAPIOffline(
        title="Maze Sheets",
        version=version("mazesheets"),
        description=DESCRIPTION,
        docs_url=None,
        redoc_url=None,
        static_url="/swagger",
        lifespan=lifespan,
    )
    app.state.settings = settings
    app.state.pool = pool
    app.state.classroom = classroom
    app.state.pupils_app = create_pupils_app(app.state)
    app.add_middleware(Guards, root_path=settings.root_path.rstrip("/"))
    keep_queries_out_of_the_log()
    handle_errors(app)
    handle_bad_addresses(app, "/play", "/board")

    @app.get("/healthz", tags=["Server"], responses={503: {"description": "No worker can start"}})
    async def health(response: Response) -> dict[str, str]:
        if pool.is_healthy:
            return {"status": "ok"}
        response.status_code = 503
        return {"status": "no worker can start"}

    add_progress(app, pool)
    add_api(app)
    add_class_api(app)
    add_booklet_api(app)
    add_topics(app)
    add_mask_api(app)
    add_questions_api(app)
    add_pages(app)
    add_topic_search(app)
    add_gallery(app)
    add_lessons(app)
    add_pictures(app)
    add_class_page(app)
    add_booklet_page(app)
    add_reprint(app)
    add_play(app)
    add_board(app, classroom)
    add_site(app)
    add_static(app)
    return app
