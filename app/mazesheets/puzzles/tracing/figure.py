"""Roads as a picture: each is a dark stroke with a narrower white one on top."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import dist

from mazesheets.core.grid import Box, Point
from mazesheets.draw.art import fitted_shapes
from mazesheets.draw.drawing import BLACK, WHITE, Drawing, Path, Shape, circle, joined, line
from mazesheets.draw.look import THINNEST_WALL_MM
from mazesheets.draw.scene import Scene
from mazesheets.puzzles.course import Course, Move
from mazesheets.puzzles.tracing.lanes import CHARACTER, PAGE_HEIGHT, PAGE_WIDTH, Road
from mazesheets.puzzles.tracing.roads import Curve

EDGE, CHARACTER_LINE = 9, 6.5
DOT_RADIUS, DOT_SPACING, DOT_GREY = 6.5, 38, "#555555"
ARROW_TIP = 105  # along the road
NARROWEST_MM = 3  # for a crayon
SAMPLES = 24  # to a curve
STEP, LEAST_ROOM = 30, 130  # on a screen, where the youngest fingers stray furthest
CRAYON = 0.55  # of a road


class Ruler:
    """Finds places by their distance along curves."""

    def __init__(self, curves: Sequence[Curve]) -> None:
        steps = range(1, SAMPLES + 1)
        self._points = [curves[0][0], *(_on(c, i / SAMPLES) for c in curves for i in steps)]
        self._marks = [0, *accumulate(dist(*pair) for pair in pairwise(self._points))]
        self.length = self._marks[-1]

    def start_of(self, curve: int) -> float:
        return self._marks[curve * SAMPLES]

    def at(self, distance: float) -> Point:
        i = min(bisect(self._marks, distance), len(self._marks) - 1)
        before, after = self._marks[i - 1 : i + 1]
        return _on(self._points[i - 1 : i + 1], (distance - before) / (after - before))


@dataclass(frozen=True)
class RoadsFigure:
    roads: Sequence[Road]
    scenes: Sequence[Scene]  # each lends its two characters to a road
    corridor: int
    is_dotted: bool
    frame = Box(0, 0, PAGE_WIDTH, PAGE_HEIGHT)

    def least_unit_mm(self, solved: bool) -> float:
        return NARROWEST_MM / self.corridor

    def draw(self, unit_mm: float, solved: bool) -> Drawing:
        edge, thin = (max(width, THINNEST_WALL_MM / unit_mm) for width in (EDGE, CHARACTER_LINE))
        shapes = []
        for road, scene in zip(self.roads, self.scenes, strict=True):
            shapes += self._road(road, edge)
            shapes += fitted_shapes(
                scene.start.art, "start-picture", road.characters[0], CHARACTER, thin
            )
            shapes += fitted_shapes(
                scene.finish.art, "finish-picture", road.characters[1], CHARACTER, thin
            )
        return Drawing(self.frame, shapes, self.corridor)

    def course(self) -> Course:
        """Each road is a chain of places, near enough for straight moves to follow its bends."""
        places, moves, legs = list[Point](), list[Move](), []
        for road in self.roads:
            ruler = Ruler([curve for stretch in road.stretches for curve in stretch])
            first, steps = len(places), round(ruler.length / STEP)
            places += (ruler.at(ruler.length * step / steps) for step in range(steps + 1))
            moves += (Move(place, place + 1) for place in range(first, first + steps))
            legs.append((first, first + steps))
        room = max(self.corridor, LEAST_ROOM)
        return Course(places=places, moves=moves, legs=legs, room=room, line=self.corridor * CRAYON)

    def _road(self, road: Road, edge: float) -> list[Shape]:
        curves = [curve for stretch in road.stretches for curve in stretch]
        ruler, shapes = Ruler(curves), list[Shape]()
        dots = _dot_distances(ruler, curves) if self.is_dotted else []
        for first, end in pairwise([0, *accumulate(map(len, road.stretches))]):
            # The white begins a curve early, to wipe out the round end of the dark stroke.
            early = max(first - 1, 0)
            shapes += (
                Shape("edges", _path(curves[first:end]), None, BLACK, self.corridor + 2 * edge),
                Shape("road", _path(curves[early:end]), None, WHITE, self.corridor),
            )
            since, until = ruler.start_of(early) - self.corridor, ruler.start_of(end)
            if here := [circle(ruler.at(d), DOT_RADIUS) for d in dots if since <= d <= until]:
                shapes.append(Shape("dots", joined(here), fill=DOT_GREY))
        return [*shapes, *self._ends(ruler)]

    def _ends(self, ruler: Ruler) -> list[Shape]:
        radius = 12 + self.corridor / 9
        tip, (x, y) = ruler.at(ARROW_TIP), ruler.at(ARROW_TIP - radius)
        dx, dy = (y - tip[1]) * 0.75, (tip[0] - x) * 0.75
        shaft = line([ruler.at(distance) for distance in range(0, ARROW_TIP + 1, 15)])
        head = line([(x + dx, y + dy), tip, (x - dx, y - dy)])
        return [
            Shape("arrow", shaft + head, stroke=BLACK, width=7),
            Shape("start", circle(ruler.at(0), radius), fill=BLACK),
            Shape("finish", circle(ruler.at(ruler.length), radius - 3), WHITE, BLACK, 6),
        ]


def _dot_distances(ruler: Ruler, curves: Sequence[Curve]) -> list[float]:
    """Evenly spaced after the arrow, with a dot on every sharp corner."""
    corners = [i for i, pair in enumerate(pairwise(curves), 1) if max(map(len, pair)) == 2]
    distances = []
    for start, end in pairwise([0, *map(ruler.start_of, corners), ruler.length]):
        count = round((end - start) / DOT_SPACING)
        distances += [start + (end - start) * i / count for i in range(count)]
    return [distance for distance in distances if distance > ARROW_TIP + DOT_SPACING / 2]


def _on(curve: Sequence[Point], share: float) -> Point:
    while len(curve) > 1:
        curve = [
            (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)
            for (x0, y0), (x1, y1) in pairwise(curve)
        ]
    return curve[0]


def _path(curves: Sequence[Curve]) -> Path:
    steps = (("L" if len(curve) == 2 else "C", sum(curve[1:], ())) for curve in curves)
    return [("M", curves[0][0]), *steps]
