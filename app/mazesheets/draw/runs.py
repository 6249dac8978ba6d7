"""A grid's walls, laid out once so that any maze on it is drawn with little work for each wall."""

import re
from collections.abc import Collection, Iterable, Set
from itertools import compress
from weakref import WeakKeyDictionary

from mazesheets.core.grid import OUTSIDE, Grid, Pair, Wall
from mazesheets.draw.drawing import Path
from mazesheets.draw.pen import strokes

_BREAK = Wall((OUTSIDE, OUTSIDE), (0, 0), (0, 0))
_STANDING = re.compile(b"\0+")


class Runs:
    """The walls in a row, with a break wherever one does not continue the last in a line."""

    def __init__(self, grid: Grid) -> None:
        self._walls: list[Wall] = []
        self._arcs = [wall for wall in grid.walls if wall.radius]
        last = _BREAK
        for wall in grid.walls:
            if not wall.radius:
                self._walls += (wall,) if _continues(last, wall) else (_BREAK, wall)
                last = wall
        self._keys = [wall.between for wall in self._walls]
        self._border = {wall: i for i, wall in enumerate(self._walls) if wall[0][0] == OUTSIDE}
        self._breaks = int.from_bytes(bytes(wall is _BREAK for wall in self._walls))

    def standing(self, gaps: Set[Pair], doors: Collection[Wall]) -> Path:
        """All the walls but `gaps` and `doors`."""
        walls = self._walls
        opened = int.from_bytes(bytes(map(gaps.__contains__, self._keys)))
        absent = bytearray((opened | self._breaks).to_bytes(len(walls)))
        for door in doors:
            if not door.radius:
                absent[self._border[door]] = True
        path, pen = strokes(self._arcs, gaps, doors), None
        for run in _STANDING.finditer(absent):
            first, after = run.span()
            if (start := walls[first].start) != pen:
                path.append(("M", start))
            path.append(("L", pen := walls[after - 1].end))
        return path

    def between(self, pairs: Set[Pair]) -> Iterable[Wall]:
        yield from compress(self._walls, map(pairs.__contains__, self._keys))
        yield from (arc for arc in self._arcs if arc.between in pairs)


_known: WeakKeyDictionary[Grid, Runs] = WeakKeyDictionary()


def runs_of(grid: Grid) -> Runs:
    if grid not in _known:
        _known[grid] = Runs(grid)
    return _known[grid]


def _continues(last: Wall, wall: Wall) -> bool:
    (x0, y0), (x, y), (x1, y1) = last.start, wall.start, wall.end
    is_straight = abs((x - x0) * (y1 - y) - (y - y0) * (x1 - x)) < 1e-6
    return last is not _BREAK and last.end == wall.start and is_straight
