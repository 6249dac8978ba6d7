"""What the rules' pictures share. One unit is a cell, and points are complex numbers."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from mazesheets.core.grid import OUTSIDE, Cell, Pair, Point
from mazesheets.draw.drawing import BLACK, Label, Path, Shape, circle, joined, line, moved, polygon
from mazesheets.draw.pictures import picture
from mazesheets.puzzles.logic.board import Board

LETTER = 0.42  # the size of the smallest label that a pupil needs
PALE = "#e8e8e8"
ROUTE_WIDTH, LANE = 0.06, 0.17
_ARROWHEAD = 0.6, -0.5 + 0.5j, -0.5 - 0.5j


class Art(NamedTuple):
    below: Sequence[Shape] = ()  # a route goes between these two
    above: Sequence[Shape] = ()
    labels: Sequence[Label] = ()

    def under(self, route: "Art") -> "Art":
        below, above = [*self.below, *route.below], [*self.above, *route.above]
        return Art(below, above, [*self.labels, *route.labels])

    def named(self, name: str) -> "Art":
        below, above = ([s._replace(name=name) for s in each] for each in (self.below, self.above))
        return Art(below, above, self.labels)

    def placed(self, scale: float, offset: Point) -> "Art":
        below, above = (
            [s._replace(path=moved(s.path, scale, offset), width=s.width * scale) for s in shapes]
            for shapes in (self.below, self.above)
        )
        labels = [
            Label(xy(complex(*centre) * scale + complex(*offset)), text, size * scale)
            for centre, text, size in self.labels
        ]
        return Art(below, above, labels)


def xy(at: complex) -> Point:
    return at.real, at.imag


def spot(board: Board, cell: Cell) -> complex:
    return complex(*board.at(cell))


def outline(corners: Iterable[complex], at: complex, forward: complex) -> Path:
    """`corners` face right. They are turned and scaled by `forward`."""
    return polygon([xy(at + forward * corner) for corner in corners])


def oblong(length: float, width: float) -> list[complex]:
    return [complex(x * length, y * width) / 2 for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


def arrowhead(at: complex, forward: complex, size: float) -> Path:
    return outline(_ARROWHEAD, at, forward / abs(forward) * size)


def roads(board: Board, passages: Iterable[Pair]) -> Path:
    return joined(line(board.along(passage)) for passage in passages)


def discs(board: Board, cells: Iterable[Cell], radius: float) -> Path:
    return joined(circle(board.at(cell), radius) for cell in cells)


def stops(board: Board) -> Shape:
    """Small dots, by which to count moves."""
    return Shape("stops", discs(board, board.joined, 0.035), fill="#666666")


def start_dot(board: Board) -> Shape:
    return Shape("start", discs(board, [board.start], 0.17), fill=BLACK)


def goal(board: Board, name: str, size: float, pen: float) -> list[Shape]:
    """An example has none."""
    if board.finish == OUTSIDE:
        return []
    return picture(name, board.at(board.finish), size, pen, role="finish")


def lanes(board: Board, cells: Sequence[Cell], colour: str, width: float = ROUTE_WIDTH) -> Art:
    """A route with arrows. Where it takes a passage again, each pass has its own lane."""
    uses = Counter(frozenset(move) for move in pairwise(cells))
    sides: dict[frozenset[Cell], list[complex]] = {}
    points: list[complex] = []
    heads: Path = []
    last = last_aside = 0j
    for a, b in pairwise(cells):
        here, forward = spot(board, a), spot(board, b) - spot(board, a)
        count = uses[passage := frozenset((a, b))]
        # From the right of the first pass to its left, so that two passes each keep right.
        gap = 1j * forward * min(LANE, 0.7 / count)
        free = sides.setdefault(passage, [gap * (n - (count - 1) / 2) for n in range(count)])
        free.remove(aside := max(free, key=lambda side: (side / forward).imag))
        if last == forward:
            points += here + last_aside - forward * 0.15, here + aside + forward * 0.15
        elif last == -forward:
            points += here + last_aside, here + aside
        else:
            points.append(here + last_aside + aside)
        heads += arrowhead(here + aside + forward * 0.68, forward, 0.06 + 2.2 * width)
        last, last_aside = forward, aside
    points.append(spot(board, cells[-1]) + last_aside - last * 0.3)
    route = Shape("solution", line(list(map(xy, points))), stroke=colour, width=width)
    return Art([route, Shape("arrows", heads, fill=colour)])


def arc(board: Board, a: Cell, b: Cell) -> list[complex]:
    """A hop. It bends to its left, so that the hop back is another line."""
    start, way = spot(board, a), spot(board, b) - spot(board, a)
    return [start + way * n / 12 - 1j * way / abs(way) * n * (12 - n) / 100 for n in range(13)]


def arcs(board: Board, cells: Sequence[Cell], colour: str) -> Art:
    """A walk as hops, each of which stops short of what is drawn at its ends."""
    hops = [
        [at for at in points if min(abs(at - points[0]), abs(at - points[-1])) > 0.3]
        for a, b in pairwise(cells)
        for points in [arc(board, a, b)]
    ]
    lines = joined(line(list(map(xy, points))) for points in hops)
    heads = joined(arrowhead(points[-1], points[-1] - points[-2], 0.19) for points in hops)
    return Art(
        [], [Shape("hops", lines, stroke=colour, width=0.05), Shape("arrows", heads, colour)]
    )
