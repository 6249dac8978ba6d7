"""The pictures in the gallery and the menus. Every visitor sees the same, so each is made once."""

from collections import defaultdict
from collections.abc import Callable
from threading import Lock

from fastapi import FastAPI, HTTPException, Request, Response

from mazesheets.export.formats import export
from mazesheets.export.thumbnails import CHOICES, thumbnail
from mazesheets.kinds import KINDS
from mazesheets.layout.site import Site
from mazesheets.options.reading import read
from mazesheets.web.pages.gallery.samples import SAMPLES
from mazesheets.web.workers.job import LIGHT_SECONDS
from mazesheets.web.workers.requests import in_worker

_CACHED = {"Cache-Control": "public, max-age=86400"}


def add_pictures(app: FastAPI) -> None:
    samples = {(sample.kind, *sample.parameters): sample for sample in SAMPLES}
    made: dict[object, bytes] = {}
    making: dict[object, Lock] = defaultdict(Lock)

    def once(request: Request, key: object, make: Callable[..., bytes], *given: object) -> Response:
        with making[key]:
            if key not in made:
                made[key] = in_worker(request, make, *given, seconds=LIGHT_SECONDS)
        return Response(made[key], media_type="image/svg+xml", headers=_CACHED)

    @app.get("/gallery/{kind}.svg", include_in_schema=False)
    def of_a_sheet(request: Request, kind: str) -> Response:
        if not (sample := samples.get((kind, *request.query_params.multi_items()))):
            raise HTTPException(404)
        options = read(KINDS[kind].schema, sample.parameters)
        return once(request, sample, export, kind, options, "svg", Site())

    @app.get("/thumbnails/{option}/{value}.svg", include_in_schema=False)
    def of_a_choice(request: Request, option: str, value: str) -> Response:
        if value not in CHOICES.get(option, ()):
            raise HTTPException(404)
        return once(request, (option, value), thumbnail, option, value)
