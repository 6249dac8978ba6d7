"""`/reprint`: from the code on a printed sheet back to its page."""

from urllib.parse import urlencode

from fastapi import FastAPI, Request, Response
from fastapi.responses import RedirectResponse

from mazesheets.making.code import decode
from mazesheets.options.text import clean
from mazesheets.puzzles import PUZZLES
from mazesheets.web.locale import preferences
from mazesheets.web.site import render
from mazesheets.words import Refusal

_NUMBERED = {kind.number: kind for kind in PUZZLES.values()}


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
    async def reprint(request: Request, code: str = "") -> Response:
        preferred, code, faults = preferences(request), clean(code), []
        if code:
            try:
                number, link = decode(code, {n: kind.settings for n, kind in _NUMBERED.items()})
            except Refusal as refusal:
                faults = [refusal]
            else:
                query = urlencode(link | preferred, safe=",")
                return RedirectResponse(
                    f"{request.scope['root_path']}{_NUMBERED[number].path}?{query}", 303
                )
        return render(request, "site/reprint.html", preferred["lang"], faults, code=code)
