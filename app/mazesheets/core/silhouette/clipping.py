"""From an outline to a grid of about so many cells, with two doors. Links depend on every step."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import product
from math import isqrt
from typing import NamedTuple

from mazesheets.core.grid import OUTSIDE, Box, Cell, Grid, Pair, Point, Spot, Wall, pair
from mazesheets.core.silhouette.curves import Loop, area, distance, flattened, strokes_of
from mazesheets.core.silhouette.rooms import LEAST_GAP, Room, Rooms, straightened
from mazesheets.core.silhouette.slicing import Edge, Slicer

MARGIN = 8  # in cells: the grid is so much larger than the outline, whatever its own edge is like
SPARE_PERCENT = 6  # of the area, which goes into slivers
FEW_CELLS = 100  # with no more, it matters where the grid lies under the outline
DOOR_WIDTH = 680  # at least, in thousandths of a cell
SHIFTS = list(product((0, 500), (0, 250, 500, 750)))


class Silhouette(NamedTuple):
    outline: str
    entrances: tuple[Spot, Spot]  # the doors are as near to these as can be
    least_gap: int = LEAST_GAP  # in thousandths of a cell


class Clipped(NamedTuple):
    grid: Grid
    doors: tuple[Wall, Wall]  # of the start and the finish
    scale: float  # from the outline's units to the grid's
    offset: Point  # after scaling


def clipped(build: Callable[[int, int], Grid], shape: Silhouette, cells: int) -> Clipped | None:
    """None if there is no room for the doors."""
    outline, entrances, least_gap = shape
    scale = _scale(outline, cells)
    loops = [flattened(stroke, scale) for stroke in strokes_of(outline)]
    xs, ys = zip(*loops[0], strict=True)
    whole = build(*((max(v) - min(v)) // 1000 + MARGIN for v in (xs, ys)))
    slicer = Slicer(whole)
    x, y = slicer.centres[whole.middle]
    x, y = x - (min(xs) + max(xs)) // 2, y - (min(ys) + max(ys)) // 2
    offsets = [(x + dx, y + dy) for dx, dy in (SHIFTS if cells <= FEW_CELLS else SHIFTS[:1])]
    corridor = round(1000 * whole.corridor)
    trials = {
        by: Rooms(
            slicer.sliced([_moved(loop, by) for loop in loops]), slicer.centres, corridor, least_gap
        )
        for by in offsets
    }
    # The more walls can open, the fewer cells were lost as slivers.
    offset, rooms = max(trials.items(), key=lambda trial: len(trial[1].gaps))
    if len(rooms.centres) < 2:
        return None

    walls, doors = rooms.walls(), list[Edge]()
    for near in _moved([(x * scale // 1000, y * scale // 1000) for x, y in entrances], offset):
        rim = [wall for wall in walls if wall.between[0] == OUTSIDE]
        if not (stretch := _door(rooms, rim, near, [door.between[1] for door in doors])):
            return None
        doors.append(_across(stretch))
        walls = [doors[-1] if w == stretch[0] else w for w in walls if w not in stretch[1:]]
    grid, (way_in, way_out) = _grid(rooms, walls, doors)
    return Clipped(grid, (way_in, way_out), scale / 1e6, _point(offset))


def _scale(outline: str, cells: int) -> int:
    """Thousandths of a cell to a thousand of the outline's units."""
    whole, *holes = (area(flattened(stroke, 1000)) for stroke in strokes_of(outline))
    return isqrt(10**10 * (100 + SPARE_PERCENT) * cells // (whole - sum(holes)))


def _moved(loop: Loop, by: Spot) -> Loop:
    return [(x + by[0], y + by[1]) for x, y in loop]


def _door(rooms: Rooms, rim: list[Edge], near: Spot, taken: list[Room]) -> list[Edge] | None:
    stretches = _stretches(rim, max(DOOR_WIDTH, rooms.least_gap))
    for stretch in sorted(stretches, key=lambda each: distance(_across(each).middle, near)):
        room = stretch[0].between[1]
        if room not in taken and rooms.has_way_out(room, stretch, _across(stretch).middle):
            return stretch
    return None


def _stretches(rim: list[Edge], width: int) -> Iterator[list[Edge]]:
    """The parts of the outline that are fairly straight, of one room, and as wide as a door."""
    for first, edge in enumerate(rim):
        stretch = [edge]
        while _across(stretch).length < width:
            stretch.append(rim[(first + len(stretch)) % len(rim)])
        is_straight = 100 * _across(stretch).length > 92 * sum(each.length for each in stretch)
        if is_straight and all(each.between == edge.between for each in stretch):
            yield stretch


def _across(stretch: list[Edge]) -> Edge:
    return stretch[0]._replace(end=stretch[-1].end)


def _grid(rooms: Rooms, walls: list[Edge], doors: list[Edge]) -> tuple[Grid, list[Wall]]:
    order = sorted(rooms.centres, key=lambda room: rooms.centres[room][::-1])
    number = {room: cell for cell, room in enumerate(order)}

    def cells_of(between: Pair) -> Pair:
        return pair(*(number.get(side, side) for side in between))

    def wall(edge: Edge) -> Wall:
        cells = cells_of(edge.between)
        can_open = cells[0] < 0 or edge in rooms.gaps.get(edge.between, ())
        return Wall(cells if can_open else cells[::-1], _point(edge.start), _point(edge.end))

    shared: dict[Pair, list[Edge]] = defaultdict(list)
    for edge in walls:
        if edge.between[0] >= 0:
            shared[edge.between].append(edge)
    inner = [edge for each in shared.values() for edge in straightened(each)]
    inner.sort(key=lambda edge: edge in rooms.gaps.get(edge.between, ())[-1:])
    laid = tuple(map(wall, [*(edge for edge in walls if edge.between[0] < 0), *inner]))
    neighbours: list[list[Cell]] = [[] for _ in order]
    for a, b in sorted(map(cells_of, rooms.gaps)):
        neighbours[a].append(b)
        neighbours[b].append(a)
    grid = Grid(
        centres=tuple(_point(rooms.centres[room]) for room in order),
        neighbours=tuple(map(tuple, neighbours)),
        bounds=Box.around([each.start for each in laid if each.between[0] == OUTSIDE]),
        lay_walls=laid.__iter__,
        corners=(number[doors[0].between[1]], number[doors[1].between[1]]),
        corridor=rooms.least_gap / 1000,
    )
    return grid, list(map(wall, doors))


def _point(at: Spot) -> Point:
    return at[0] / 1000, at[1] / 1000
