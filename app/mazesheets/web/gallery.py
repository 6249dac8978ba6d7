"""`/gallery`: sheets that are ready to print, then an example of every choice."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote

from fastapi import FastAPI, HTTPException, Request, Response

from mazesheets.core.algorithms import ALGORITHMS
from mazesheets.core.grids import GRIDS
from mazesheets.core.masks.outlines import OUTLINES
from mazesheets.export.formats import export
from mazesheets.kinds import KINDS
from mazesheets.layout.site import Site
from mazesheets.options.reading import read
from mazesheets.scenes import SCENES
from mazesheets.web.locale import preferences
from mazesheets.web.offers import GEOMETRIC
from mazesheets.web.ready import SHELVES, Ready
from mazesheets.web.ready_booklets import booklet_shelves
from mazesheets.web.site import render
from mazesheets.web.thumbnails import CACHED
from mazesheets.words import N_


class Example(NamedTuple):
    label: str
    parameters: Mapping[str, object]


_TWISTS = [
    Example(N_("A name"), {"text": "ANA"}),
    Example(N_("Block letters in the middle"), {"logo": 42, "size": "17x15"}),
    Example(N_("Loops"), {"braid": 100, "size": 12, "style": "corridors"}),
    Example(N_("Bridges"), {"weave": 80, "size": 12}),
    Example(N_("Passages lean"), {"bias": "horizontal", "size": 16}),
    Example(N_("Finish in the centre"), {"placement": "centre", "size": 15, "solution": "true"}),
    Example(N_("Rabbit and carrot"), {"level": 1}),
    Example(N_("Rounded corridors"), {"grid": "hex", "style": "corridors", "size": 10}),
    Example(N_("Wall colour"), {"shape": "heart", "grid": "hex", "wall_colour": "red"}),
    Example(N_("Distance from the start"), {"distances": "true", "solution": "true"}),
]


_SHAPES = {name: outline for name, outline in OUTLINES.items() if name in GEOMETRIC}
_SECTIONS = {
    N_("Cells"): [Example(g.label, {"grid": name, "size": 12}) for name, g in GRIDS.items()],
    N_("Outline"): [Example(o.label, {"shape": name}) for name, o in _SHAPES.items()],
    N_("Twists"): _TWISTS,
    N_("Algorithm"): [
        Example(a.label, {"algorithm": name, "size": 16}) for name, a in ALGORITHMS.items()
    ],
}
_READY = {(sheet.kind, sheet.query): sheet for shelf in SHELVES.values() for sheet in shelf}


def add_gallery(app: FastAPI) -> None:
    @app.get("/gallery", include_in_schema=False)
    async def gallery(request: Request) -> Response:
        preferred = preferences(request)
        return render(
            request,
            "site/gallery.html",
            preferred["lang"],
            shelves=SHELVES,
            booklets=booklet_shelves(preferred["lang"], preferred["paper"]),
            scenes=SCENES,
            sections=_SECTIONS,
            preferred=preferred,
        )

    @app.get("/gallery/{kind}.svg", include_in_schema=False)
    def picture(request: Request, kind: str) -> Response:
        if not (sheet := _READY.get((kind, unquote(request.url.query)))):
            raise HTTPException(404)
        return Response(_picture(sheet), media_type="image/svg+xml", headers=CACHED)


@cache
def _picture(sheet: Ready) -> bytes:
    """Every visitor sees the same ones, so each is drawn only once."""
    return export(sheet.kind, read(KINDS[sheet.kind].schema, parse_qsl(sheet.query)), "svg", Site())
