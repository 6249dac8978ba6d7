"""A route that fills one letter after another, and gets from each to the next by a short link."""

from collections.abc import Collection, Mapping, Sequence, Set
from itertools import chain, cycle
from typing import NamedTuple

from mazesheets.core.grid import Cell, Grid
from mazesheets.core.rng import Rng
from mazesheets.core.solve import Route
from mazesheets.puzzles.picture.tours import Ending, Square, tour, well_ended

TRIES = 6  # ways into a letter that are compared, unless one is as good as can be


class Crossing(NamedTuple):
    """A way to a letter and through it."""

    links: int  # how many cells lie outside it, before and after
    route: Route


def threaded(
    grid: Grid,
    letters: Sequence[Sequence[Square]],
    starts: Collection[Cell],
    finishes: Collection[Cell],
    rng: Rng,
) -> Route:
    """From one of `starts` to one of `finishes`. Each letter is one piece, and touches no other."""
    inked = [set(chain(*blocks)) for blocks in letters]
    free = set(grid.cells).difference(*inked)
    route: Route = []
    for blocks, onward in zip(letters, [*inked[1:], finishes], strict=True):
        route[-1:] = _through(grid, blocks, route[-1:] or starts, onward, free, rng)
        free.difference_update(route)
    return route + _way_back(grid, _steps(grid, finishes, free), route[-1], free)[1:]


def _through(
    grid: Grid,
    blocks: Sequence[Square],
    origins: Collection[Cell],
    onward: Collection[Cell],
    free: Set[Cell],
    rng: Rng,
) -> Route:
    """From one of `origins` into the letter and all through it, ending near `onward`."""
    cells = set(chain(*blocks))
    before = _steps(grid, origins, free)
    doors = sorted(rng.shuffled(sorted(cells & before.keys())), key=before.__getitem__)
    found: list[Crossing] = []
    for door in cycle(doors):
        way_in = _way_back(grid, before, door, free)[::-1]
        after = _steps(grid, [cell for cell in onward if cell not in way_in], free - set(way_in))
        exits = {cell: after[cell] for cell in sorted(cells & after.keys()) if cell != door}
        if exits and (inside := _filling(grid, blocks, door, exits, rng)):
            found.append(Crossing(len(way_in) + exits[inside[-1]], way_in[:-1] + inside))
            if len(found) == TRIES or exits[inside[-1]] == min(exits.values()):
                break
    return min(found).route


def _filling(
    grid: Grid, blocks: Sequence[Square], door: Cell, exits: Mapping[Cell, int], rng: Rng
) -> Route | None:
    """From `door` through all `blocks`, to as cheap a one of `exits` as is soon found."""
    cheapest = min(exits.values())
    goals = [cell for cell, cost in exits.items() if cost == cheapest]
    away = _steps(grid, goals, cells := set(chain(*blocks)))
    inside = {cell: away[cell] for cell in cells}
    best = well_ended(grid, [tour(grid, blocks, door, rng)], Ending(exits, cheapest, inside), rng)
    return best if best[-1] in exits else None


def _steps(grid: Grid, origins: Collection[Cell], free: Set[Cell]) -> dict[Cell, int]:
    """How far each cell is from `origins`, by way of `free` cells only."""
    queue = sorted(origins)
    steps = dict.fromkeys(queue, 0)
    for cell in queue:
        for other in grid.neighbours[cell]:
            if other not in steps:
                steps[other] = steps[cell] + 1
                if other in free:
                    queue.append(other)
    return steps


def _way_back(grid: Grid, steps: Mapping[Cell, int], cell: Cell, free: Set[Cell]) -> Route:
    """From `cell` to the origin that `steps` count from."""
    way = [cell]
    for left in reversed(range(steps[cell])):
        nearer = (each for each in grid.neighbours[way[-1]] if steps.get(each) == left)
        way.append(next(each for each in nearer if each in free or not left))
    return way
