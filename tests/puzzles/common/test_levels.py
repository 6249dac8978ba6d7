from itertools import pairwise

import pytest

import mazesheets
from mazesheets.content.stories import STORIES
from tests.support.pdf import maze_box, page_text, pages, paths

LEVELS = range(1, 8)


def is_in_band(maze):
    stats, target = maze["stats"], maze["target"]
    length, decisions = target["route_length"], target["decisions"]
    return (
        abs(stats["route_length"] - length) <= max(0.1 * length, 2)
        and abs(stats["decisions"] - decisions) <= max(0.15 * decisions, 1)
        and stats["decisions"] > 0
    )


@pytest.mark.parametrize("level", LEVELS)
def test_thirty_seeds_of_a_level_are_all_in_its_band(api, level):
    mazes = [api("maze.json", level=level, seed=seed).json() for seed in range(30)]
    assert all(map(is_in_band, mazes))
    assert len({str(maze["passages"]) for maze in mazes}) == 30


def test_both_targets_rise_with_every_level(api):
    targets = [api("maze.json", level=level, seed=1).json()["target"] for level in LEVELS]
    for lower, higher in pairwise(targets):
        assert lower["route_length"] < higher["route_length"]
        assert lower["decisions"] < higher["decisions"]


@pytest.mark.parametrize("algorithm", ["backtracker", "kruskal", "wilson"])
def test_difficulty_orders_mazes_of_one_size(algorithm):
    easy, medium, hard = (
        mazesheets.maze(size="12x16", algorithm=algorithm, difficulty=name, seed=4).data()
        for name in ("easy", "medium", "hard")
    )
    assert all(map(is_in_band, (easy, medium, hard)))
    lengths = [maze["target"]["route_length"] for maze in (easy, medium, hard)]
    assert lengths == sorted(set(lengths))


def test_a_grid_with_no_room_for_a_decision_still_gives_a_maze(api):
    assert api("maze.json", size=2, difficulty="hard", seed=1).json()["stats"]["decisions"] == 0


def test_difficulty_has_a_limit(refusal):
    assert "10000 cells" in refusal("maze.json", size=101, difficulty="easy")["difficulty"]
    assert "difficulty" in refusal(
        "maze.json", size="500x20", algorithm="wilson", difficulty="easy"
    )


@pytest.mark.parametrize(("level", "columns", "least_mm"), [(1, 5, 25), (2, 7, 20)])
def test_the_youngest_get_wide_corridors(api, level, columns, least_mm):
    box = maze_box(pages(api("maze.pdf", level=level, seed=1).content)[0])
    thickest_wall_mm = 2.1
    assert (box.right - box.left) / columns - thickest_wall_mm >= least_mm


def test_explicit_parameters_override_a_level(api):
    maze = api("maze.json", level=2, width=20, algorithm="prim", endpoints=False, seed=1).json()
    assert (maze["width"], maze["height"], maze["algorithm"], maze["start"]) == (
        20,
        9,
        "prim",
        None,
    )
    assert api(maze["url"].removeprefix("/api/v1/")).json() == maze


@pytest.mark.parametrize(
    "view",
    [{"endpoints": False}, {"start": "3,3"}, {"placement": "longest"}, {"theme": "bus"}],
)
def test_the_view_never_moves_a_wall_of_a_level(api, view):
    usual = api("maze.json", level=3, seed=9).json()
    assert api("maze.json", level=3, seed=9, **view).json()["passages"] == usual["passages"]


def test_each_theme_has_its_own_pictures_and_words(api):
    figures = {api("maze.svg", level=1, theme=name, seed=1).text for name in STORIES}
    assert len(figures) == len(STORIES)
    for name in ["rabbit", "dog", "rocket", "cat", "squirrel", "bird", "snail", "bus", "sailboat"]:
        [sheet] = pages(api("maze.pdf", level=1, theme=name, seed=1).content)
        assert STORIES[name].sentence in page_text(sheet)


def test_thick_walls_are_thicker_and_large_print_is_larger(api):
    def widest_line(**look):
        svg = api("maze.svg", seed=1, **look).text
        return float(svg.split('stroke-width="')[1].split('"')[0])

    def top_of_maze(**look):
        (page,) = pages(api("maze.pdf", seed=1, size="5x20", **look).content)
        assert paths(page)
        return maze_box(page).top

    assert widest_line(walls="thin") < widest_line() < widest_line(walls="thick")
    assert top_of_maze(large_print=True) > top_of_maze() + 4
