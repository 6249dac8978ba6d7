"""In multiples, spelling and the quiz, only the labels tell the route, and diamonds check it."""

import random
import re
from functools import cache
from itertools import pairwise

import pytest

import mazesheets
from tests.support.guessers import rates, steps_to_finish
from tests.support.pdf import page_text, pages
from tests.support.pupil import ways_of

KINDS = {"multiples": {"of": 7}, "spelling": {"word": "because, friend"}, "quiz": {}}


@cache
def sheets(kind, level=None, edition=2, count=30):
    link = KINDS[kind] | {"level": level, "edition": edition, "solution": True}
    return [getattr(mazesheets, kind)(seed=seed, **link).data() for seed in range(count)]


def diamonds_on(way, data):
    return len({frozenset(step) for step in pairwise(way)} & set(map(frozenset, data["diamonds"])))


def way_with_slips(data, slips, rng):
    """She takes so many wrong turns, and after each wanders until she is on the route again."""
    ways, route, way = ways_of(data), data["solution"], [data["start"]]
    slipping = rng.sample([cell for cell in route[:-1] if len(ways[cell]) > 2], slips)
    while (here := way[-1]) != data["finish"]:
        open_ways = steps_to_finish(ways, data["finish"], set(way))
        onward = [cell for cell in ways[here] if cell in open_ways]
        right = [cell for cell in onward if (here, cell) in pairwise(route)]
        wrong = [cell for cell in onward if cell not in right]
        way.append(rng.choice((wrong or right) if here in slipping else (right or wrong)))
    return way


def unnoticed(made, slips):
    rng = random.Random(0)
    ways = [(way_with_slips(data, slips, rng), data) for data in made for _ in range(5)]
    same = [
        diamonds_on(way, data) == data["check"] for way, data in ways if way != data["solution"]
    ]
    return sum(same) / len(same)


@pytest.mark.parametrize("level", [1, 2, None])
@pytest.mark.parametrize("kind", KINDS)
def test_no_pupil_who_cannot_read_beats_chance_by_much(kind, level):
    luck = rates(sheets(kind, level))
    assert luck["chance"] <= {1: 0.25, 2: 0.05, None: 0.005}[level]
    assert max(luck.values()) <= 1.5 * luck["chance"] + 0.08, luck


@pytest.mark.parametrize("kind", KINDS)
def test_the_same_pupils_solve_a_maze_with_one_way(kind):
    assert set(rates(sheets(kind, edition=1, count=2)).values()) == {1}


@pytest.mark.parametrize("kind", KINDS)
def test_the_route_has_the_total_and_a_way_with_a_slip_seldom_has(kind):
    assert all(diamonds_on(data["solution"], data) == data["check"] for data in sheets(kind))
    assert unnoticed(sheets(kind), slips=1) <= 0.1


@pytest.mark.parametrize("kind", KINDS)
def test_no_label_has_two_diamonds_beside_it(kind):
    for data in sheets(kind):
        cells = [cell for passage in data["diamonds"] for cell in passage]
        assert len(cells) == len(set(cells)) > 0


@pytest.mark.parametrize("kind", KINDS)
def test_the_sheet_explains_its_check_and_prints_the_total(kind):
    sheet = getattr(mazesheets, kind)(**KINDS[kind], seed=4)
    [page] = pages(sheet.pdf())
    assert "how many diamonds" in " ".join(page_text(page).split())
    texts = re.findall(r">([^<>]+)</text>", sheet.svg())
    assert texts[len(sheet.data()["labels"])] == str(sheet.data()["check"])
