"""Scenes with no maze in them, and library pictures, to colour. Lengths are in mm."""

from collections.abc import Sequence
from functools import cache, reduce
from itertools import cycle, product
from math import dist

from mazesheets.core.grid import Box, Point
from mazesheets.core.silhouette.curves import Loop, flattened, sides, strokes_of
from mazesheets.draw.art import PALE, Art, art_shapes, bounds_of, white
from mazesheets.draw.drawing import WHITE, Shape
from mazesheets.draw.ornaments import BOLD_MM, FINE_MM, blossom, outlined, ring, star
from mazesheets.draw.pictures import LINE_MM, picture
from mazesheets.draw.scene import CHARACTER_UNITS, Scene

THINNEST_MM = 0.27  # that survives a copier
# Of the patterns that take the maze's place, in a scene's own units.
LARGEST_SPOT, SMALLEST_SPOT, SPOT_GAP, SPOT_STEP = 115, 44, 26, 24


def scene_to_colour(scene: Scene, space: Box) -> list[Shape]:
    """As large as `space` allows, with patterns where its maze would be."""
    box = reduce(Box.joined, (scene.start.box, scene.finish.box), scene.box)
    scale = min((space.width - BOLD_MM) / box.width, (space.height - BOLD_MM) / box.height)
    left, top = (to - at * scale for to, at in zip(space.centre, box.centre, strict=True))

    def placed(x: float, y: float) -> Point:
        return left + x * scale, top + y * scale

    # In a small picture, lines of the full width would close up its details.
    bold, fine = (
        min(max(units * scale, THINNEST_MM), most) for units, most in ((7, BOLD_MM), (4, FINE_MM))
    )
    (body,) = art_shapes([white(scene.outline)], "outline", scale, (left, top), bold)
    spots = zip(cycle((blossom, star, ring)), _spots(scene.outline))
    shapes = [
        *art_shapes(_unshaded(scene.details), "detail", scale, (left, top), bold),
        body._replace(has_holes=True),
        outlined((motif(placed(*at), radius * scale) for motif, (at, radius) in spots), fine),
    ]
    for one in scene.start, scene.finish:
        size = scale * one.size / CHARACTER_UNITS
        shapes += art_shapes(_unshaded(one.art), "character", size, placed(one.x, one.y), fine)
    return shapes


def parade(names: Sequence[str], space: Box) -> list[Shape]:
    """Pictures side by side across `space`."""
    step = space.width / len(names)
    side, y = min(step * 0.85, space.height), space.centre[1]
    places = ((space.left + step * (index + 0.5), y) for index in range(len(names)))
    drawn = (picture(name, at, side, LINE_MM) for name, at in zip(names, places, strict=True))
    return [shape for shapes in drawn for shape in shapes]


def _unshaded(art: Art) -> Art:
    return [part._replace(fill=WHITE) if part.fill == PALE else part for part in art]


@cache
def _spots(outline: str) -> list[tuple[Point, float]]:
    """Circles inside it that touch nothing, each in the roomiest place that is left."""
    loops = [flattened(stroke, 1000) for stroke in strokes_of(outline)]
    rim = [corner for loop in loops for corner in _closely(loop)]
    left, top, right, bottom = map(round, bounds_of(outline))
    places = product(range(left, right, SPOT_STEP), range(top, bottom, SPOT_STEP))
    room = {at: min(dist(at, each) for each in rim) for at in places if _is_inside(at, loops)}
    spots: list[tuple[Point, float]] = []
    while room := {at: clear for at, clear in room.items() if clear - SPOT_GAP >= SMALLEST_SPOT}:
        centre = max(room, key=room.__getitem__)
        radius = min(room[centre] - SPOT_GAP, LARGEST_SPOT)
        spots.append((centre, radius))
        room = {at: min(clear, dist(at, centre) - radius) for at, clear in room.items()}
    return spots


def _closely(loop: Loop) -> list[Point]:
    """Points along it, also where its sides are long and straight."""
    points: list[Point] = []
    for (x0, y0), (x1, y1) in sides(loop):
        count = int(dist((x0, y0), (x1, y1)) // SMALLEST_SPOT) + 1
        points += ((x0 + (x1 - x0) * i / count, y0 + (y1 - y0) * i / count) for i in range(count))
    return points


def _is_inside(point: Point, loops: Sequence[Loop]) -> bool:
    x, y = point
    crossings = sum(
        (y0 > y) != (y1 > y) and x < x0 + (x1 - x0) * (y - y0) / (y1 - y0)
        for loop in loops
        for (x0, y0), (x1, y1) in sides(loop)
    )
    return crossings % 2 == 1
