"""The pieces into which a grid's walls slice a shape."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise, product
from typing import NamedTuple

from mazesheets.core.grid import ENCLOSED, OUTSIDE, Cell, Grid, Pair, Spot, spot
from mazesheets.core.sets import Sets
from mazesheets.core.silhouette.curves import Loop, distance, side_of, sides

# Enlarged so much and nudged so little, an outline runs through no corner and along no wall.
_ENLARGED, _NUDGE = 10**16, (1, 10**7)

Piece = int


class Edge(NamedTuple):
    """A straight part of a piece's boundary."""

    between: Pair  # on the outline, `OUTSIDE` or `ENCLOSED` and then the piece
    start: Spot
    end: Spot

    @property
    def length(self) -> int:
        return distance(self.start, self.end)

    @property
    def middle(self) -> Spot:
        return (self.start[0] + self.end[0]) // 2, (self.start[1] + self.end[1]) // 2


class Sliced(NamedTuple):
    edges: list[Edge]  # those of each loop of the outline stand in its order
    cells: dict[Piece, Cell]  # the cell of which each piece is a part


class _Crossing(NamedTuple):
    along_side: Fraction
    along_wall: Fraction
    wall: int
    at: Spot
    into: Cell  # where the outline goes on


Joint = Spot | _Crossing


class Slicer:
    """A grid, made ready to slice shapes that lie well inside it."""

    def __init__(self, grid: Grid) -> None:
        self.centres = grid.spots
        self._walls = [Edge(wall.between, spot(wall.start), spot(wall.end)) for wall in grid.walls]
        self._in_square: dict[Spot, list[int]] = defaultdict(list)
        self._at_corner: dict[Spot, list[int]] = defaultdict(list)
        for index, (_, start, end) in enumerate(self._walls):
            for square in _squares(start, end):
                self._in_square[square].append(index)
            self._at_corner[start].append(index)
            self._at_corner[end].append(index)

    def sliced(self, loops: Sequence[Loop]) -> Sliced:
        """The shape lies within the first loop, and the others are its holes."""
        crossings = [[self._crossings(*side) for side in sides(loop)] for loop in loops]
        on_wall: dict[int, list[_Crossing]] = defaultdict(list)
        for crossing in (each for loop in crossings for side in loop for each in side):
            on_wall[crossing.wall].append(crossing)
        stretches = list(self._stretches_inside(on_wall))
        pieces = _Pieces()
        for cells, start, end in stretches:
            for cell in cells:
                pieces.join(cell, start, end)
        for met in crossings:
            in_order = [each for side in met for each in side]
            for one, following in zip(in_order, in_order[1:] + in_order[:1], strict=True):
                pieces.join(one.into, one, following)
        piece_at = pieces.numbered()

        edges = [
            Edge((piece_at[a, start], piece_at[b, start]), _spot(start), _spot(end))
            for (a, b), start, end in stretches
        ]
        for number, (loop, met) in enumerate(zip(loops, crossings, strict=True)):
            edges += self._outline(loop, met, piece_at, ENCLOSED if number else OUTSIDE)
        cells_by_piece = {piece: cell for (cell, _), piece in piece_at.items()}
        return Sliced([edge for edge in edges if edge.start != edge.end], cells_by_piece)

    def _crossings(self, start: Spot, end: Spot) -> list[_Crossing]:
        near = {index for square in _squares(start, end) for index in self._in_square[square]}
        a, b, found = _enlarged(start, _NUDGE), _enlarged(end, _NUDGE), []
        for index in near:
            wall = self._walls[index]
            c, d = _enlarged(wall.start), _enlarged(wall.end)
            sa, sb, sc, sd = side_of(c, d, a), side_of(c, d, b), side_of(a, b, c), side_of(a, b, d)
            if sa * sb < 0 and sc * sd < 0:
                share = Fraction(sc, sc - sd)
                x, y = (round(p + share * (q - p)) for p, q in zip(*wall[1:], strict=True))
                one, other = wall.between
                into = one if side_of(c, d, _enlarged(self.centres[one])) * sb > 0 else other
                found.append(_Crossing(Fraction(sa, sa - sb), share, index, (x, y), into))
        return sorted(found)

    def _stretches_inside(
        self, on_wall: dict[int, list[_Crossing]]
    ) -> Iterator[tuple[Pair, Joint, Joint]]:
        # The grid's first corner is outside, and each crossing leads in or out.
        is_inside = {min(self._at_corner): False}
        for corner in (queue := list(is_inside)):
            for index in self._at_corner[corner]:
                for other in self._walls[index][1:]:
                    if other not in is_inside:
                        is_inside[other] = is_inside[corner] != len(on_wall.get(index, ())) % 2
                        queue.append(other)
        for index, (cells, start, end) in enumerate(self._walls):
            met = sorted(on_wall.get(index, ()), key=lambda crossing: crossing.along_wall)
            joints: list[Joint] = [start, *met, end]
            for a, b in list(pairwise(joints))[not is_inside[start] :: 2]:
                yield cells, a, b

    def _outline(
        self,
        loop: Loop,
        crossings: list[list[_Crossing]],
        piece_at: dict[tuple[Cell, Joint], Piece],
        beyond: Cell,
    ) -> Iterator[Edge]:
        if last := next((side[-1] for side in reversed(crossings) if side), None):
            piece = piece_at[last.into, last]
        else:  # a hole that lies within one cell
            piece = piece_at[min(piece_at, key=lambda at: distance(self.centres[at[0]], loop[0]))]
        for (start, end), met in zip(sides(loop), crossings, strict=True):
            for crossing in met:
                yield Edge((beyond, piece), start, crossing.at)
                start, piece = crossing.at, piece_at[crossing.into, crossing]
            yield Edge((beyond, piece), start, end)


class _Pieces:
    """Within one cell, the lines that meet one another bound one piece."""

    def __init__(self) -> None:
        self._numbers: dict[tuple[Cell, Joint], int] = {}
        self._lines: list[Pair] = []

    def join(self, cell: Cell, *ends: Joint) -> None:
        a, b = (self._numbers.setdefault((cell, end), len(self._numbers)) for end in ends)
        self._lines.append((a, b))

    def numbered(self) -> dict[tuple[Cell, Joint], Piece]:
        sets = Sets(len(self._numbers))
        for line in self._lines:
            sets.join(*line)
        return {place: sets.find(number) for place, number in self._numbers.items()}


def _squares(start: Spot, end: Spot) -> Iterator[Spot]:
    """The unit squares that the line may touch."""
    xs, ys = (range(min(v) // 1000, max(v) // 1000 + 1) for v in zip(start, end, strict=True))
    return product(xs, ys)


def _enlarged(point: Spot, nudge: Spot = (0, 0)) -> Spot:
    return point[0] * _ENLARGED + nudge[0], point[1] * _ENLARGED + nudge[1]


def _spot(joint: Joint) -> Spot:
    return joint.at if isinstance(joint, _Crossing) else joint
