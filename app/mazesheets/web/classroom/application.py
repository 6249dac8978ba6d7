"""The pupils' application. It has no other routes than these, so no request can reach others."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.responses import FileResponse
from starlette.datastructures import State

from mazesheets.assets import STATIC
from mazesheets.web.api.errors import handle_errors
from mazesheets.web.guards import ANY_ORIGIN, Guards
from mazesheets.web.pages.play import SCRIPTS, add_play, door, handle_bad_addresses, redirect
from mazesheets.web.static import FOR_EVER, add_fonts, static_path
from mazesheets.web.workers.requests import allow_waiting_threads

_FILES = {
    *(path.relative_to(STATIC).as_posix() for path in STATIC.glob("play/**/*.*")),
    *(*SCRIPTS, "site/site.css", "site/fonts.css", "site/logo.svg"),
}


def create_pupils_app(state: State) -> FastAPI:
    """`state` is the main application's, with its settings and workers."""

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        allow_waiting_threads()
        yield

    app = FastAPI(openapi_url=None, lifespan=lifespan)
    app.state = state
    app.add_middleware(Guards, root_path=urlsplit(state.settings.site().address("")).path)
    handle_errors(app)
    handle_bad_addresses(app, "")

    @app.get("/")
    def on_the_board(request: Request) -> Response:
        link = state.classroom.showing
        return redirect(request, link) if link else door(request, [], code="")

    @app.get(static_path() + "/{name:path}")
    def file(name: str) -> Response:
        if name not in _FILES:
            raise HTTPException(404)
        return FileResponse(STATIC / name, headers=ANY_ORIGIN | {"Cache-Control": FOR_EVER})

    add_play(app)
    add_fonts(app)
    return app
