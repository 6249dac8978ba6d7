"""What holds for every algorithm in the table, then what marks each one out."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazesheets.core.algorithms import ALGORITHMS
from mazesheets.core.algorithms.growing_tree import PICKS, growing_tree
from mazesheets.core.algorithms.hunt_and_kill import hunt_and_kill
from mazesheets.core.grids.square import square
from mazesheets.core.maze import Maze
from mazesheets.core.measure import dead_ends
from mazesheets.core.rng import MAX_SEED, Rng
from mazesheets.core.solve import solve

quick = settings(max_examples=40, deadline=None, derandomize=True)
every_algorithm = pytest.mark.parametrize("name", ALGORITHMS)
grids = st.builds(square, st.integers(2, 14), st.integers(2, 14))
seeds = st.integers(0, MAX_SEED)

# Values for each option that an algorithm `takes`.
TUNINGS = {"pick": st.sampled_from(list(PICKS)), "hunt_after": st.none() | st.integers(1, 12)}


def assert_spanning_tree(grid, passages):
    """One passage fewer than cells, each between neighbours, and all cells joined."""
    assert len(passages) == len(grid) - 1
    assert all(b in grid.neighbours[a] for a, b in passages)
    ways = Maze.of(grid, passages).ways
    reached, edge = set(), {0}
    while edge:
        reached |= edge
        edge = {beside for cell in edge for beside in ways[cell]} - reached
    assert reached == set(grid.cells)


@every_algorithm
@quick
@given(grid=grids, seed=seeds, data=st.data())
def test_any_size_seed_and_tuning_gives_one_spanning_tree(name, grid, seed, data):
    algorithm = ALGORITHMS[name]
    tuning = {option: data.draw(TUNINGS[option]) for option in algorithm.takes}
    passages = list(algorithm.carve(grid, Rng(seed), **tuning))
    assert_spanning_tree(grid, passages)
    assert list(algorithm.carve(grid, Rng(seed), **tuning)) == passages


@every_algorithm
@pytest.mark.parametrize("size", [(2, 2), (2, 500), (500, 2), (90, 90)], ids=str)
def test_extreme_sizes(name, size):
    grid = square(*size)
    assert_spanning_tree(grid, list(ALGORITHMS[name].carve(grid, Rng(1))))


@every_algorithm
def test_each_seed_gives_another_maze(name):
    grid = square(10, 10)
    mazes = {Maze.of(grid, ALGORITHMS[name].carve(grid, Rng(seed))) for seed in range(20)}
    assert len(mazes) == 20


def hunt_by_scanning(grid, rng, hunt_after):
    """Hunt-and-kill as the books give it, with a scan from the top for every hunt."""
    current = rng.below(len(grid))
    visited, steps = {current}, 0
    while len(visited) < len(grid):
        unvisited = [cell for cell in grid.neighbours[current] if cell not in visited]
        if unvisited and (hunt_after is None or steps < hunt_after):
            origin, current, steps = current, rng.choice(unvisited), steps + 1
        else:
            current = next(
                cell
                for cell in grid.cells
                if cell not in visited and visited.intersection(grid.neighbours[cell])
            )
            origin = rng.choice([cell for cell in grid.neighbours[current] if cell in visited])
            steps = 0
        visited.add(current)
        yield origin, current


@settings(quick, max_examples=150)
@given(grids, seeds, TUNINGS["hunt_after"])
def test_hunt_and_kill_finds_what_a_row_scan_would(grid, seed, hunt_after):
    expected = list(hunt_by_scanning(grid, Rng(seed), hunt_after))
    assert list(hunt_and_kill(grid, Rng(seed), hunt_after)) == expected


@quick
@given(grids, seeds)
def test_growing_from_the_newest_cell_goes_back_only_when_stuck(grid, seed):
    passages = list(growing_tree(grid, Rng(seed), "newest"))
    visited = [passages[0][0]]
    for origin, reached in passages:
        newest = next(c for c in reversed(visited) if set(grid.neighbours[c]) - set(visited))
        assert origin == newest
        visited.append(reached)


@quick
@given(grids, seeds)
def test_growing_from_the_oldest_cell_makes_no_detour(grid, seed):
    passages = list(growing_tree(grid, Rng(seed), "oldest"))
    maze, root = Maze.of(grid, passages), passages[0][0]
    root_x, root_y = grid.centres[root]
    for cell, (x, y) in enumerate(grid.centres):
        assert len(solve(maze, root, cell)) - 1 == abs(x - root_x) + abs(y - root_y)


def test_a_mixed_pick_lies_between_newest_and_random():
    grid = square(50, 50)
    newest, mixed, any_cell = (
        len(dead_ends(Maze.of(grid, growing_tree(grid, Rng(1), pick))))
        for pick in ("newest", "mixed", "random")
    )
    assert 1.2 * newest < mixed < any_cell / 1.2
