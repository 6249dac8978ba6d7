"""`/board/<kind>`: the teacher's side of playing, with the pupils' address and its switch."""

from urllib.parse import parse_qsl

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.responses import RedirectResponse

from mazesheets.playing.link import CHIME, CLOCK, play_query
from mazesheets.playing.qr import qr_for
from mazesheets.web.bodies import FORM_BYTES, read_body
from mazesheets.web.classroom.listener import Classroom
from mazesheets.web.classroom.teacher import is_at_own_computer, is_own_doing
from mazesheets.web.pages.frame import render
from mazesheets.web.pages.games import game_for
from mazesheets.web.pages.locale import preferences
from mazesheets.web.pages.play import door, kind_named, play_link
from mazesheets.web.settings import site_of
from mazesheets.web.workers.failure import JobFailed
from mazesheets.web.workers.requests import in_worker
from mazesheets.words import N_, Refusal


def add_board(app: FastAPI, classroom: Classroom) -> None:
    @app.get("/board/{name}", include_in_schema=False)
    def board(request: Request, name: str) -> Response:
        return show(request, name)

    @app.post("/board/{name}", include_in_schema=False)
    def switch(request: Request, name: str) -> Response:
        if not is_own_doing(request):
            raise HTTPException(403, "This works only on the board, on the server's own computer.")
        damaged = Refusal("pupils", N_("The form arrived damaged. Send it again."))
        fields, _ = read_body(request, FORM_BYTES, damaged)
        classroom.preferred_host = fields.get("host", classroom.preferred_host)
        if fields.get("pupils") == "off":
            classroom.close()
        elif fields.get("pupils") == "on":
            try:
                classroom.open(app.state.pupils_app)
            except OSError as error:
                message = N_("The pupils' address could not be opened: {reason}")
                return show(request, name, Refusal("pupils", message, reason=error.strerror))
        return RedirectResponse(f"{request.url.path}?{request.url.query}", 303)

    def show(request: Request, name: str, *faults: Refusal) -> Response:
        kind, site, is_shown = kind_named(name), site_of(request), is_own_doing(request)
        try:
            link = play_link(request, kind)
            address = site.address("/" if is_shown else link.path)
            game = game_for(request, link)  # which is then ready for the pupils
            qr = in_worker(request, qr_for, link, address) if address else None
        except Refusal as refusal:
            return door(request, refusal.each)
        except JobFailed as failure:
            return door(request, [], failure)
        if is_shown:
            classroom.showing = link
        page = render(
            request,
            "site/board.html",
            preferences(request)["lang"],
            faults,
            game=game,
            qr=qr,
            link=link,
            is_shown=is_shown,
            classroom=classroom if is_at_own_computer(request) else None,
            extras=(CLOCK, CHIME),
            sheet=parse_qsl(play_query(link.sheet)),
        )
        # With the usual policy, a browser would send its form with no origin.
        page.headers.update({"Cache-Control": "no-store", "Referrer-Policy": "same-origin"})
        return page
