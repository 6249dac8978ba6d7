"""A maze round a chain of loops. The right ways are chosen last, so no wall can tell them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from mazesheets.core.grid import Cell, Grid, Pair, pair
from mazesheets.core.maze import Maze
from mazesheets.core.rng import Rng
from mazesheets.core.sets import Sets
from mazesheets.core.solve import Route, breadth_first
from mazesheets.puzzles.quiz.chain import Arm, Chain, way_round

MOST_BENDS = 6  # that are added to one arm
LONGEST_BEND = 4  # in cells, as among triangles


class Fork(NamedTuple):
    cell: Cell
    right: Cell
    wrong: list[Cell]


class Forked(NamedTuple):
    maze: Maze
    forks: list[Fork]

    @property
    def route(self) -> Route:
        assert self.maze.ends
        wrong = {pair(fork.cell, way) for fork in self.forks for way in fork.wrong}
        shut = replace(self.maze, passages=self.maze.passages - wrong)
        return breadth_first(shut, *self.maze.ends)


def fleshed_out(draft: Maze, chain: Chain, rng: Rng) -> Forked:
    """The arms wind through the cells that are left. The draft's passages join any others."""
    grid, (spine, loops) = draft.grid, chain
    arms = [list(arm) for arms in loops for arm in arms]
    links = _steps([spine]) - _steps(arms)
    _wind(grid, arms, set(grid.cells) - chain.cells, rng)
    passages, sets = links | _steps(arms), Sets(len(grid))
    for passage in sorted(passages):
        sets.join(*passage)
    circles, answers = ({arm[place] for arm in arms} for place in (0, 1))
    walls = rng.shuffled(list(filter(circles.isdisjoint, grid.pairs())))
    walls.sort(key=lambda wall: (not answers.isdisjoint(wall), wall not in draft.passages))
    passages.update(wall for wall in walls if sets.join(*wall))
    forks = []
    for arms in loops:
        right, *wrong = rng.shuffled([arm[1] for arm in arms])
        forks.append(Fork(arms[0][0], right, wrong))
    return Forked(Maze.of(grid, passages).between(spine[0], spine[-1]), forks)


def _steps(ways: Sequence[Route]) -> set[Pair]:
    return {pair(*step) for way in ways for step in pairwise(way)}


def _wind(grid: Grid, arms: Sequence[Arm], free: set[Cell], rng: Rng) -> None:
    """Lengthens the arms in turn. Each keeps its first step, which holds its answer."""
    for arm in rng.shuffled(arms) * MOST_BENDS:
        for place in rng.shuffled(range(1, len(arm) - 1)):
            if bend := way_round(grid, arm[place], [arm[place + 1]], free, LONGEST_BEND):
                arm[place : place + 2] = bend
                free.difference_update(bend)
                break
