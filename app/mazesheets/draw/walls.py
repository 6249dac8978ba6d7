"""The style of thin walls, which are all one short path."""

from itertools import filterfalse
from operator import attrgetter

from mazesheets.core.grid import Wall, pair
from mazesheets.draw.bridges import DECK_SHARE, bridges_of, shadows
from mazesheets.draw.drawing import Shape, joined
from mazesheets.draw.pen import region, strokes
from mazesheets.draw.style import Layers, Style, Subject

SEAM = 0.03  # two fills that only touch would show a hairline between them
_is_arc = attrgetter("radius")


def _draw(subject: Subject) -> Layers:
    maze, bridges = subject.maze, bridges_of(subject.maze, DECK_SHARE)
    doors = [end.door.wall for end, _ in subject.ends if end.door]
    tunnels = [pair(cell, side) for cell, under in maze.crossings for side in under]
    gaps = maze.passages.union(tunnels) if tunnels else maze.passages
    path = strokes(filter(_is_arc, maze.grid.walls), gaps, doors)
    path += strokes(filterfalse(_is_arc, maze.grid.walls), gaps, doors)
    path += joined(bridge.flared_rails() for bridge in bridges)
    below = [
        *_shaded_cells(subject),
        *(halo for end, _ in subject.ends for halo in end.halo()),
        *shadows(bridges, subject.shading, flare=(1 - DECK_SHARE) / 2),
    ]
    walls = Shape("walls", path, stroke=subject.colour, width=subject.line_width)
    return Layers(below, [walls], bridges)


def _shaded_cells(subject: Subject) -> list[Shape]:
    if not subject.shading:
        return []
    shade_of = {cell: shade for shade, cells in subject.shading.items() for cell in cells}
    edges: dict[str | None, list[Wall]] = {shade: [] for shade in (*subject.shading, None)}
    for wall in subject.maze.grid.walls:
        one, other = map(shade_of.get, wall.between)
        if one != other:
            edges[one].append(wall)
            edges[other].append(wall)
    return [
        Shape("distance", region(edges[shade]), shade, shade, SEAM, has_holes=True)
        for shade in subject.shading
    ]


WALLS = Style(_draw, corridor=1, route=0.4, clearing=1)
