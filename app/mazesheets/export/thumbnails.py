"""The small pictures from which the form offers scenes, stories, grids and outlines."""

from collections.abc import Collection

from mazesheets.content.scenes import SCENES
from mazesheets.content.stories import STORIES
from mazesheets.draw.drawing import Drawing
from mazesheets.draw.scene import scene_thumbnail
from mazesheets.draw.svg import svg
from mazesheets.draw.thumbnails import outline, portrait, tiling
from mazesheets.options.schema import Schema
from mazesheets.options.shape import shape_group
from mazesheets.puzzles.common.shaping import Blueprint, shaped

SIDE_MM = 15
_SCHEMA = Schema("thumbnail", [shape_group()])
CHOICES: dict[str, Collection[str]] = {
    "scene": SCENES,
    "story": STORIES,
    **{name: _SCHEMA.options[name].values.schema()["enum"] for name in ("grid", "shape")},
}


def thumbnail(option: str, value: str) -> bytes:
    match option:
        case "scene":
            drawing = scene_thumbnail(SCENES[value])
        case "story":
            drawing = portrait(STORIES[value].character)
        case _:
            drawing = _cells(option, value)
    return svg(drawing, value, SIDE_MM / drawing.frame.span).encode()


def _cells(option: str, value: str) -> Drawing:
    side, draw = (4, tiling) if option == "grid" else (40, outline)
    options = _SCHEMA.resolve({option: value, "width": side, "height": side})
    return draw(shaped(Blueprint.of(options)).grid)
