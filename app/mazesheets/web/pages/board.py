"""`/board/<kind>`: the teacher's side of playing, with the pupils' link and its QR code."""

from urllib.parse import parse_qsl

from fastapi import FastAPI, Request, Response

from mazesheets.playing.invitation import invitation_to
from mazesheets.playing.link import CHIME, CLOCK, play_query
from mazesheets.web.pages.frame import render
from mazesheets.web.pages.locale import preferences
from mazesheets.web.pages.play import kind_named, play_link, seconds_for
from mazesheets.web.settings import site_of
from mazesheets.web.workers.failure import JobFailed
from mazesheets.web.workers.requests import in_worker
from mazesheets.words import Refusal


def add_board(app: FastAPI) -> None:
    @app.get("/board/{name}", include_in_schema=False)
    def board(request: Request, name: str) -> Response:
        kind, lang = kind_named(name), preferences(request)["lang"]
        try:
            link = play_link(request, kind)
            site, seconds = site_of(request), seconds_for(link)
            invitation = in_worker(request, invitation_to, link, site, seconds=seconds)
        except Refusal as refusal:
            return render(request, "play/fault.html", lang, refusal.each)
        except JobFailed as failure:
            return render(request, "play/fault.html", lang, [], failure)
        return render(
            request,
            "site/board.html",
            lang,
            invitation=invitation,
            link=link,
            extras=(CLOCK, CHIME),
            sheet=parse_qsl(play_query(link.sheet)),
        )
