"""A chain of loops from start to finish: the ways out of each fork meet again before the next."""

from collections.abc import Container, Iterator, Sequence, Set
from typing import NamedTuple

from mazesheets.core.grid import Cell, Grid
from mazesheets.core.rng import Rng
from mazesheets.core.solve import Route
from mazesheets.puzzles.quiz.spine import bent

LEAST_ARM = 2  # cells: an answer, and a blank one so that no answer stands where ways meet
LEAST_SPAN, MOST_SPAN = LEAST_ARM + 1, 10  # steps along the spine, from a fork to where ways meet
SLACK = 3  # cells by which an arm may be longer than it has to be
PATIENCE = 250  # bends in a row that find no more forks, before giving up
POLISH = 40  # the same for third ways, which a quiz can do without

Arm = list[Cell]  # from its fork to the cell where it meets another, both included


class Chain(NamedTuple):
    spine: Route
    loops: list[list[Arm]]  # for each fork; the first arm is a stretch of the spine

    @property
    def merit(self) -> tuple[int, int]:
        return len(self.loops), sum(map(len, self.loops))

    @property
    def cells(self) -> set[Cell]:
        return {*self.spine, *(cell for arms in self.loops for arm in arms for cell in arm)}


def least_spine(forks: int) -> int:
    return (LEAST_SPAN + 1) * forks + 1


def chain_near(grid: Grid, spine: Route, wrong_ways: Sequence[int], rng: Rng) -> Chain | None:
    """Bends `spine` a little at a time. A bend stays unless it loses a fork or a way."""
    best, idle, forks = _along(grid, spine, wrong_ways), 0, len(wrong_ways)
    wanted = forks, forks + sum(wrong_ways)
    while best.merit < wanted and idle < (PATIENCE if len(best.loops) < forks else POLISH):
        trial = _along(grid, bent(grid, best.spine, rng), wrong_ways)
        idle = 0 if trial.merit > best.merit else idle + 1
        best = trial if trial.merit >= best.merit else best
    return best if len(best.loops) == forks else None


def _along(grid: Grid, spine: Route, wrong_ways: Sequence[int]) -> Chain:
    forks = len(wrong_ways)
    loops = list(_loops(grid, spine, min(max(len(spine) // forks - SLACK, LEAST_SPAN), MOST_SPAN)))
    if len(loops) < forks:
        return Chain(spine, loops)
    chain = Chain(spine, [loops[(2 * n + 1) * len(loops) // (2 * forks)] for n in range(forks)])
    free = set(grid.cells) - chain.cells
    for arms, wrong in zip(chain.loops, wrong_ways, strict=True):
        goals = {cell for arm in arms for cell in arm[LEAST_ARM:]}
        if wrong > 1 and (arm := way_round(grid, arms[0][0], goals, free, len(arms[0]) + SLACK)):
            arms.append(arm)
            free.difference_update(arm)
    return Chain(spine, chain.loops[1:]) if _shuts_in(grid, chain, free) else chain


def _loops(grid: Grid, spine: Route, span: int) -> Iterator[list[Arm]]:
    free, place = set(grid.cells).difference(spine), 1
    while place + span < len(spine):
        nearest_first = ([goal] for goal in spine[place + span :][:SLACK])
        arms = (way_round(grid, spine[place], goal, free, span + SLACK) for goal in nearest_first)
        if arm := next(filter(None, arms), None):
            last = spine.index(arm[-1], place)
            yield [spine[place : last + 1], arm]
            free.difference_update(arm)
            place = last
        place += 1


def way_round(
    grid: Grid, first: Cell, goals: Container[Cell], free: Set[Cell], most: int
) -> Arm | None:
    """A shortest one from `first` to a goal, through `LEAST_ARM` to `most` `free` cells."""
    trails, seen = [[first]], set()
    for trail in trails:
        for cell in grid.neighbours[trail[-1]]:
            if cell in goals and len(trail) > LEAST_ARM:
                return [*trail, cell]
            if cell in free and cell not in seen and len(trail) <= most:
                seen.add(cell)
                trails.append([*trail, cell])
    return None


def _shuts_in(grid: Grid, chain: Chain, free: Set[Cell]) -> bool:
    """Whether some cell could be reached only from a fork, by a way with no answer."""
    forks = {arms[0][0] for arms in chain.loops}

    def gets_out(first: Cell) -> bool:
        pocket = [first]
        for cell in pocket:
            if cell not in free:
                return True
            pocket += (c for c in grid.neighbours[cell] if c not in forks and c not in pocket)
        return False

    return not all(gets_out(c) for fork in forks for c in grid.neighbours[fork] if c in free)
