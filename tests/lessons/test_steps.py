import re
from itertools import pairwise

import pytest
from PIL import Image

from mazesheets.core.algorithms import ALGORITHMS
from mazesheets.core.grids import GRIDS
from mazesheets.lessons.articles import ARTICLES
from mazesheets.lessons.inks import FILLS
from mazesheets.lessons.scripts import LESSONS, SOLVERS
from tests.support.pdf import ink_margin, page_text, pages


def frame_numbers(page):
    return [int(number) for number in re.findall(r"Step (\d+)", page_text(page))]


def test_the_published_run(api):
    data = api("steps.json", size="5x4", seed=3).json()
    steps, cell = data["steps"], data["cells"].index

    def state(number):
        return steps[number]["action"], steps[number]["current"], len(steps[number]["active"])

    assert steps[0]["active"] == [cell([0, 0])]
    assert state(1) == ("advance", cell([1, 0]), 2)
    assert steps[9]["active"][-2:] == [cell([1, 3]), cell([0, 3])]
    assert state(10) == ("backtrack", cell([1, 3]), 9)
    assert state(11) == ("advance", cell([2, 3]), 10)
    assert len({step["current"] for step in steps[:21]}) == 20
    assert len(steps[20]["active"]) == 19
    assert steps[39:] == [steps[-1] | {"active": []}]
    actions = [step["action"] for step in steps]
    assert (actions.count("advance"), actions.count("backtrack")) == (19, 20)


def test_the_default_handout_shows_the_telling_moments(api):
    [page] = pages(api("steps.pdf", seed=3).content)
    assert frame_numbers(page) == [0, 1, 9, 10, 11, 20, 38, 39]
    assert "Advance from 1,3 to 0,3, number 10 on the stack. It is a dead end." in page_text(page)
    assert ink_margin(page) >= 10


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_the_last_step_is_the_maze_of_the_same_link(api, algorithm):
    for grid in ["square"] if ALGORITHMS[algorithm].needs_rectangle else GRIDS:
        link = {"algorithm": algorithm, "grid": grid, "size": "6x5", "seed": 8}
        steps = api("steps.json", **link).json()["steps"]
        opened = sorted(sorted(passage) for step in steps for passage in step["opened"])
        assert opened == api("maze.json", **link).json()["passages"]
        assert all(step["text"] and "{" not in step["text"] for step in steps)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_every_algorithm_has_a_handout_an_exercise_and_an_article(api, client, algorithm):
    [page] = pages(api("steps.pdf", algorithm=algorithm, seed=1, per_page=12).content)
    assert len(frame_numbers(page)) == 12
    assert all(words in page_text(page) for words in LESSONS[algorithm].legend.values())
    sheets = pages(api("steps.pdf", algorithm=algorithm, seed=1, exercise=True).content)
    exercise, key = sheets[: len(sheets) // 2], sheets[len(sheets) // 2 :]
    assert list(map(frame_numbers, exercise)) == list(map(frame_numbers, key))
    assert len(re.findall("Chosen: |Nothing is chosen", " ".join(map(page_text, exercise)))) == 4
    assert "hosen" not in " ".join(map(page_text, key))
    assert ARTICLES[algorithm].idea in client.get(f"/learn/{algorithm}?seed=1").text


@pytest.mark.parametrize("solver", SOLVERS)
def test_a_search_ends_holding_the_solution(api, solver):
    link = {"algorithm": "prim", "size": "7x5", "seed": 4}
    steps = api("steps.json", solver=solver, **link).json()["steps"]
    assert steps[-1]["active"] == api("maze.json", solution=True, **link).json()["solution"]
    assert len(pages(api("steps.pdf", solver=solver, **link).content)) == 1


def test_chosen_steps_and_all_steps(api):
    [page] = pages(api("steps.pdf", seed=3, steps="12, 3 – 5").content)
    assert frame_numbers(page) == [3, 4, 5, 12]
    every = pages(api("steps.pdf", seed=3, size="3x3", steps="ALL").content)
    assert [n for page in every for n in frame_numbers(page)] == list(range(18))


def test_the_states_differ_in_grey():
    states = "done", "current", "active", "unvisited"
    greys = [Image.new("RGB", (1, 1), FILLS[s]).convert("L").getpixel((0, 0)) for s in states]
    assert all(lighter - darker >= 25 for darker, lighter in pairwise(greys))


def test_limits(refusal):
    assert "100 cells" in refusal("steps.pdf", size=11)["width"]
    long_run = {"size": "12x2", "algorithm": "aldous-broder", "steps": "all", "seed": 1}
    assert "up to 240 frames" in refusal("steps.pdf", **long_run)["steps"]
    assert "is 39" in refusal("steps.pdf", seed=3, steps="0-9999999999")["steps"]
    assert (
        "60 frames"
        in refusal("steps.pdf", size=10, algorithm="aldous-broder", steps="all", seed=1)["steps"]
    )


@pytest.mark.parametrize("solver", SOLVERS)
def test_a_search_exercise_states_its_rule(api, solver):
    exercise, *_ = pages(api("steps.pdf", solver=solver, exercise=True, seed=3).content)
    assert "in reading order" in page_text(exercise)


def test_the_route_is_not_shown_as_the_queue(api):
    link = {"solver": "breadth-first", "algorithm": "prim", "size": "7x5", "seed": 3}
    data = api("steps.json", **link).json()
    *_, queued, found = data["steps"]
    picture = api("steps.svg", **link).text
    listed = re.findall(r">(\d+,\d+)<", picture)
    assert listed == ["{},{}".format(*data["cells"][cell]) for cell in queued["active"]]
    assert queued["active"] != found["active"]
    assert all(mark in picture for mark in ('"route"', ">front<", ">back<"))
    assert "Shortest route" in page_text(pages(api("steps.pdf", **link).content)[0])


def test_a_long_stack_is_one_column_with_its_ends_named(api):
    picture = api("steps.svg", seed=3, steps=20).text
    names = re.findall(r'x="([^"]+)"[^>]*>(?:\d+,\d+|…)<', picture)
    assert len(names) <= 10
    assert len(set(names)) == 1
    assert all(f">{mark}<" in picture for mark in ("…", "top", "bottom"))


def test_frames_too_small_to_read_flow_onto_more_pages(api, client):
    link = {"seed": 1, "size": 10, "paper": "a5", "per_page": 12}
    sheets = pages(api("steps.pdf", **link).content)
    assert len(sheets) > 1
    assert sum(len(frame_numbers(page)) for page in sheets) == 12
    assert "Frames that fit on a page" in client.get("/steps", params=link).text
