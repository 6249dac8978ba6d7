"""Loops, crossings, bias and the algorithms with needs, as the API gives them."""

from collections import Counter

import pytest

import mazesheets
from mazesheets.core.algorithms import ALGORITHMS
from mazesheets.core.difficulty import Effort
from mazesheets.core.grids import GRIDS
from mazesheets.core.masks.outlines import OUTLINES
from tests.support.codes import maze_of

ANYWHERE = [name for name, algorithm in ALGORITHMS.items() if not algorithm.needs_rectangle]


def distances(maze, start=0):
    ways = {cell: [] for cell in range(len(maze["cells"]))}
    for a, b in maze["passages"]:
        ways[a].append(b)
        ways[b].append(a)
    found, queue = {start: 0}, [start]
    for cell in queue:
        new = [other for other in ways[cell] if other not in found]
        found |= dict.fromkeys(new, found[cell] + 1)
        queue += new
    return found


def is_perfect(maze):
    return len(distances(maze)) == len(maze["cells"]) == len(maze["passages"]) + 1


@pytest.mark.parametrize("grid", GRIDS)
def test_every_grid_outline_and_algorithm_give_one_perfect_maze(grid):
    for seed, shape in enumerate(["rectangle", *OUTLINES]):
        for algorithm in ANYWHERE:
            settings = {"grid": grid, "shape": shape, "algorithm": algorithm, "seed": seed}
            assert is_perfect(mazesheets.maze(size="12x14", **settings).data()), settings


@pytest.mark.parametrize("percent", [1, 25, 50, 80, 100])
def test_braid_opens_that_share_of_dead_ends(api, percent):
    plain, looped = (
        api("maze.json", seed=5, algorithm="prim", braid=b).json() for b in (0, percent)
    )
    before = plain["stats"]["dead_ends"]
    assert looped["stats"]["dead_ends"] == pytest.approx(before * (1 - percent / 100), abs=2)
    assert {*map(tuple, plain["passages"])} < {*map(tuple, looped["passages"])}


@pytest.mark.parametrize("more", [{}, {"grid": "hex"}, {"grid": "polar"}, {"weave": 100}])
def test_a_full_braid_has_no_dead_end_and_its_solution_is_shortest(more):
    for seed in range(5):
        maze = mazesheets.maze(size=12, seed=seed, braid=100, solution=True, **more).data()
        assert maze["stats"]["dead_ends"] == 0
        assert len(maze["solution"]) == distances(maze, maze["start"])[maze["finish"]] + 1


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_weave_is_perfect_and_each_bridge_crosses_its_tunnel(algorithm):
    shape = "heart" if algorithm in ANYWHERE else "rectangle"
    light, dense = (
        mazesheets.maze(size=16, seed=2, algorithm=algorithm, shape=shape, weave=weave).data()
        for weave in (20, 100)
    )
    assert 0 < len(light["crossings"]) < len(dense["crossings"])
    for maze in (light, dense):
        assert is_perfect(maze)
        for crossing in maze["crossings"]:
            cell, under = crossing["cell"], crossing["under"]
            x, y = maze["cells"][cell]
            over = [other for ends in maze["passages"] if cell in ends for other in ends]
            arms = [maze["cells"][other] for other in [*over, *under] if other != cell]
            assert sorted(arms) == [[x - 1, y], [x, y - 1], [x, y + 1], [x + 1, y]]
            assert under in maze["passages"]
            assert maze["cells"][under[0]] in ([x - 1, y], [x, y - 1])


def test_a_weave_needs_squares(refusal):
    assert "square" in refusal("maze.json", grid="hex", weave=10)["weave"]


@pytest.mark.parametrize("algorithm", ANYWHERE)
@pytest.mark.parametrize(("bias", "step"), [("horizontal", 1), ("vertical", 20)])
def test_bias_makes_most_passages_run_its_way(algorithm, bias, step):
    maze = mazesheets.maze(seed=1, algorithm=algorithm, bias=bias).data()
    assert is_perfect(maze)
    assert Counter(b - a for a, b in maze["passages"])[step] > 0.6 * len(maze["passages"])


@pytest.mark.parametrize("setting", [{"grid": "hex"}, {"shape": "heart"}, {"logo": "42"}])
def test_an_algorithm_that_needs_a_rectangle_names_alternatives(refusal, setting):
    sentence = refusal("maze.json", algorithm="eller", **setting)["algorithm"]
    assert "full rectangle" in sentence
    assert "kruskal" in sentence
    assert "sidewinder" not in sentence


def test_an_algorithm_that_is_too_slow_names_alternatives(refusal):
    assert "wilson" in refusal("maze.json", algorithm="aldous-broder", size=500)["algorithm"]


@pytest.mark.parametrize("grid", GRIDS)
def test_levels_meet_their_band_on_every_grid(grid):
    for edition, miss in (1, Effort.miss), (2, Effort.miss_in_hardness):
        maze = mazesheets.maze(level=3, grid=grid, shape="egg", seed=1, edition=edition).data()
        effort = Effort(maze["stats"]["route_length"], maze["stats"]["decisions"])
        assert miss(effort, Effort(**maze["target"])) <= 1, edition


def test_a_class_set_can_shape_each_maze_as_an_initial(api, client):
    link = "/api/v1/class-set.json?seed=1&level=3&initials=true"
    sheets = client.post(link, data={"names": "ida\nŽeljko\nÅsa\n李明"}).json()["sheets"]
    for sheet, text in zip(sheets, ["i", "Ž", "Å", ""], strict=True):
        assert sheet["maze"]["cells"] == api("maze.json", level=3, text=text).json()["cells"]
        assert maze_of(client, sheet["code"])["passages"] == sheet["maze"]["passages"]
