"""Room for the forks where no draft has any: in a thin outline, or with few cells to spare.

The route is bent a little at a time, and its wrong branches are dug again. A change stays unless
it leaves more forks missing, or more cells that no branch can reach, or else fewer wrong ways.
"""

from collections.abc import Iterator, Sequence, Set
from typing import NamedTuple

from mazesheets.core.grid import Cell, Grid
from mazesheets.core.rng import Rng
from mazesheets.core.solve import Route
from mazesheets.links.editions.first.quiz.digging import LEAST_DEPTH, SPACING, Branch
from mazesheets.puzzles.quiz.spine import bent

PATIENCE = 250  # changes in a row that mend nothing, before giving up
MISSING_FORK = 4  # is as bad as a pocket of so many cells, and no pocket is worse


class Skeleton(NamedTuple):
    route: Route
    branches: list[Branch]
    faults: int

    @property
    def merit(self) -> tuple[int, int]:
        return -self.faults, 0 if self.faults else len(self.branches)


class Mender(NamedTuple):
    grid: Grid
    forks: int
    wrong_ways: int  # the most at one fork
    rng: Rng

    def mended(self, route: Route) -> Skeleton | None:
        best, idle = self._fitted(route, []), 0
        while best.merit < (0, self.forks * self.wrong_ways) and idle < PATIENCE:
            kept = self.rng.shuffled(best.branches)[self.rng.below(3) :]
            trial = self._fitted(bent(self.grid, best.route, self.rng), kept)
            idle = 0 if trial.merit > best.merit else idle + 1
            best = trial if trial.merit >= best.merit else best
        return None if best.faults else best

    def _fitted(self, route: Route, earlier: Sequence[Branch]) -> Skeleton:
        """With those `earlier` branches that still suit the route, and as many more as it takes."""
        places = {cell: place for place, cell in enumerate(route)}
        taken, branches, forks = set(route), list[Branch](), list[int]()

        def is_open(place: int) -> bool:
            if place in forks:
                return forks.count(place) < self.wrong_ways
            is_clear = all(abs(place - fork) >= SPACING for fork in forks)
            return is_clear and 0 < place <= len(route) - SPACING and len(set(forks)) < self.forks

        def add(branch: Branch | None) -> bool:
            if branch:
                branches.append(branch)
                forks.append(places[branch[0]])
                taken.update(branch)
            return bool(branch)

        def lead_into(pocket: Set[Cell]) -> bool:
            beside = {places.get(other, 0) for c in pocket for other in self.grid.neighbours[c]}
            tried = self.rng.shuffled(list(filter(is_open, sorted(beside))))
            return any(add(self._dug([route[place]], pocket)) for place in tried)

        for branch in earlier:
            if is_open(places.get(branch[0], 0)) and taken.isdisjoint(branch[1:]):
                add(branch)
        reached = taken.union(self.grid.neighbours[route[-1]])  # some may lie beyond the finish
        shut_in = [p for p in self._pockets(route) if p.isdisjoint(reached) and not lead_into(p)]
        untried = self.rng.shuffled(range(len(route)))
        fair_gap = len(route) // (self.forks + 1)
        while untried := [place for place in untried if place not in forks and is_open(place)]:
            marks = (-1, *forks, len(route))
            untried.sort(key=lambda place: min(fair_gap, *(abs(place - m) for m in marks)))
            free = set(self.grid.cells) - taken
            while untried and not add(self._dug([route[untried.pop()]], free)):
                pass
        faults = MISSING_FORK * (self.forks - len(set(forks)))
        faults += sum(min(len(pocket), MISSING_FORK) for pocket in shut_in)
        for place in filter(is_open, [] if faults else list(forks)):
            add(self._dug([route[place]], set(self.grid.cells) - taken))
        return Skeleton(route, branches, faults)

    def _pockets(self, route: Route) -> Iterator[set[Cell]]:
        """The parts that the route cuts the other cells into."""
        seen = set(route)
        for first in self.grid.cells:
            if first not in seen:
                seen.add(first)
                pocket = [first]
                for cell in pocket:
                    for other in self.grid.neighbours[cell]:
                        if other not in seen:
                            seen.add(other)
                            pocket.append(other)
                yield set(pocket)

    def _dug(self, trail: Branch, free: Set[Cell]) -> Branch | None:
        if len(trail) > LEAST_DEPTH:
            return trail
        onward = [c for c in self.grid.neighbours[trail[-1]] if c in free and c not in trail]
        trails = (self._dug([*trail, cell], free) for cell in self.rng.shuffled(onward))
        return next(filter(None, trails), None)
