"""The solver, the measures of a route, and where its ends are placed."""

from itertools import pairwise, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazesheets.core.algorithms import ALGORITHMS
from mazesheets.core.grids.square import square
from mazesheets.core.maze import Maze
from mazesheets.core.measure import dead_ends, decisions, decisions_by_signposts
from mazesheets.core.placement import PLACEMENTS
from mazesheets.core.rng import Rng
from mazesheets.core.solve import depth_first, followed, signposts, solve

quick = settings(max_examples=60, deadline=None, derandomize=True)


@st.composite
def mazes(draw, loops=0):
    grid = square(draw(st.integers(2, 6)), draw(st.integers(2, 6)))
    algorithm = ALGORITHMS[draw(st.sampled_from(list(ALGORITHMS)))]
    tree = algorithm.carve(grid, Rng(draw(st.integers(0, 10**6))))
    return Maze.of(grid, [*tree, *draw(st.lists(st.sampled_from(grid.pairs()), max_size=loops))])


def distances(maze):
    """Steps between every two cells, by Floyd and Warshall, which shares nothing with `solve`."""
    cells = maze.grid.cells
    steps = [[0 if a == b else len(cells) for b in cells] for a in cells]
    for a, b in maze.passages:
        steps[a][b] = steps[b][a] = 1
    for via, a, b in product(cells, repeat=3):
        steps[a][b] = min(steps[a][b], steps[a][via] + steps[via][b])
    return steps


def drawn(*lines):
    """The maze in which `-` and `|` join the cells `o`."""
    width = len(lines[0]) // 2 + 1
    passages = []
    for y, line in enumerate(lines):
        for x, mark in enumerate(line):
            cell = y // 2 * width + x // 2
            if mark in "-|":
                passages.append((cell, cell + (1 if mark == "-" else width)))
    return Maze.of(square(width, len(lines) // 2 + 1), passages)


@pytest.mark.parametrize("loops", [0, 15])
@quick
@given(data=st.data())
def test_the_route_follows_passages_and_none_is_shorter(loops, data):
    maze = data.draw(mazes(loops))
    start = data.draw(st.sampled_from(maze.grid.cells))
    for finish, steps in enumerate(distances(maze)[start]):
        route = solve(maze, start, finish)
        assert (route[0], route[-1], len(route)) == (start, finish, steps + 1)
        assert {tuple(sorted(step)) for step in pairwise(route)} <= maze.passages


def test_a_route_may_be_far_longer_than_the_recursion_limit():
    grid = square(100, 100)
    snake = [y * 100 + (99 - x if y % 2 else x) for y in range(100) for x in range(100)]
    assert solve(Maze.of(grid, pairwise(snake)), snake[0], snake[-1]) == snake


COMB = drawn(
    "o-o-o-o",
    "| | | |",
    "o o o o",
    "| | | |",
    "o o o o",
    "| |   |",
    "o o o-o",
)


def test_a_dead_end_has_one_passage():
    assert dead_ends(COMB) == [10, 12, 13, 14]


@pytest.mark.parametrize(
    ("start", "finish", "expected"),
    [
        (0, 3, 2),  # at 0 and 1; the branch at 2 is shallow, and that at 3 leaves the finish
        (3, 0, 2),  # at 3 and 1
        (12, 14, 1),
        (1, 2, 2),  # two from the same cell
        (12, 8, 0),
    ],
)
def test_a_decision_is_a_deep_branch_before_the_finish(start, finish, expected):
    assert decisions(COMB, solve(COMB, start, finish)) == expected


def test_a_branch_counts_by_its_depth_not_its_size():
    maze = drawn(
        "o-o-o",
        "  |  ",
        "o-o-o",
    )
    assert decisions(maze, [0, 1, 2]) == 0


@quick
@given(mazes())
def test_decisions_agree_with_distances_from_the_route(maze):
    steps, route = distances(maze), solve(maze, *maze.grid.corners)
    deep_branches = {
        solve(maze, fork, cell)[1]
        for fork, cell in product(route[:-1], maze.grid.cells)
        if steps[fork][cell] == min(steps[other][cell] for other in route) == 3
    }
    assert decisions(maze, route) == len(deep_branches)


@pytest.mark.parametrize("name", PLACEMENTS)
@quick
@given(maze=mazes(loops=3))
def test_a_placement_keeps_a_chosen_end_and_suggests_another_cell(name, maze):
    suggest, cells = PLACEMENTS[name].suggest, set(maze.grid.cells)
    assert len(set(suggest(maze, None, None)) & cells) == 2
    assert suggest(maze, 2, 1) == (2, 1)
    for chosen in maze.grid.cells:
        start, finish = suggest(maze, chosen, None)
        assert start == chosen
        assert finish in cells - {chosen}
        start, finish = suggest(maze, None, chosen)
        assert finish == chosen
        assert start in cells - {chosen}


@quick
@given(mazes())
def test_no_route_is_longer_than_the_longest(maze):
    steps, longest = distances(maze), PLACEMENTS["longest"].suggest
    start, finish = longest(maze, None, None)
    assert steps[start][finish] == max(map(max, steps))
    for chosen in maze.grid.cells:
        for start, finish in longest(maze, chosen, None), longest(maze, None, chosen):
            assert steps[start][finish] == max(steps[chosen])


@pytest.mark.parametrize(
    ("placement", "size", "finish"),
    [("corners", "7x5", [6, 4]), ("centre", "7x5", [3, 2]), ("centre", "6x4", [2, 1])],
)
def test_suggested_ends(api, placement, size, finish):
    maze = api("maze.json", size=size, seed=1, endpoints=True, placement=placement).json()
    assert [maze["cells"][maze[end]] for end in ("start", "finish")] == [[0, 0], finish]


@quick
@given(mazes(), st.data())
def test_signposts_give_the_route_and_the_decisions_that_a_search_finds(maze, data):
    start, finish = data.draw(st.permutations(maze.grid.cells))[:2]
    onward, route = signposts(maze, finish), depth_first(maze, start, finish)
    assert followed(onward, start) == route
    assert decisions_by_signposts(onward, route) == decisions(maze, route)
