"""Roads among pictures. One unit is the pitch."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import cycle, pairwise

import numpy as np

from mazesheets.content.stories.story import Story, Way
from mazesheets.core.grid import Box, Point
from mazesheets.draw.art import PALE
from mazesheets.draw.drawing import (
    BLACK,
    WHITE,
    Drawing,
    Label,
    Path,
    Shape,
    circle,
    joined,
    line,
    polygon,
)
from mazesheets.draw.look import THINNEST_WALL_MM, Look
from mazesheets.draw.pictures import LINE_MM, picture, reach
from mazesheets.puzzles.course import Course, Move
from mazesheets.puzzles.roads.land import FINISH, PITCH, SPARE_CORNER, START
from mazesheets.puzzles.roads.marks import CHEQUERS_DEEP, SQUARE, arrow, chequers, point, surface
from mazesheets.puzzles.roads.network import Network
from mazesheets.puzzles.roads.scenery import Disc, furnished, gaps
from mazesheets.puzzles.roads.winding import BEADS_PER_STEP, Points, Winding

ROAD_WIDTH = 0.72  # between its edges
ROUTE_WIDTH = 0.24
BRIDGE_SPAN, PLANKS = 1.2, 7
MOST_HAZARDS = 4
YOUNG = 0.78  # the size of a character beside a goal of its own kind
LEAST_REACH = 0.6  # a round picture that filled its clearing would look like part of the rim
MARK_GREY = "#9a9a9a"
CLEAR_OF_THINGS = 0.55  # no mark on the road is nearer to a thing to count
MOST_STRETCH = 1.55  # to fill paper of other proportions
NARROWEST_MM, NARROWEST_SOLVED_MM = 2.5, 1.5  # a road
# On a page of A4. On other paper they are in proportion.
EDGE_MM, AIR_MM = 0.9, 1.2
ARROW_MM, CHEQUER_MM = 13, 2.6


@dataclass(frozen=True)
class RoadsFigure:
    network: Network
    winding: Callable[[], Winding]  # slow, and needed only to draw
    story: Story
    look: Look
    things: Sequence[int]  # the plots with something to collect
    scenery: Sequence[str]
    is_turned: bool = False  # the land's height runs across the page
    stretch: Point = (1, 1)

    corridor = ROAD_WIDTH

    @property
    def frame(self) -> Box:
        width, height = self.network.land.size[:: -1 if self.is_turned else 1]
        return Box(0, 0, width * self.stretch[0] / PITCH, height * self.stretch[1] / PITCH)

    @property
    def collected(self) -> int:
        return sum(plot in self.network.roads[0] for plot in self.things)

    def least_unit_mm(self, solved: bool) -> float:
        return (NARROWEST_SOLVED_MM if solved else NARROWEST_MM) / ROAD_WIDTH

    def refit(self, space: Box, is_key: bool) -> "RoadsFigure":
        """Stretching only moves roads apart. A key is easier to read without scenery."""
        frame = replace(self, stretch=(1, 1)).frame
        wider = space.width / space.height * frame.height / frame.width
        across, down = (min(max(by, 1), MOST_STRETCH) for by in (wider, 1 / wider))
        return replace(self, stretch=(across, down), scenery=() if is_key else self.scenery)

    @cached_property
    def beads(self) -> Points:
        beads = self.winding().beads
        x, y = (beads.imag, beads.real) if self.is_turned else (beads.real, beads.imag)
        return np.asarray(x * self.stretch[0] + 1j * y * self.stretch[1])

    @property
    def places(self) -> list[Point]:
        return [point(self.beads[plot]) for plot in self.network.cells]

    def course(self) -> Course:
        network, moves = self.network, []
        for road, string in zip(network.roads, self.winding().strings, strict=True):
            for a, b in pairwise(network.stops(road)):
                bends = self.beads[string[a * BEADS_PER_STEP + 1 : b * BEADS_PER_STEP]]
                tail, head = network.cells[road[a]], network.cells[road[b]]
                move = Move(tail, head, list(map(point, bends)), ROAD_WIDTH * (b - a - 1))
                moves.append(move if tail < head else _reversed(move))
        ends = network.cells[START], network.cells[FINISH]
        return Course(
            places=self.places, moves=sorted(moves), legs=[ends], room=1, line=ROUTE_WIDTH
        )

    def draw(self, unit_mm: float, solved: bool) -> Drawing:
        thinnest = THINNEST_WALL_MM / unit_mm
        edge = max(min(self._mm(EDGE_MM), 0.075), thinnest)
        pen = max(self._mm(LINE_MM), thinnest)
        shapes = self._roads(edge)
        if solved:
            shapes.append(self._route(route := self.winding().strings[0], 1, len(route) - 2))
        shapes += self._bridges(edge, solved)
        shapes += self._ends(pen)
        shapes += self._pictures(pen)
        if not self.things:
            return Drawing(self.frame, shapes, ROAD_WIDTH)
        box, number = self._tally(pen)
        return Drawing(self.frame, shapes + box, ROAD_WIDTH, [number] if solved else [])

    def _mm(self, length: float) -> float:
        return length * 10 / self.network.land.pitch

    def _disc(self, plot: int) -> Disc:
        return Disc(self.beads[plot], self.network.radius(plot))

    def _roads(self, edge: float) -> list[Shape]:
        """A wide dark line under a narrower white one, so that forks open into each other."""
        pieces = list(self._pieces())
        lines, ink = joined(sorted(_curve(*piece) for piece in pieces)), self.look.wall_colour
        ends = self._clearings
        rims = joined(circle(point(centre), radius) for centre, radius in ends)
        clearings = joined(circle(point(centre), radius - edge) for centre, radius in ends)
        return [
            Shape("edges", lines, stroke=ink, width=ROAD_WIDTH + 2 * edge),
            Shape("rims", rims, fill=ink),
            Shape("roads", lines, stroke=WHITE, width=ROAD_WIDTH),
            self._surface(pieces, edge),
            Shape("clearings", clearings, fill=WHITE),
        ]

    @property
    def _clearings(self) -> list[Disc]:
        """The start, the finish, and some dead ends from all along the route."""
        ends = [road[-1] for road in self.network.roads if road[-1] in self.network.blocked]
        count = min(len(ends), MOST_HAZARDS)
        hazards = [ends[i * len(ends) // count] for i in range(count)]
        return [self._disc(plot) for plot in (START, FINISH, *sorted(hazards))]

    def _pieces(self) -> Iterator[tuple[Points, int, int]]:
        """From one fork to the next, so that no line in a file runs from start to finish."""
        strings = self.winding().strings
        forks = {string[0] for string in strings}
        for string in strings:
            cuts = [i for i, bead in enumerate(string[:-1]) if bead in forks]
            for first, last in pairwise([*cuts, len(string) - 1]):
                yield self.beads[string], first, last

    def _surface(self, pieces: Sequence[tuple[Points, int, int]], edge: float) -> Shape:
        way, things = self.story.way, self.beads[list(self.things)]
        middles: list[tuple[complex, complex]] = []
        for beads, first, last in pieces:
            at = np.arange(first + 1, last, 2 if way is Way.WATER else 1)
            at = at[(abs(things[:, None] - beads[at]) >= CLEAR_OF_THINGS).all(axis=0)]
            along = beads[at + 1] - beads[at - 1]
            middles += zip(beads[at].tolist(), (along / abs(along)).tolist(), strict=True)
        width = edge * (1.3 if way is Way.PATH else 0.6)
        return Shape("surface", surface(way, middles), stroke=MARK_GREY, width=width)

    def _route(self, string: Sequence[int], first: int, last: int) -> Shape:
        path = _curve(self.beads[string], first, last)
        return Shape("solution", path, stroke=self.look.solution_colour, width=ROUTE_WIDTH)

    def _bridges(self, edge: float, solved: bool) -> Iterator[Shape]:
        network, strings = self.network, self.winding().strings
        span = BRIDGE_SPAN * max(self.stretch) ** 0.5  # stretching skews a crossing
        for road, string in zip(network.roads, strings, strict=True):
            for at in (i * BEADS_PER_STEP for i in network.stops(road)):
                if string[at] not in network.tunnels:
                    continue
                yield from _bridge(self.beads[string][at - 2 : at + 3], span, edge, self.look)
                if solved and string is strings[0]:
                    yield self._route(string, at - 3, at + 3)

    def _ends(self, pen: float) -> Iterator[Shape]:
        """The character behind an arrow, and the goal behind a chequered line."""
        story, route, air = self.story, self.winding().strings[0], self._mm(AIR_MM)
        start, finish = self._disc(START), self._disc(FINISH)
        looks_left = start.centre.real > finish.centre.real
        is_family = story.goal == story.character

        at, along = self._mouth(START, route)
        size = self._mm(ARROW_MM)
        # A narrow road has no room for the arrow's head, which then lies in the clearing.
        inset = min(max(size - ROAD_WIDTH, 0) * 1.5, size * 0.62)
        yield Shape("start", arrow(at - along * inset, along, size), fill=BLACK)
        centre, radius = _away_from(at, start, inset + size * 0.1, 1.5 * air)
        stand = Disc(centre, radius * (YOUNG if is_family else 1))
        yield from _within(stand, story.character, "character", pen, looks_left != story.faces_left)

        at, side = self._mouth(FINISH, route[::-1])[0], self._mm(CHEQUER_MM)
        yield Shape(
            "finish", chequers(Disc(finish.centre, finish.radius - 1.5 * air), at, side), fill=BLACK
        )
        stand = _away_from(at, finish, CHEQUERS_DEEP * side + air, 1.5 * air)
        yield from _within(stand, story.goal, "goal", pen, is_family and looks_left)

    def _mouth(self, end: int, string: Sequence[int]) -> tuple[complex, complex]:
        """Where the road leaves an end's clearing, and its direction there."""
        (centre, radius), line = self._disc(end), self.beads[string[: 2 * BEADS_PER_STEP]]
        at, ahead = np.interp([radius, radius + ROAD_WIDTH / 2], abs(line - centre), line).tolist()
        return at, _unit(ahead - at)

    def _pictures(self, pen: float) -> Iterator[Shape]:
        story, air = self.story, self._mm(AIR_MM)
        dead_ends = self._clearings[2:]
        for plot in sorted(self.things, key=self.network.cells.__getitem__):
            yield from self._thing(Disc(self.beads[plot], ROAD_WIDTH * 0.46), "thing", pen)

        lines = [self.beads[string] for string in self.winding().strings]
        roads = np.concatenate([*lines, *((beads[1:] + beads[:-1]) / 2 for beads in lines)])
        verge = ROAD_WIDTH / 2 + self._mm(EDGE_MM) + 1.5 * air
        for disc, name in zip(dead_ends, cycle(story.dead_ends)):
            yield from _within(disc._replace(radius=disc.radius - 1.4 * air), name, "dead-end", pen)
        if self.scenery:
            discs = [*self._clearings, *([self._disc(SPARE_CORNER)] if self.things else [])]
            taken = [Disc(centre, radius + air) for centre, radius in discs]
            free = gaps(self.frame, roads, verge, taken, self._mm(1))
            for disc, name in furnished(free, self.scenery, self.frame, self._mm(1)):
                yield from _within(disc, name, "scenery", pen)

    def _thing(self, disc: Disc, role: str, pen: float) -> list[Shape]:
        """Shaded, and bolder than any other picture."""
        backing, ink = _within(disc, self.story.thing, role, pen)
        return [backing._replace(fill=PALE), ink._replace(stroke=BLACK, width=disc.radius * 0.06)]

    def _tally(self, pen: float) -> tuple[list[Shape], Label]:
        """The thing to count beside a box for its number, and that number."""
        centre, radius = self._disc(SPARE_CORNER)
        middle, side = centre + radius * 0.4, radius * 0.9
        box = polygon([point(middle + side * (corner - 0.5 - 0.5j)) for corner in SQUARE])
        thing = self._thing(Disc(centre - radius * 0.55, radius * 0.44), "tally", pen)
        shapes = [*thing, Shape("tally", box, stroke=BLACK, width=pen)]
        return shapes, Label(point(middle), str(self.collected), side * 0.7)


def _unit(vector: complex) -> complex:
    return vector / abs(vector)


def _away_from(mouth: complex, clearing: Disc, depth: float, air: float) -> Disc:
    """What is left of a clearing when a marker takes `depth` of it."""
    centre = clearing.centre - _unit(mouth - clearing.centre) * depth / 2
    return Disc(centre, clearing.radius - depth / 2 - air)


def _within(disc: Disc, name: str, role: str, pen: float, flip: bool = False) -> list[Shape]:
    size = disc.radius / max(reach(name), LEAST_REACH)
    return picture(name, point(disc.centre), size, pen, role=role, flip=flip)


def _bridge(beads: Points, span: float, edge: float, look: Look) -> list[Shape]:
    """A deck of planks between rails with posts. Its middle is that of `beads`."""
    along = np.concatenate([[0], abs(np.diff(beads)).cumsum()])
    steps = np.linspace(-span, span, PLANKS + 1) / 2
    middle = np.interp(along[len(beads) // 2] + steps, along, beads)
    out = 1j * np.gradient(middle) / abs(np.gradient(middle))
    left, right = (middle + out * side * (ROAD_WIDTH + edge) / 2 for side in (1, -1))
    planks = joined(line([point(a), point(b)]) for a, b in zip(left, right, strict=True))
    rails = joined(_curve(side, 0, PLANKS) for side in (left, right))
    post = 1.25 * edge
    corners = (
        middle[i] + out[i] * side * (ROAD_WIDTH / 2 + post) for i in (0, -1) for side in (1, -1)
    )
    posts = joined(circle(point(corner), post) for corner in corners)
    return [
        Shape("deck", polygon(list(map(point, [*left, *right[::-1]]))), fill=PALE),
        Shape("planks", planks, stroke=MARK_GREY, width=edge * 0.4),
        Shape("rails", rails, stroke=look.wall_colour, width=edge),
        Shape("posts", posts, fill=look.wall_colour),
    ]


def _reversed(move: Move) -> Move:
    return Move(move.head, move.tail, move.bends[::-1], move.covered)


def _curve(beads: Points, first: int, last: int) -> Path:
    """The part from one bead to another of the Catmull-Rom spline through them all."""
    handles = (np.gradient(beads) / 3)[first : last + 1]
    beads = beads[first : last + 1]
    curves = np.stack([(beads + handles)[:-1], (beads - handles)[1:], beads[1:]], axis=1)
    return [("M", point(beads[0])), *(("C", tuple(c)) for c in curves.view(float).tolist())]
