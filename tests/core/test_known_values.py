"""Figures published by others."""

from collections import Counter
from statistics import mean

import pytest

from mazesheets.core.algorithms import ALGORITHMS
from mazesheets.core.grids.square import square
from mazesheets.core.maze import Maze
from mazesheets.core.measure import dead_ends
from mazesheets.core.rng import Rng


def carved(algorithm, grid, seed):
    return Maze.of(grid, ALGORITHMS[algorithm].carve(grid, Rng(seed)))


def stacks(first, passages):
    """The stack after each step. A passage from deeper down shows the backtracks before it."""
    stack = [first]
    yield list(stack)
    for origin, reached in passages:
        while stack[-1] != origin:
            stack.pop()
            yield list(stack)
        stack.append(reached)
        yield list(stack)
    while stack:
        stack.pop()
        yield list(stack)


def test_the_published_backtracker_run():
    grid = square(5, 4)
    passages = list(ALGORITHMS["backtracker"].carve(grid, Rng(3)))
    steps = [[grid.centres[cell] for cell in stack] for stack in stacks(passages[0][0], passages)]

    assert steps[0] == [(0, 0)]
    assert steps[1] == [(0, 0), (1, 0)]
    assert steps[9][-2:] == [(1, 3), (0, 3)]
    assert steps[10] == steps[9][:-1]
    assert steps[11][9:] == [(2, 3)]
    assert len({cell for stack in steps[:21] for cell in stack}) == 20
    assert len(steps[20]) == 19
    assert steps[39:] == [[]]


def test_the_api_serves_the_published_run(api):
    served = api("maze.json", width=5, height=4, seed=3).json()["passages"]
    assert set(map(tuple, served)) == carved("backtracker", square(5, 4), 3).passages


@pytest.mark.parametrize(
    ("algorithm", "percent"),
    [
        ("backtracker", 10.0),
        ("hunt-and-kill", 9.4),
        ("wilson", 29.3),
        ("kruskal", 30.5),
        ("binary-tree", 25.0),
        ("sidewinder", 27.7),
        ("aldous-broder", 29.3),
    ],
)
def test_share_of_dead_ends(algorithm, percent):
    grid = square(100, 100)
    shares = [len(dead_ends(carved(algorithm, grid, seed))) / len(grid) for seed in range(1, 11)]
    assert 100 * mean(shares) == pytest.approx(percent, abs=0.3)


SPANNING_TREES = 192  # of a 3x3 grid: OEIS A007341
CHI_SQUARED_LIMIT = 257  # a fair sampler passes 999 times in 1000


def chi_squared(algorithm, each=100):
    grid = square(3, 3)
    seeds = range(SPANNING_TREES * each)
    counts = Counter(carved(algorithm, grid, seed).passages for seed in seeds)
    assert len(counts) == SPANNING_TREES
    return sum((count - each) ** 2 / each for count in counts.values())


@pytest.mark.parametrize("algorithm", ["wilson", "aldous-broder"])
def test_a_random_walk_makes_every_maze_equally_often(algorithm):
    assert chi_squared(algorithm) < CHI_SQUARED_LIMIT


def test_kruskal_does_not():
    assert chi_squared("kruskal") > 2 * CHI_SQUARED_LIMIT


def test_ellers_share_of_dead_ends_is_about_28_percent():
    grid = square(100, 100)
    assert 2700 < mean(len(dead_ends(carved("eller", grid, seed))) for seed in range(1, 6)) < 2900
