"""`/gallery`: sheets that are ready to print, then an example of every choice."""

from fastapi import FastAPI, Request, Response

from mazesheets.scenes import SCENES
from mazesheets.web.locale import preferences
from mazesheets.web.ready import SHELVES
from mazesheets.web.ready_booklets import booklet_shelves
from mazesheets.web.site import render


def add_gallery(app: FastAPI) -> None:
    @app.get("/gallery", include_in_schema=False)
    def gallery(request: Request) -> Response:
        preferred = preferences(request)
        return render(
            request,
            "site/gallery.html",
            preferred["lang"],
            shelves=SHELVES,
            booklets=booklet_shelves(preferred["lang"], preferred["paper"]),
            scenes=SCENES,
            preferred=preferred,
        )
