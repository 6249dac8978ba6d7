"""Tours: ways through a square grid that visit each of some cells exactly once.

The cells come in blocks of two by two. Each block starts as a loop of its own. Where two strands
run side by side, they can be turned to run across instead: that merges two loops or splits one.
Turning at random stirs away the blocks' pattern, and then the loops are merged into one.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import chain
from math import inf
from typing import NamedTuple

from mazesheets.core.grid import Cell, Grid, Pair
from mazesheets.core.maze import Maze
from mazesheets.core.rng import Rng
from mazesheets.core.sets import Sets
from mazesheets.core.solve import Route

Square = tuple[Cell, Cell, Cell, Cell]  # in reading order

# Turns for each square. Stirred loops cannot always be merged, but unstirred ones can.
STIRRING = (6, 6, 6, 3, 3, 3, 1, 1, 1, 0)
RUN = 12  # in cells
WANDERING = 12  # moves of a route's end, for each cell
MOST_MOVES = 24_000
BACKSLIDING = 4  # it takes a move away from its goal once in so many


def square_at(grid: Grid, corner: Cell) -> Square:
    return corner, corner + 1, corner + grid.columns, corner + grid.columns + 1


def stirred(grid: Grid, blocks: Sequence[Square], rng: Rng, turns: int = STIRRING[0]) -> set[Pair]:
    """The passages of winding loops through all `blocks`, as few as merging can make them."""
    squares, passages = _squares(grid, blocks), _rims(blocks)
    for _ in range(turns * len(squares)):
        _turn(passages, rng.choice(squares))
    return _merged(grid, passages, rng.shuffled(squares))


def combed(grid: Grid, blocks: Sequence[Square], rng: Rng) -> set[Pair]:
    """The same with long, straight corridors side by side, such as thin strokes have."""
    runs: dict[tuple[int, int, int], list[Square]] = {}
    for square in _squares(grid, blocks):
        y, x = divmod(square[0], grid.columns)
        lane, along = (y, x) if x % 2 else (x, y)
        runs.setdefault((x % 2, lane, (along + 3 * lane) // RUN), []).append(square)
    return _merged(grid, _rims(blocks), [*chain(*rng.shuffled(list(runs.values())))])


def _squares(grid: Grid, blocks: Sequence[Square]) -> list[Square]:
    """Every two by two of their cells."""
    cells = {cell for block in blocks for cell in block}
    corners = (cell for cell in sorted(cells) if (cell + 1) % grid.columns)
    return [square for cell in corners if cells.issuperset(square := square_at(grid, cell))]


def _rims(blocks: Sequence[Square]) -> set[Pair]:
    return {side for a, b, c, d in blocks for side in ((a, b), (c, d), (a, c), (b, d))}


def _merged(grid: Grid, passages: set[Pair], squares: Sequence[Square]) -> set[Pair]:
    sets = Sets(len(grid))
    for passage in passages:
        sets.join(*passage)
    while apart := [square for square in squares if _can_merge(square, passages, sets)]:
        for square in apart:
            if _can_merge(square, passages, sets):
                _turn(passages, square)
                sets.join(square[0], square[3])
    return passages


def _strands(square: Square, passages: set[Pair]) -> int:
    """How many of its sides are passages, if they all run one way."""
    a, b, c, d = square
    across, down = (
        ((a, b) in passages) + ((c, d) in passages),
        ((a, c) in passages) + ((b, d) in passages),
    )
    return 0 if across and down else across + down


def _can_merge(square: Square, passages: set[Pair], sets: Sets) -> bool:
    return _strands(square, passages) == 2 and sets.find(square[0]) != sets.find(square[3])


def _turn(passages: set[Pair], square: Square) -> None:
    if _strands(square, passages) == 2:
        a, b, c, d = square
        passages ^= {(a, b), (c, d), (a, c), (b, d)}


def tour(grid: Grid, blocks: Sequence[Square], first: Cell, rng: Rng) -> Route:
    """From `first` through all `blocks`, which are connected, to a cell beside it."""
    tours = (_followed(grid, stirred(grid, blocks, rng, turns), first) for turns in STIRRING)
    return next(route for route in tours if len(route) == 4 * len(blocks))


def _followed(grid: Grid, passages: Iterable[Pair], first: Cell) -> Route:
    ways = Maze.of(grid, passages).ways
    route = [first, ways[first][0]]
    while (onward := sum(ways[route[-1]]) - route[-2]) != first:
        route.append(onward)
    return route


class Ending(NamedTuple):
    """Where a route should end."""

    costs: Mapping[Cell, int]  # of each cell in which it may
    cheap_enough: int
    away: Mapping[Cell, int]  # of each of its cells, from the best one

    def cost(self, route: Route) -> float:
        return self.costs.get(route[-1], inf)


def well_ended(grid: Grid, routes: Sequence[Route], ending: Ending, rng: Rng) -> Route:
    """The cheapest of `routes`, or a cheaper one that is soon found by reordering the first."""
    best = min(routes, key=ending.cost)
    reordered = _reordered(grid, routes[0], ending.away, rng)
    least, better = ending.cost(best), ""
    while least > ending.cheap_enough and (spelt := next(reordered, None)):
        if (cost := ending.costs.get(ord(spelt[-1]), inf)) < least:
            better, least = spelt, cost
    return list(map(ord, better)) or best


def _reordered(grid: Grid, route: Route, away: Mapping[Cell, int], rng: Rng) -> Iterator[str]:
    """The same cells in ever new orders, whose last cell drifts to where `away` is least.

    The last cell steps onto a neighbour, and what lay beyond that neighbour is walked backwards.
    Each cell is a character, and the route is kept both ways round, because searching and joining
    text is so fast that a move costs about the same however long the route is.
    """

    @cache  # the end comes near only a part of a large picture
    def beside(cell: int) -> list[str]:
        return [chr(each) for each in grid.neighbours[cell] if each in away]

    forwards = "".join(map(chr, route))
    backwards = forwards[::-1]
    for _ in range(min(WANDERING * len(route), MOST_MOVES)):
        # Most neighbours are few steps back, so the search starts at the end.
        kept = forwards.rindex(rng.choice(beside(last := ord(backwards[0])))) + 1
        if away[ord(forwards[kept])] <= away[last] or not rng.below(BACKSLIDING):
            forwards, backwards = (
                forwards[:kept] + backwards[:-kept],
                forwards[kept:] + backwards[-kept:],
            )
            yield forwards
