"""The style of thin walls, which are all one short path."""

from mazesheets.core.grid import Wall, pair
from mazesheets.draw.bridges import DECK_SHARE, bridges_of, shadows
from mazesheets.draw.drawing import Shape, joined
from mazesheets.draw.pen import region
from mazesheets.draw.runs import runs_of
from mazesheets.draw.style import Layers, Scene, Style

SEAM = 0.03  # two fills that only touch would show a hairline between them


def _draw(scene: Scene) -> Layers:
    maze, bridges = scene.maze, bridges_of(scene.maze, DECK_SHARE)
    doors = [end.door.wall for end, _ in scene.ends if end.door]
    tunnels = [pair(cell, side) for cell, under in maze.crossings for side in under]
    gaps = maze.passages.union(tunnels) if tunnels else maze.passages
    path = runs_of(maze.grid).standing(gaps, doors)
    path += joined(bridge.flared_rails() for bridge in bridges)
    below = [
        *_shaded_cells(scene),
        *(halo for end, _ in scene.ends for halo in end.halo()),
        *shadows(bridges, scene.shading, flare=(1 - DECK_SHARE) / 2),
    ]
    walls = Shape("walls", path, stroke=scene.colour, width=scene.line_width)
    return Layers(below, [walls], bridges)


def _shaded_cells(scene: Scene) -> list[Shape]:
    if not scene.shading:
        return []
    shade_of = {cell: shade for shade, cells in scene.shading.items() for cell in cells}
    edges: dict[str | None, list[Wall]] = {shade: [] for shade in (*scene.shading, None)}
    for wall in scene.maze.grid.walls:
        one, other = map(shade_of.get, wall.between)
        if one != other:
            edges[one].append(wall)
            edges[other].append(wall)
    return [
        Shape("distance", region(edges[shade]), shade, shade, SEAM, has_holes=True)
        for shade in scene.shading
    ]


WALLS = Style(_draw, corridor=1, route=0.4, clearing=1)
