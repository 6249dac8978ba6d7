"""The style of rounded corridors: a broad line along every passage, and a narrower white one."""

from collections.abc import Sequence
from math import dist, sqrt

from mazesheets.core.grid import Pair, Point
from mazesheets.draw.bridges import bridges_of, shadows
from mazesheets.draw.colours import mixed
from mazesheets.draw.drawing import WHITE, Path, Shape, circle, joined, line
from mazesheets.draw.pen import region
from mazesheets.draw.style import Layers, Style, Subject
from mazesheets.draw.tracks import Tracks

CLEARING = 0.84
HALO = "#707070"  # darker than between thin walls, since little of it shows
GROUND_TINT = 0.13  # without it, the space between two corridors would look like a third


def _draw(subject: Subject) -> Layers:
    maze, colour, width = subject.maze, subject.colour, subject.line_width
    walls, bridges = maze.grid.walls, bridges_of(maze, subject.corridor)
    tracks = Tracks(maze.grid, [wall for wall in walls if wall.between in maze.passages])
    junctions = tracks.junctions(maze)
    network = tracks.network(maze.passages, junctions)
    outer, inner = subject.corridor + width, subject.corridor - width
    ground = region(wall for wall in walls if wall.between[0] < 0)
    # The broad line stops short of a door, so that the white one cuts off its round end.
    short = sqrt(outer**2 - inner**2) / 2
    below = [
        Shape("ground", ground, fill=mixed(WHITE, colour, GROUND_TINT), has_holes=True),
        *(halo._replace(fill=HALO) for end, _ in subject.ends for halo in end.halo()),
        Shape("walls", network + _mouths(subject, short), stroke=colour, width=outer),
        Shape("clearing-walls", _clearings(subject, width), fill=colour),
        Shape("clearing", _clearings(subject, -width), fill=WHITE),
        Shape("floor", network + _mouths(subject, 0), stroke=WHITE, width=inner),
        *_shaded_floors(subject, tracks, junctions),
        *shadows([bridge._replace(width=inner) for bridge in bridges], subject.shading),
    ]
    rails = joined(bridge.straight_rails() for bridge in bridges)
    return Layers(below, [Shape("rails", rails, stroke=colour, width=width)], bridges)


def _mouths(subject: Subject, short: float) -> Path:
    """Lines from start and finish to their doors, ending `short` units before them."""
    path: Path = []
    for end, _ in subject.ends:
        if end.door:
            (x0, y0), (x1, y1) = end.centre, end.door.wall.middle
            share = max(1 - short / dist((x0, y0), (x1, y1)), 0)
            path += line([(x0, y0), (x0 + share * (x1 - x0), y0 + share * (y1 - y0))])
    return path


def _clearings(subject: Subject, extra: float) -> Path:
    """Round rooms for the markers."""
    return joined(circle(end.centre, (CLEARING * cell + extra) / 2) for end, cell in subject.ends)


def _shaded_floors(subject: Subject, tracks: Tracks, junctions: Sequence[Point]) -> list[Shape]:
    shades = list(subject.shading)
    if not shades:
        return []
    band = {cell: i for i, cells in enumerate(subject.shading.values()) for cell in cells}
    passages: list[list[Pair]] = [[] for _ in shades]
    for a, b in subject.maze.passages:
        if a in band and b in band:
            passages[max(band[a], band[b])].append((a, b))
    width = subject.corridor - subject.line_width
    return [
        Shape("distance", tracks.network(each, junctions), stroke=shade, width=width)
        for shade, each in zip(shades, passages, strict=True)
    ]


CORRIDORS = Style(_draw, corridor=0.68, route=0.52, clearing=CLEARING)
