"""The application, put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from fastapi_offline import FastAPIOffline

from mazesheets.web.api import add_api
from mazesheets.web.board import add_board
from mazesheets.web.booklet_api import add_booklet_api
from mazesheets.web.booklet_page import add_booklet_page
from mazesheets.web.class_api import add_class_api
from mazesheets.web.class_page import add_class_page
from mazesheets.web.errors import handle_errors
from mazesheets.web.gallery import add_gallery
from mazesheets.web.guards import Guards, keep_queries_out_of_the_log
from mazesheets.web.lessons import add_lessons
from mazesheets.web.masks import add_mask_api
from mazesheets.web.pages import add_pages
from mazesheets.web.play import add_play
from mazesheets.web.questions import add_questions_api
from mazesheets.web.reprint import add_reprint
from mazesheets.web.settings import Settings
from mazesheets.web.site import add_site
from mazesheets.web.static import add_static
from mazesheets.web.thumbnails import add_thumbnails
from mazesheets.web.topics import add_topics
from mazesheets.web.workers import Workers

DESCRIPTION = """\
Printable mazes. A link with a `seed` gives the same maze for ever. Without one the maze is fresh,
and `Content-Location` names its link. A blank value means the default.
"""


def create_app() -> FastAPI:
    settings = Settings()
    workers = Workers(settings)

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        try:
            await workers.start()
            yield
        finally:
            workers.stop()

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
    app.state.workers = workers
    app.add_middleware(Guards, root_path=settings.root_path.rstrip("/"))
    keep_queries_out_of_the_log()
    handle_errors(app)

    @app.get("/healthz", tags=["Server"])
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    add_api(app)
    add_class_api(app)
    add_booklet_api(app)
    add_topics(app)
    add_mask_api(app)
    add_questions_api(app)
    add_pages(app)
    add_gallery(app)
    add_lessons(app)
    add_thumbnails(app)
    add_class_page(app)
    add_booklet_page(app)
    add_reprint(app)
    add_play(app)
    add_board(app)
    add_site(app)
    add_static(app)
    return app
