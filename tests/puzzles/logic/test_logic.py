import os
from functools import cache
from itertools import pairwise

import pytest

import mazesheets
from mazesheets.core.grid import OUTSIDE
from mazesheets.puzzles.logic.ink import lanes
from mazesheets.puzzles.logic.rules import RULES
from tests.puzzles.logic.solver import Solver
from tests.support.codes import maze_of, printed_codes
from tests.support.hand import course_at, shortest
from tests.support.pdf import ink_margin, page_text, pages

LEVELS = range(2, 8)
SEEDS = range(int(os.environ.get("LOGIC_SEEDS", "2")))


@cache
def data_of(rule, level, seed):
    return mazesheets.logic(rule=rule, level=level, seed=seed, solution=True).data()


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rule", RULES)
def test_one_shortest_solution_that_needs_the_rule_with_traps_at_both_ends(rule, level):
    for seed in SEEDS:
        solver = Solver(data := data_of(rule, level, seed))
        [route] = solver.shortest()
        assert [cell for cell, _ in route] == data["solution"]
        assert solver.steps_without_the_rule() <= 0.75 * (len(route) - 1)
        turns = solver.wrong_turns(route, solver.moves)
        leads, traps = sum(depth >= 2 for depth in turns), turns.count(4)
        assert data["stats"] == {"moves": len(route) - 1, "false_leads": leads, "traps": traps}
        assert traps >= level - 1 - (level > 2)
        turns_back = solver.wrong_turns(route[::-1], solver.backwards())
        assert sum(depth >= 2 for depth in turns_back) >= leads
        if rule == "keys":
            assert route[-1][1] == {door["name"] for door in data["doors"]}


@pytest.mark.parametrize("rule", RULES)
def test_levels_rise(rule):
    def total(measure, levels):
        return [sum(data_of(rule, n, seed)["stats"][measure] for seed in SEEDS) for n in levels]

    for totals in total("moves", LEVELS), total("false_leads", (2, 4, 7)):
        assert all(a < b for a, b in pairwise(totals))


@pytest.mark.parametrize("rule", RULES.values(), ids=RULES)
def test_the_worked_pictures_are_true(rule):
    def is_allowed(board, cells):
        assert (board.start, board.finish) == (cells[0], OUTSIDE)
        state = rule.first_state(board)
        for cell in cells[1:]:
            state = state and next((to for to in rule.moves(board, state) if to[0] == cell), None)
        return bool(state)

    assert is_allowed(*rule.right)
    assert not is_allowed(*rule.wrong)


def test_a_key_gives_each_pass_of_a_passage_its_own_lane():
    [route, _], _, _ = lanes(RULES["keys"].right.board, [0, 1, 0, 1, 2], "#000000")
    passes = [(a, b) for (_, a), (_, b) in pairwise(route.path) if abs(a[0] - b[0]) > 0.8]
    assert [a[1] == b[1] for a, b in passes] == [True] * 3
    assert len({a[1] for a, _ in passes}) == 3


@pytest.mark.parametrize("rule", RULES)
def test_the_sheet_says_its_moves_and_its_code_brings_it_back(api, client, rule):
    link = {"rule": rule, "level": 2, "seed": 0}
    pdf, data = api("logic.pdf", answers="after", **link).content, api("logic.json", **link).json()
    sheet, _key = pages(pdf)
    assert f"Shortest way: {data['stats']['moves']} moves" in page_text(sheet)
    assert ink_margin(sheet) >= 10
    assert data["solution"] is None
    assert 'class="solution"' not in api("logic.svg", **link).text
    assert 'class="solution"' in api("logic.svg", solution=True, **link).text
    assert maze_of(client, printed_codes(pdf)[0])["code"] == data["code"]


def test_a_page_of_several_and_own_instructions_keep_the_rule(api):
    link = {"rule": "alternate", "level": 2, "seed": 0, "count": 4, "per_page": 4}
    [page] = pages(api("logic.pdf", instructions="Use a pencil.", **link).content)
    assert "white, striped, white" in " ".join(page_text(page).split())
    assert page_text(page).count("Shortest way: 7 moves") == 4


@pytest.mark.parametrize("rule", RULES)
def test_the_smallest_boards_vary_enough_for_a_class(rule):
    boards = {
        str(data_of(rule, 2, seed) | {"seed": 0, "code": "", "url": ""}) for seed in range(20)
    }
    assert len(boards) >= 19


def test_level_1_is_read_as_2(api):
    first, second = (api("logic.json", level=level, seed=0).json() for level in (1, 2))
    assert first == second


@pytest.mark.parametrize("rule", RULES)
def test_the_player_gets_the_same_maze(rule):
    course, data = course_at(f"/play/logic?rule={rule}&level=3&seed=0"), data_of(rule, 3, 0)
    assert shortest(course, *course.legs[0]) == course.route
    assert [list(course.places[place]) for place in course.route] == [
        list(data["cells"][cell]) for cell in data["solution"]
    ]
