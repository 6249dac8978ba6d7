"""A perfect maze whose route forks only where it asks a question.

An ordinary maze is the draft. A route is led through it, forks are spread along that route, and a
wrong branch is dug from each. The draft's own passages then join all other cells to those branches.
"""

from collections.abc import Iterable, Sequence
from itertools import chain, cycle, pairwise

from mazesheets.core.grid import Cell, Pair
from mazesheets.core.maze import Maze
from mazesheets.core.rng import Rng
from mazesheets.core.sets import Sets
from mazesheets.core.solve import Route
from mazesheets.puzzles.quiz.forks import Fork, Forked
from mazesheets.puzzles.quiz.spine import TOLLS, route_through

LEAST_DEPTH = 4  # of a wrong branch, in cells
USUAL_DEPTH = 12
SPACING = 3  # a fork, its right answer, and a blank cell, so that the way back has no answer
LEAST_CELLS = SPACING + LEAST_DEPTH  # for each question

Branch = list[Cell]  # from its fork outwards


def forked(drafts: Iterable[Maze], wrong_ways: Sequence[int], rng: Rng) -> Forked | None:
    """From the first draft with room. Each fork has from one to its number of `wrong_ways`."""
    for draft, tolls in zip(drafts, cycle(TOLLS)):
        if len(draft.grid) < LEAST_CELLS * len(wrong_ways):
            return None
        route = route_through(draft, draft.grid.corners, tolls, least_length(len(wrong_ways)))
        digging = _Digging(draft, route, rng)
        if firsts := digging.one_each(len(wrong_ways)):
            found = _completed(draft, route, digging.grown(firsts, wrong_ways), rng)
            if found.maze.is_perfect:
                return found
    return None


def fleshed_out(
    draft: Maze, route: Route, firsts: Sequence[Branch], wrong_ways: Sequence[int], rng: Rng
) -> Forked:
    """Around a route whose `firsts` branches already reach all that it shuts in."""
    return _completed(draft, route, _Digging(draft, route, rng).grown(firsts, wrong_ways), rng)


def least_length(forks: int) -> int:
    return SPACING * (forks + 1) + 1


def decoy(maze: Maze, fork: Cell, wrong: Cell, most_ways: int) -> tuple[Cell, list[Cell]] | None:
    """The first fork down a wrong way that could pass for the next question's, and its ways on."""
    queue = [(fork, wrong, 1)]
    for before, cell, depth in queue:
        onward = [other for other in maze.ways[cell] if other != before]
        if depth >= SPACING and 2 <= len(onward) <= most_ways:
            return cell, onward
        queue += ((cell, other, depth + 1) for other in onward)
    return None


class _Digging:
    """Wrong branches, through the cells that the route leaves free."""

    def __init__(self, draft: Maze, route: Route, rng: Rng) -> None:
        self._draft, self._route, self._rng = draft, route, rng
        self._taken = set(route)

    def grown(self, firsts: Sequence[Branch], wrong_ways: Sequence[int]) -> list[Branch]:
        """Every fork has one before any gets another, and then all grow at the same pace."""
        branches, forks = [list(branch) for branch in firsts], [branch[0] for branch in firsts]
        self._taken.update(*branches)
        for fork, most in zip(filter(forks.__contains__, self._route), wrong_ways, strict=True):
            branches += filter(None, (self._dig(fork) for _ in range(most - forks.count(fork))))
        for branch in list(branches):  # a fork of its own, where a decoy can stand
            if twig := self._onward(branch[SPACING])[:1]:
                branches.append([branch[SPACING], *twig])
                self._taken.update(twig)
        for _ in range(USUAL_DEPTH - LEAST_DEPTH):
            for branch in branches:
                branch += self._onward(branch[-1])[:1]
                self._taken.add(branch[-1])
        return branches

    def one_each(self, count: int) -> list[Branch] | None:
        """Spread evenly, clear of the markers at both ends, and at crossroads if any is near."""
        route, branches, first = self._route, [], 1
        for left in range(count, 0, -1):
            last = len(route) - SPACING * left
            even = first + (last - first) // (left + 1)
            by_merit = sorted(
                range(first, last + 1),
                key=lambda i: abs(i - even) - 2 * (len(self._free(route[i])) > 1),
            )
            branch = next(filter(None, (self._dig(route[i]) for i in by_merit)), None)
            if branch is None:
                return None
            branches.append(branch)
            first = route.index(branch[0]) + SPACING
        return branches

    def _dig(self, fork: Cell) -> Branch | None:
        trails = [[fork]]
        while trails:
            trail = trails.pop()
            if len(trail) > LEAST_DEPTH:
                self._taken.update(trail)
                return trail
            trails += ([*trail, c] for c in reversed(self._onward(trail[-1])) if c not in trail)
        return None

    def _free(self, cell: Cell) -> list[Cell]:
        return [other for other in self._draft.grid.neighbours[cell] if other not in self._taken]

    def _onward(self, cell: Cell) -> list[Cell]:
        """The draft's own ways first."""
        ways = self._draft.ways[cell]
        return sorted(self._rng.shuffled(self._free(cell)), key=lambda other: other not in ways)


def _completed(draft: Maze, route: Route, branches: list[Branch], rng: Rng) -> Forked:
    """Not perfect if the route shuts in cells that no branch reaches. Some may lie past its end."""
    grid, sets = draft.grid, Sets(len(draft.grid))
    on_route, before_finish = set(route), set(route[:-1])
    walls = sorted(rng.shuffled(grid.pairs()), key=lambda wall: wall not in draft.passages)
    offered: Iterable[Pair] = chain(
        *map(pairwise, (route, *branches)),
        filter(on_route.isdisjoint, walls),
        filter(before_finish.isdisjoint, walls),
    )
    maze = Maze.of(grid, (wall for wall in offered if sets.join(*wall)))
    forks = [
        Fork(cell, onward, wrong)
        for cell, onward in pairwise(route)
        if (wrong := [branch[1] for branch in branches if branch[0] == cell])
    ]
    return Forked(maze.between(route[0], route[-1]), forks)
