"""The line along the middle of passages, which the solution and rounded corridors follow."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, repeat
from math import copysign, dist

from mazesheets.core.grid import Cell, Grid, Point, Wall, pair
from mazesheets.core.maze import Maze
from mazesheets.core.solve import Route
from mazesheets.draw.arcs import bearing, centre_of, on_circle, turn
from mazesheets.draw.drawing import Path
from mazesheets.draw.pen import Stroke, strokes
from mazesheets.draw.taut import taut_stops

HAIR = 0.004  # points that are nearer than this differ only by rounding


class Tracks:
    """Tracks pass through the middle of each gap. Among curved walls they curve too."""

    def __init__(self, grid: Grid, gaps: Iterable[Wall]) -> None:
        self._grid, self._centres = grid, grid.centres
        arcs = (wall for walls in grid.border.values() for wall in walls if wall.radius)
        self._hub = next((centre_of(*arc[1:]) for arc in arcs), None)
        # Where a passage opens several walls, the track goes through the last.
        self._open = last = {wall.between: wall for wall in gaps}
        self._gaps = {wall.between: wall.middle for wall in self._bending(last.values())}

    def _bending(self, gaps: Iterable[Wall]) -> Iterator[Wall]:
        """Leave out the gaps that lie half way along a straight line between their cells."""
        for wall in gaps:
            (a, b), (x0, y0), (x1, y1), _ = wall
            (ax, ay), (bx, by) = self._centres[a], self._centres[b]
            if self._hub or abs(x0 + x1 - ax - bx) > HAIR or abs(y0 + y1 - ay - by) > HAIR:
                yield wall

    def route(self, cells: Sequence[Cell]) -> Path:
        """The track from the centre of the first cell to the centre of the last."""
        stops = [self._centres[cell] for cell in cells]
        if self._hub:
            for i in range(1, len(cells) - 1):
                stops[i] = self._junction(cells[i], (cells[i - 1], cells[i + 1]))
        return strokes(self._through(cells, stops))

    def taut_route(self, cells: Route) -> Path:
        """The same, cutting across any long or lopsided cell. Only open floor has room for that."""
        gaps = self._open.values()
        moved = taut_stops(self._grid, cells, gaps) if gaps and not self._hub else {}
        if not moved:
            return self.route(cells)
        points = [self._centres[cells[0]]]
        for a, b in pairwise(cells):
            gap = self._open[pair(a, b)].middle if a in moved or b in moved else self._gap(a, b)
            points += filter(None, [gap, moved.get(b, self._centres[b])])
        return strokes((None, start, end, 0) for start, end in pairwise(points))

    def junctions(self, maze: Maze) -> Sequence[Point]:
        """Where the passages of each cell meet. A dead end, start or finish reaches the centre."""
        stops = list(self._centres)
        if self._hub:
            for cell, ways in enumerate(maze.ways):
                if len(ways) > 1 and cell not in (maze.ends or ()):
                    stops[cell] = self._junction(cell, ways)
        return stops

    def network(self, passages: Iterable[tuple[Cell, Cell]], junctions: Sequence[Point]) -> Path:
        return strokes(
            stroke
            for trail in _trails(passages)
            for stroke in self._through(trail, [junctions[cell] for cell in trail])
        )

    def bends(self, a: Cell, b: Cell, junctions: Sequence[Point]) -> list[Point]:
        """Where the track from `a` to `b` turns. An arc is given by its middle."""
        points = []
        for _, start, end, radius in self._through((a, b), (junctions[a], junctions[b])):
            points += [Wall((a, b), start, end, radius).middle, end] if radius else [end]
        return points[:-1]

    def _gap(self, a: Cell, b: Cell) -> Point | None:
        """None if the track runs straight on, as it does under a bridge."""
        return self._gaps.get((a, b) if a < b else (b, a))

    def _junction(self, cell: Cell, ways: Iterable[Cell]) -> Point:
        """The centre, slid along its ring if the track would go there only to turn back."""
        centre, hub = self._centres[cell], self._hub
        assert hub
        angle = bearing(hub, centre)
        turns = [turn(angle, bearing(hub, self._gap(cell, way) or centre)) for way in ways]
        return on_circle(hub, dist(hub, centre), angle + min(max(0, min(turns)), max(turns)))

    def _through(self, cells: Sequence[Cell], stops: Sequence[Point]) -> Iterator[Stroke]:
        if not self._gaps:
            return zip(cells, stops, stops[1:], repeat(0), strict=False)
        return self._through_gaps(cells, stops)

    def _through_gaps(self, cells: Sequence[Cell], stops: Sequence[Point]) -> Iterator[Stroke]:
        for (a, b), (start, end) in zip(pairwise(cells), pairwise(stops), strict=True):
            gap = self._gap(a, b)
            if gap is None:
                yield None, start, end, 0
            elif self._hub:
                yield from _around(self._hub, start, gap, end)
            else:
                yield None, start, gap, 0
                yield None, gap, end, 0


def _around(hub: Point, start: Point, gap: Point, end: Point) -> Iterator[Stroke]:
    """A track between rings: along one to the gap, through it, and along the other."""
    near, far, angle = dist(hub, start), dist(hub, end), bearing(hub, gap)
    before, after = turn(bearing(hub, start), angle), turn(angle, bearing(hub, end))
    if abs(near - far) < HAIR:
        yield None, start, gap, copysign(round(near, 2), before)
        yield None, gap, end, copysign(round(near, 2), after)
        return
    leave = on_circle(hub, near, angle) if abs(before) * near > HAIR else start
    arrive = on_circle(hub, far, angle) if abs(after) * far > HAIR else end
    if leave != start:
        yield None, start, leave, copysign(round(near, 2), before)
    yield None, leave, arrive, 0
    if arrive != end:
        yield None, arrive, end, copysign(round(far, 2), after)


def _trails(passages: Iterable[tuple[Cell, Cell]]) -> Iterator[list[Cell]]:
    """Walks that together use each passage once, so that the pen is seldom lifted."""
    ways: dict[Cell, list[Cell]] = {}
    for a, b in sorted(passages):
        ways.setdefault(a, []).append(b)
        ways.setdefault(b, []).append(a)
    for first, unused in ways.items():
        while unused:
            trail = [cell := first]
            while ways[cell]:
                trail.append(onward := ways[cell].pop())
                ways[onward].remove(cell)
                cell = onward
            yield trail
