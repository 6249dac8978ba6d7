"""Opens walls round the route of a perfect maze, so that the walls no longer tell it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from mazesheets.core.grid import Cell, Spot, pair
from mazesheets.core.maze import Maze
from mazesheets.core.rng import Rng, short_seed
from mazesheets.core.silhouette.curves import side_of
from mazesheets.core.solve import Route, solve
from mazesheets.options.edition import Revised
from mazesheets.options.schema import Options
from mazesheets.options.seed import seed_number, stream
from mazesheets.options.shape import cell_count

LONGEST_OPEN_ROOM = 4  # a loop of so few cells would have no wall inside it
MOST_TRIES, FEWEST_TRIES = 12, 2
TRIED_CELLS = 4000  # a large maze gets fewer tries, and seldom needs a second
MOST_DETOURS = 60


class Rejoined(NamedTuple):
    carved: Maze  # the perfect maze that gave the route, and by which the level is measured
    maze: Maze
    route: Route


class Detour(NamedTuple):
    """Where one wrong turn leads, until it meets the route further on."""

    leaves: int  # a place on the route
    rejoins: int
    cells: list[Cell]  # between those two


@Revised
def rejoined(
    options: Options, carve: Callable[[Options], Maze], flaws: Callable[[Rejoined], int] | None, /
) -> Rejoined:
    """The first with no `flaws` and no give-away, or else the one with the fewest."""
    tried = []
    for attempt in range(min(max(TRIED_CELLS // cell_count(options), FEWEST_TRIES), MOST_TRIES)):
        trial = options.patched(seed=short_seed(seed_number(options), "route", attempt))
        carved, rng = carve(trial if attempt else options), stream(trial, "rejoining")
        assert carved.ends
        route = solve(carved, *carved.ends)
        made = Rejoined(carved, _opened(carved, route, rng), route)
        faults = flaws(made) if flaws else 0, _give_aways(made.maze, route, rng)
        if not any(faults):
            return made
        tried.append((faults, made))
    return min(tried, key=lambda each: each[0])[1]


def _give_aways(maze: Maze, route: Route, rng: Rng) -> int:
    """Whether the route is a shortest way, and on how many sides a hand on the wall finds it."""
    spots, sides = maze.grid.spots, set()
    for leaves, _, cells in detours_from(maze, route, rng):
        if leaves:
            sides.add(_is_on_left(*(spots[c] for c in (*route[leaves - 1 : leaves + 2], cells[0]))))
        if len(sides) == 2:
            break
    return (len(solve(maze, route[0], route[-1])) == len(route)) + 2 - len(sides)


def _is_on_left(before: Spot, fork: Spot, after: Spot, way: Spot) -> bool:
    of_each_step = side_of(before, fork, way) < 0, side_of(fork, after, way) < 0
    return all(of_each_step) if side_of(before, fork, after) < 0 else any(of_each_step)


def _opened(maze: Maze, route: Route, rng: Rng) -> Maze:
    """The route forks wherever it can, and dead ends lead on. No new gap joins two of its cells."""
    ways = [list(cells) for cells in maze.ways]
    on_route, opened = set(route), set()

    def open_a_wall(cell: Cell) -> None:
        near = {cell}
        for _ in range(LONGEST_OPEN_ROOM - 1):
            near.update([other for each in near for other in ways[each]])
        beyond = (other for other in maze.grid.neighbours[cell] if other not in near)
        if choices := [other for other in beyond if not {cell, other} <= on_route]:
            other = rng.choice(choices)
            ways[cell].append(other)
            ways[other].append(cell)
            opened.add(pair(cell, other))

    for cell in rng.shuffled(route):
        if on_route.issuperset(ways[cell]):
            open_a_wall(cell)
    for cell in rng.shuffled(maze.grid.cells):
        if len(ways[cell]) == 1:
            open_a_wall(cell)
    return replace(maze, passages=maze.passages | opened)


def detours_from(maze: Maze, route: Route, rng: Rng) -> Iterator[Detour]:
    """A sample of them."""
    places = {cell: place for place, cell in enumerate(route)}

    def wander(leaves: int, first: Cell) -> Detour | None:
        trail, seen = [first], {first}
        while trail:
            ways = (c for c in maze.ways[trail[-1]] if c not in seen)
            if not (onward := [c for c in ways if places.get(c, len(route)) > leaves]):
                trail.pop()
            elif (cell := rng.choice(onward)) in places:
                return Detour(leaves, places[cell], trail)
            else:
                trail.append(cell)
                seen.add(cell)
        return None

    turns = [
        (n, c) for n, fork in enumerate(route[:-1]) for c in maze.ways[fork] if c not in places
    ]
    return filter(None, (wander(*turn) for turn in rng.shuffled(turns * 3)[:MOST_DETOURS]))
