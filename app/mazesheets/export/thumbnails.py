"""The small pictures from which the form offers scenes, grids and outlines."""

from collections.abc import Collection

from mazesheets.content.scenes import SCENES
from mazesheets.draw.drawing import Drawing
from mazesheets.draw.scene import scene_thumbnail
from mazesheets.draw.svg import svg
from mazesheets.draw.thumbnails import outline, tiling
from mazesheets.options.schema import Schema
from mazesheets.options.shape import shape_group
from mazesheets.puzzles.common.shaping import Blueprint, shaped

SIDE_MM = 15
_SCHEMA = Schema("thumbnail", [shape_group()])
CHOICES: dict[str, Collection[str]] = {"scene": SCENES} | {
    name: _SCHEMA.options[name].values.schema()["enum"] for name in ("grid", "shape")
}


def thumbnail(option: str, value: str) -> bytes:
    drawing = scene_thumbnail(SCENES[value]) if option == "scene" else _cells(option, value)
    return svg(drawing, value, SIDE_MM / drawing.frame.span).encode()


def _cells(option: str, value: str) -> Drawing:
    side, draw = (4, tiling) if option == "grid" else (40, outline)
    options = _SCHEMA.resolve({option: value, "width": side, "height": side})
    return draw(shaped(Blueprint.of(options)).grid)
