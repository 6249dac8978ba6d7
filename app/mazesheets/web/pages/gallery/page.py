"""`/gallery`: sheets that are ready to print, then an example of every choice."""

from fastapi import FastAPI, Request, Response

from mazesheets.content.scenes import SCENES
from mazesheets.options.edition import EDITION, NEWEST
from mazesheets.web.pages.frame import render
from mazesheets.web.pages.gallery.ready_booklets import booklet_shelves
from mazesheets.web.pages.gallery.ready_sheets import SHELVES
from mazesheets.web.pages.locale import preferences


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
            newest={EDITION.name: NEWEST} | preferred,
        )
