"""Robot puzzles, checked by an interpreter that reads only their JSON."""

from functools import cache

import pytest

import mazesheets
from tests.support.codes import maze_of, printed_codes
from tests.support.pdf import ink_margin, page_text, pages
from tests.support.robot import Robot, boxes_of, written_out

LEVELS, TASKS = range(1, 8), ("write", "follow", "debug")


@cache
def solved(task, level, seeds=range(3)):
    return [mazesheets.robot(task=task, level=level, seed=n, solution=True).data() for n in seeds]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("task", TASKS)
def test_the_program_is_a_shortest_way_and_needs_a_loop_from_level_4(task, level):
    for data in solved(task, level):
        robot, program = Robot(data), data["program"]
        assert set(program) <= set(robot.language)
        assert program == written_out(data["blocks"])
        assert robot.cells(program) == data["solution"]
        assert data["solution"][-1] == data["finish"]
        assert robot.fewest_steps() == len(program)
        assert (len(boxes_of(data["printed"])) < len(program)) == (level >= 4)


def test_each_level_has_more_steps_than_the_one_before():
    lengths = [[len(data["program"]) for data in solved("follow", level)] for level in LEVELS]
    assert all(max(lengths[n]) < min(lengths[n + 1]) for n in range(len(LEVELS) - 1))


@pytest.mark.parametrize("level", LEVELS[:-1])  # the last has too many programs to try
def test_it_counts_the_right_programs(level):
    for data in solved("write", level, range(3 if level < 6 else 1)):
        right = Robot(data).right_programs()
        assert data["blocks"] in right
        assert len(right) == data["stats"]["right_programs"]


def test_the_key_says_whether_several_programs_are_right():
    counts = {d["stats"]["right_programs"]: d["seed"] for d in solved("write", 1, range(20))}
    for count, words in (1, "the only right program"), (2, "one of 2 right programs"):
        pdf = mazesheets.robot(level=1, seed=counts[count], answers="after").pdf()
        sheet, key = map(page_text, pages(pdf))
        assert words in key
        assert "right program" not in sheet


@pytest.mark.parametrize("level", LEVELS)
def test_a_bug_is_one_step_and_only_one_change_mends_it(level):
    for data in solved("debug", level):
        robot, pairs = (
            Robot(data),
            zip(*map(boxes_of, (data["printed"], data["blocks"])), strict=True),
        )
        assert sum(a != b for a, b in pairs) == 1
        assert not robot.is_right(data["printed"])
        assert robot.mendings() == [data["blocks"]]


@pytest.mark.parametrize("level", LEVELS)
def test_a_followed_program_ends_on_one_of_many_different_pictures(level):
    for data in solved("follow", level):
        pictures = {each["cell"]: each["name"] for each in data["pictures"]}
        assert Robot(data).cells(written_out(data["printed"]))[-1] in pictures
        assert len(set(pictures.values())) == len(pictures) >= 6
        assert pictures.keys().isdisjoint([data["start"], *data["blocked"]])


@pytest.mark.parametrize("task", TASKS)
def test_only_a_program_to_follow_comes_without_the_solution(api, task):
    data = api("robot.json", task=task, level=4, seed=1).json()
    assert data["solution"] is None
    assert (data["program"] is None) == (data["blocks"] is None) == (task != "follow")
    assert any(boxes_of(data["printed"])) == (task != "write")


@pytest.mark.parametrize("level", [2, 7])
@pytest.mark.parametrize("layout", [{"paper": "a5"}, {"paper": "letter", "per_page": 2}])
def test_the_fullest_sheets_fit_half_a_page(level, layout):
    pdf = mazesheets.robot(task="debug", level=level, seed=1, count=2, **layout).pdf()
    assert "is wrong" in page_text(pages(pdf)[0])


def test_a_rising_pack_fits_its_paper_and_is_reprinted_from_its_codes(api, client):
    link = {"task": "debug", "seed": 2, "level": 1, "to_level": 7, "count": 3}
    pdf = api("robot.pdf", answers="after", **link).content
    codes = printed_codes(pdf)[:3]
    again = [maze_of(client, code) for code in codes]
    assert [(data["task"], data["level"]) for data in again] == [("debug", n) for n in (1, 4, 7)]
    assert min(map(ink_margin, pages(pdf))) >= 10
