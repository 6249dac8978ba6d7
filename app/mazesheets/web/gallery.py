"""`/gallery`: sheets that are ready to print, then an example of every choice."""

from collections.abc import Mapping
from typing import NamedTuple

from fastapi import FastAPI, Request, Response

from mazesheets.core.algorithms import ALGORITHMS
from mazesheets.core.grids import GRIDS
from mazesheets.core.masks.outlines import OUTLINES
from mazesheets.scenes import SCENES
from mazesheets.web.locale import preferences
from mazesheets.web.offers import GEOMETRIC
from mazesheets.web.ready import SHELVES
from mazesheets.web.site import render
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
    N_("Pictures"): [Example(s.label, {"scene": name, "level": 2}) for name, s in SCENES.items()],
    N_("Cells"): [Example(g.label, {"grid": name, "size": 12}) for name, g in GRIDS.items()],
    N_("Outline"): [Example(o.label, {"shape": name}) for name, o in _SHAPES.items()],
    N_("Twists"): _TWISTS,
    N_("Algorithm"): [
        Example(a.label, {"algorithm": name, "size": 16}) for name, a in ALGORITHMS.items()
    ],
}


def add_gallery(app: FastAPI) -> None:
    @app.get("/gallery", include_in_schema=False)
    async def gallery(request: Request) -> Response:
        preferred = preferences(request)
        return render(
            request,
            "site/gallery.html",
            preferred["lang"],
            shelves=SHELVES,
            sections=_SECTIONS,
            preferred=preferred,
        )
