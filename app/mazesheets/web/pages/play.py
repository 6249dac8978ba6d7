"""`/play`: the pupils' pages. None of them leads to the form or to a solution."""

from collections.abc import Sequence
from threading import Lock
from typing import Any

from anyio import to_thread
from fastapi import FastAPI, Request, Response
from fastapi.exception_handlers import http_exception_handler
from fastapi.responses import JSONResponse, RedirectResponse
from starlette.exceptions import HTTPException

from mazesheets.assets import STATIC
from mazesheets.i18n import LANGUAGES
from mazesheets.links.sealing import unsealed
from mazesheets.options.pages import COUNT
from mazesheets.options.text import clean
from mazesheets.playing.link import PlayLink
from mazesheets.puzzles.kind import Kind
from mazesheets.puzzles.table import PUZZLES, read_code
from mazesheets.web.bodies import read_body
from mazesheets.web.form.fields import known
from mazesheets.web.guards import ANY_ORIGIN
from mazesheets.web.pages.frame import render
from mazesheets.web.pages.games import game_for
from mazesheets.web.pages.locale import preferences
from mazesheets.web.pages.maker import opening_link
from mazesheets.web.workers.failure import JobFailed
from mazesheets.words import N_, Refusal

DOOR = "play/door.html"
MOST_TRAIL_BYTES = 1_000_000  # more than any route takes
# Named in the page, so that they load together and not one import after another.
SCRIPTS = [
    *sorted(f"play/{script.name}" for script in STATIC.glob("play/*.js")),
    *("site/elements.js", "site/storage.js"),
]
# A class arrives together, and each of its threads would compile the templates for itself.
_rendering = Lock()


def add_play(app: FastAPI) -> None:
    @app.get(
        "/play",
        tags=["Play"],
        summary="Redirect to the puzzle with this code, to solve on a screen",
        response_class=Response,
        responses={
            200: {"description": "With no code, a page that asks for one"},
            303: {"description": "The puzzle's play page"},
            422: {"description": "A page that says the code is mistyped"},
        },
    )
    def by_code(request: Request, code: str = "") -> Response:
        lang, code, faults = preferences(request)["lang"], clean(code), []
        if code:
            try:
                kind, parameters = read_code(code)
                return redirect(request, PlayLink.read(kind, parameters | {"lang": lang}))
            except Refusal as refusal:
                faults = [refusal]
        return door(request, faults, code=code)

    @app.get("/play/{name}", include_in_schema=False)
    def play(request: Request, name: str) -> Response:
        kind, lang = kind_named(name), preferences(request)["lang"]
        try:
            link = play_link(request, kind)
            if not clean(request.query_params.get("seed", "")):
                return redirect(request, link)
            game = game_for(request, link)
        except Refusal as refusal:
            return door(request, refusal.each)
        except JobFailed as failure:
            return door(request, [], failure)
        context = {"game": game, "link": link, "count": link.sheet[COUNT], **link.play.values}
        template = "play/program.html" if game.console else "play/game.html"
        context |= {"scripts": SCRIPTS, "languages": LANGUAGES}
        with _rendering:
            return render(request, template, lang, may_be_framed=True, **context)

    @app.post("/play/{name}/check", include_in_schema=False)
    def check(request: Request, name: str) -> Response:
        link = play_link(request, kind_named(name))
        damaged = Refusal("trail", N_("The form arrived damaged. Send it again."))
        fields, _ = read_body(request, MOST_TRAIL_BYTES, damaged)
        try:
            trail = [int(place) for place in fields.get("trail", "").split("-")]
        except ValueError:
            raise damaged from None
        slip = game_for(request, link).first_slip(trail)
        return JSONResponse({"first_slip": slip}, headers=ANY_ORIGIN)


def door(
    request: Request, faults: Sequence[Refusal], failure: JobFailed | None = None, **context: Any
) -> Response:
    lang, context = preferences(request)["lang"], context | {"languages": LANGUAGES}
    with _rendering:
        return render(request, DOOR, lang, faults, failure, may_be_framed=True, **context)


def handle_bad_addresses(app: FastAPI, *prefixes: str) -> None:
    """A mistyped address that starts with one of `prefixes` gets a page, not JSON."""

    @app.exception_handler(404)
    @app.exception_handler(405)
    async def not_found(request: Request, error: HTTPException) -> Response:
        path = request.scope["path"].removeprefix(request.scope["root_path"])
        if not path.lower().startswith(prefixes):
            return await http_exception_handler(request, error)
        page = await to_thread.run_sync(door, request, [])
        page.status_code = error.status_code
        page.headers.update(error.headers or {})
        return page


def kind_named(name: str) -> Kind:
    if name not in PUZZLES:
        raise HTTPException(404)
    return PUZZLES[name]


def play_link(request: Request, kind: Kind) -> PlayLink:
    """Without a seed it is a new puzzle, as on the kind's own page."""
    query = dict(unsealed(request.query_params.items()))
    if "seed" not in (own := known(kind.schema, query)):
        query |= opening_link(request, own, kind.starter)
    return PlayLink.read(kind, query | {"lang": preferences(request)["lang"]})


def redirect(request: Request, link: PlayLink) -> Response:
    return RedirectResponse(
        request.scope["root_path"] + link.path, 303, {"Cache-Control": "no-store"}
    )
