"""Levels 6 and 7 are hard for a person, who tries first the way that points at the finish."""

from itertools import pairwise
from math import dist
from statistics import mean

import pytest

import mazesheets
from tests.support.pupil import ways_of


def solved(seeds=6, **link):
    return [mazesheets.maze(seed=seed, solution=True, **link).data() for seed in range(seeds)]


def share_wasted(data):
    """Of the cells off the route, those that she walks into."""
    ways, cells, finish = ways_of(data), data["cells"], data["finish"]
    to_try, seen = [data["start"]], set()
    while (cell := to_try.pop()) != finish:
        seen.add(cell)
        onward = (each for each in ways[cell] if each not in seen)
        to_try += sorted(onward, key=lambda each: -dist(cells[each], cells[finish]))
    return (len(seen) + 1 - len(data["solution"])) / (len(cells) - len(data["solution"]))


def steps_away(data):
    away = [dist(data["cells"][cell], data["cells"][data["finish"]]) for cell in data["solution"]]
    return sum(a < b for a, b in pairwise(away))


@pytest.mark.parametrize("level", [6, 7])
def test_heading_for_the_finish_leads_into_nearly_every_false_branch(level):
    old, new = (solved(level=level, edition=edition) for edition in (1, 2))
    assert mean(map(share_wasted, old)) < 0.8 < 0.85 < mean(map(share_wasted, new))
    assert mean(map(steps_away, new)) >= 2 * mean(map(steps_away, old))


@pytest.mark.parametrize(
    "link", [{}, {"grid": "hex"}, {"grid": "polar"}, {"shape": "star"}, {"size": 2}], ids=str
)
def test_there_is_still_one_way_to_every_cell(link):
    for data in solved(2, level=6, **link):
        ways, reached, edge = ways_of(data), set(), {0}
        while edge:
            reached |= edge
            edge = {other for cell in edge for other in ways[cell]} - reached
        assert len(reached) == len(data["cells"]) == len(data["passages"]) + 1
