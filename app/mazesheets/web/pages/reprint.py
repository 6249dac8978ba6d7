"""`/reprint`: from the code on a printed sheet back to its page."""

from urllib.parse import urlencode

from fastapi import FastAPI, Request, Response
from fastapi.responses import RedirectResponse

from mazesheets.options.text import clean
from mazesheets.puzzles.table import read_code
from mazesheets.web.pages.frame import render
from mazesheets.web.pages.locale import preferences
from mazesheets.words import Refusal


def add_reprint(app: FastAPI) -> None:
    @app.get(
        "/reprint",
        tags=["Reprint"],
        summary="Redirect to the page of the sheet with this code",
        response_class=Response,
        responses={
            200: {"description": "With no code, a page that asks for one"},
            303: {"description": "The sheet's page"},
            422: {"description": "A page that says the code is mistyped"},
        },
    )
    def reprint(request: Request, code: str = "") -> Response:
        preferred, code, faults = preferences(request), clean(code), []
        if code:
            try:
                kind, link = read_code(code)
            except Refusal as refusal:
                faults = [refusal]
            else:
                query = urlencode(link | preferred, safe=",")
                return RedirectResponse(f"{request.scope['root_path']}{kind.path}?{query}", 303)
        return render(request, "site/reprint.html", preferred["lang"], faults, code=code)
