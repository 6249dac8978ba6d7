"""The pictures of sheets and of choices. Every visitor sees the same, so the last used are kept."""

from collections.abc import Callable
from threading import Lock

from cachetools import LRUCache, cached
from fastapi import FastAPI, HTTPException, Request, Response

from mazesheets.export.formats import export
from mazesheets.export.miniature import miniature
from mazesheets.export.thumbnails import CHOICES, thumbnail
from mazesheets.kinds import KINDS
from mazesheets.layout.site import Site
from mazesheets.options.reading import read
from mazesheets.web.pages.finder.samples import SAMPLES
from mazesheets.web.pages.finder.sheet import is_offered
from mazesheets.web.workers.job import LIGHT_SECONDS
from mazesheets.web.workers.requests import in_worker

_CACHED = {"Cache-Control": "public, max-age=86400"}
KEPT_BYTES = 16_000_000


def add_pictures(app: FastAPI) -> None:
    samples = {(sample.kind, *sample.parameters): sample for sample in SAMPLES}

    @cached(LRUCache(KEPT_BYTES, len), lambda request, *_: str(request.url), Lock())
    def made(request: Request, make: Callable[..., bytes], *given: object) -> bytes:
        return in_worker(request, make, *given, seconds=LIGHT_SECONDS)

    def once(request: Request, make: Callable[..., bytes], *given: object) -> Response:
        return Response(made(request, make, *given), media_type="image/svg+xml", headers=_CACHED)

    @app.get("/gallery/{kind}.svg", include_in_schema=False)
    def of_a_figure(request: Request, kind: str) -> Response:
        if not (sample := samples.get((kind, *request.query_params.multi_items()))):
            raise HTTPException(404)
        options = read(KINDS[kind].schema, sample.parameters)
        return once(request, export, kind, options, "svg", Site())

    @app.get("/thumbnails/{kind}.svg", include_in_schema=False)
    def of_a_sheet(request: Request, kind: str) -> Response:
        asked = dict(request.query_params)
        if not is_offered(kind, asked):
            raise HTTPException(404)
        return once(request, miniature, kind, read(KINDS[kind].schema, asked.items()))

    @app.get("/thumbnails/{option}/{value}.svg", include_in_schema=False)
    def of_a_choice(request: Request, option: str, value: str) -> Response:
        if value not in CHOICES.get(option, ()):
            raise HTTPException(404)
        return once(request, thumbnail, option, value)
