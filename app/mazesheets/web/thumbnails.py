"""The small pictures from which the form offers scenes, grids and outlines."""

from collections.abc import Collection
from functools import cache

from fastapi import FastAPI, HTTPException, Response

from mazesheets.draw.drawing import Drawing
from mazesheets.draw.scene import scene_thumbnail
from mazesheets.draw.svg import svg
from mazesheets.draw.thumbnails import outline, tiling
from mazesheets.making.shaping import Blueprint, shaped
from mazesheets.options.schema import Schema
from mazesheets.options.shape import shape_group
from mazesheets.scenes import SCENES

SIDE_MM = 15
_SCHEMA = Schema("thumbnail", [shape_group()])
_CHOICES: dict[str, Collection[str]] = {"scene": SCENES} | {
    name: _SCHEMA.options[name].values.schema()["enum"] for name in ("grid", "shape")
}
CACHED = {"Cache-Control": "public, max-age=86400"}


def add_thumbnails(app: FastAPI) -> None:
    @app.get("/thumbnails/{option}/{value}.svg", include_in_schema=False)
    def thumbnail(option: str, value: str) -> Response:
        if value not in _CHOICES.get(option, ()):
            raise HTTPException(404)
        return Response(_thumbnail(option, value), media_type="image/svg+xml", headers=CACHED)


@cache
def _thumbnail(option: str, value: str) -> str:
    drawing = scene_thumbnail(SCENES[value]) if option == "scene" else _cells(option, value)
    return svg(drawing, value, SIDE_MM / drawing.frame.span)


def _cells(option: str, value: str) -> Drawing:
    side, draw = (4, tiling) if option == "grid" else (40, outline)
    options = _SCHEMA.resolve({option: value, "width": side, "height": side})
    return draw(shaped(Blueprint.of(options)).grid)
