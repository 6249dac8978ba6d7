"""The small pictures from which the form offers grids and outlines."""

from functools import cache

from fastapi import FastAPI, HTTPException, Response

from mazesheets.draw.svg import svg
from mazesheets.draw.thumbnails import outline, tiling
from mazesheets.making.shaping import Blueprint, shaped
from mazesheets.options.schema import Schema
from mazesheets.options.shape import shape_group

SIDE_MM = 15
_SCHEMA = Schema("thumbnail", [shape_group()])
_CACHED = {"Cache-Control": "public, max-age=86400"}


def add_thumbnails(app: FastAPI) -> None:
    @app.get("/thumbnails/{option}/{value}.svg", include_in_schema=False)
    def thumbnail(option: str, value: str) -> Response:
        if option not in ("grid", "shape") or value not in _choices(option):
            raise HTTPException(404)
        return Response(_thumbnail(option, value), media_type="image/svg+xml", headers=_CACHED)


def _choices(option: str) -> list[str]:
    return list(_SCHEMA.options[option].values.schema()["enum"])


@cache
def _thumbnail(option: str, value: str) -> str:
    side, draw = (4, tiling) if option == "grid" else (40, outline)
    options = _SCHEMA.resolve({option: value, "width": side, "height": side})
    drawing = draw(shaped(Blueprint.of(options)).grid)
    return svg(drawing, value, SIDE_MM / drawing.frame.span)
