"""Outlines, letters and logos, over HTTP."""

import re

import pytest

from mazesheets.core.grids import GRIDS
from mazesheets.core.masks.outlines import OUTLINES
from tests.support.codes import maze_of


def size(maze):
    return maze["width"], maze["height"]


def named_size(message):
    width, height = re.search(r"(\d+)x(\d+)", message).groups()
    return {"width": int(width), "height": int(height)}


def is_perfect(maze):
    ways = {cell: [] for cell in range(len(maze["cells"]))}
    for a, b in maze["passages"]:
        ways[a].append(b)
        ways[b].append(a)
    unseen, queue = set(ways) - {0}, [0]
    for cell in queue:
        queue += unseen.intersection(ways[cell])
        unseen.difference_update(ways[cell])
    return not unseen and len(maze["passages"]) == len(ways) - 1


@pytest.mark.parametrize("shape", OUTLINES)
def test_an_outline_is_a_perfect_maze_between_two_places_on_its_edge(api, shape):
    maze = api("maze.json", shape=shape, width=14, height=18, endpoints=True, seed=1).json()
    assert is_perfect(maze)
    assert maze["start"] != maze["finish"]
    for x, y in maze["cells"][maze["start"]], maze["cells"][maze["finish"]]:
        row = [column for column, line in maze["cells"] if line == y]
        assert x in (min(row), max(row))


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"text": "ANA"}, (54, 21)),
        ({"text": "ŽO"}, (33, 30)),
        ({"text": "ALEKSANDRA"}, (120, 14)),
        ({"text": "ANA", "width": 72}, (72, 28)),
        ({"text": "ANA", "height": 14}, (36, 14)),
        ({"text": "ANA", "width": 40, "height": 40}, (40, 40)),
        ({"text": "A", "level": 1}, (10, 14)),
        ({"text": "A", "level": 5}, (25, 35)),
        ({"text": "A", "level": 5, "width": 10}, (10, 14)),
    ],
)
def test_the_size_follows_the_text_unless_given(api, given, expected):
    assert size(api("maze.json", seed=1, **given).json()) == expected


@pytest.mark.parametrize("grid", GRIDS)
def test_a_name_runs_from_its_first_letter_to_its_last(api, grid):
    maze = api("maze.json", text="JOÃO", grid=grid, endpoints=True, seed=1).json()
    across = [x for x, _ in maze["cells"]]
    letter = (max(across) - min(across)) / 5
    assert is_perfect(maze)
    assert across[maze["start"]] < min(across) + letter
    assert across[maze["finish"]] > max(across) - letter


@pytest.mark.parametrize(
    ("typed", "clean"),
    [(" ana  m ", "ANA M"), ("Jose\u0301", "JOSÉ"), ("d’arc", "D'ARC"), ("a–b", "A-B")],
)
def test_text_as_people_type_it(api, typed, clean):
    one, other = (api("maze.json", text=text, seed=1).json() for text in (typed, clean))
    assert one | {"url": ""} == other | {"url": ""}  # a link keeps the case that was typed


@pytest.mark.parametrize(
    ("given", "field", "words"),
    [
        ({"text": "-'"}, "text", "letter or digit"),
        ({"text": "Aж"}, "text", "“ж”"),
        ({"text": "A" * 13}, "text", "at most 12"),
        ({"logo": "É"}, "logo", "“É”"),
        ({"text": "A", "shape": "star"}, "text", "just one"),
        ({"text": "O", "logo": "1"}, "logo", "no room"),
        ({"shape": "circle", "start": "0,0"}, "start", "outside the maze"),
        ({"logo": "42", "width": 20, "height": 15, "finish": "6,5"}, "finish", "outside the maze"),
    ],
)
def test_refusals_name_the_cause(refusal, given, field, words):
    assert words in refusal("maze.json", **given)[field]


@pytest.mark.parametrize(
    ("given", "field"),
    [
        ({"text": "ANA", "width": 20}, "width"),
        ({"text": "ANA", "height": 9}, "height"),
        ({"shape": "star", "width": 2, "height": 2}, "width"),
        ({"logo": "HELLO", "width": 10, "height": 40}, "logo"),
        ({"logo": "42", "shape": "star", "width": 10, "height": 10}, "logo"),
        ({"logo": "42", "shape": "pumpkin", "width": 7, "height": 9}, "logo"),
        *(({"logo": "42", "grid": grid, "width": 5, "height": 5}, "logo") for grid in GRIDS),
    ],
)
def test_too_small_a_size_is_refused_with_one_that_works(api, refusal, given, field):
    enough = named_size(refusal("maze.json", **given)[field])
    assert is_perfect(api("maze.json", **given | enough).json())


def test_a_logo_needs_one_cell_all_round(refusal):
    message = refusal("maze.json", logo="42", width=8, height=7)["logo"]
    assert named_size(message) == {"width": 9, "height": 7}


def test_the_logo_lies_where_the_published_one_does(api):
    cells = api("maze.json", logo="42", width=20, height=15).json()["cells"]
    rows = ["".join(".#"[[x, y] not in cells] for x in range(6, 13)) for y in range(5, 10)]
    assert rows == ["#...###", "#.....#", "###.###", "..#.#..", "..#.###"]
    assert len(cells) == 300 - 18


@pytest.mark.parametrize(
    "given",
    [
        {"shape": "cat", "level": 4},
        {"shape": "heart", "logo": "4B", "grid": "hex", "size": 30},
        {"text": "ŽELJKO"},
        {"text": "ANA", "width": 40},
        {"text": "ANA", "width": 54, "height": 30},
        {"text": "7", "level": 3},
        {"text": "ANA", "width": 54, "level": 1},
        {"logo": "42"},
    ],
)
def test_a_code_gives_the_shape_again(api, client, given):
    maze = api("maze.json", seed=5, **given).json()
    again = maze_of(client, maze["code"])
    assert again | {"url": None} == maze | {"url": None}


@pytest.mark.parametrize(
    "given",
    [
        {"text": "ALEKSANDRA", "width": 400},
        {"shape": "star", "width": 500, "height": 90, "per_page": 6, "count": 6},
        {"logo": "42", "width": 300, "height": 20},
    ],
)
def test_too_dense_a_shape_is_refused_with_a_size_that_prints(api, refusal, given):
    [advice] = refusal("maze.pdf", seed=1, paper="a5", **given).values()
    largest = named_size(advice)
    assert api("maze.pdf", seed=1, paper="a5", **given | largest).content.startswith(b"%PDF")


def test_letters_that_fit_the_paper_at_no_size(api, refusal):
    assert "Set “Paper” to A4" in refusal("maze.pdf", paper="a5", text="W" * 12)["paper"]
    assert "x7." in refusal("maze.pdf", paper="a5", logo="42", size="500x7")["width"]


def test_room_that_an_outline_leaves_empty_is_not_counted_as_dense(api):
    assert api("maze.pdf", shape="circle", width=500, height=20).content.startswith(b"%PDF")
