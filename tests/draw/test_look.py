import io
import re
from colorsys import rgb_to_hsv
from itertools import pairwise, product

import pytest
from PIL import Image

import mazesheets
from mazesheets.core.solve import spread
from mazesheets.draw.colours import WALL_COLOURS
from tests.support.picture import Rendered


@pytest.mark.parametrize("typed", ["#0033AA", "0033aa", "#03a", " 03A "])
def test_a_colour_is_read_as_people_type_it(api, typed):
    response = api("maze.svg", seed=1, wall_colour=typed)
    assert 'stroke="#0033aa"' in response.text
    assert "wall_colour=0033aa" in response.headers["Content-Location"]


def test_any_two_names_go_together_but_for_a_black_solution():
    for wall, solution in product(WALL_COLOURS, WALL_COLOURS.keys() - {"black"}):
        sheet = mazesheets.maze(size=2, solution=True, wall_colour=wall, solution_colour=solution)
        assert f'stroke="{WALL_COLOURS[wall]}"' in sheet.svg()


@pytest.mark.parametrize(
    ("name", "hue", "least_brightness"),
    [("yellow", 52, 0.85), ("orange", 28, 0.85), ("pink", 332, 0.85), ("red", 2, 0.7)],
)
@pytest.mark.parametrize("size", [3, 90])
def test_a_name_prints_as_that_colour_and_not_as_olive_or_brown(name, hue, least_brightness, size):
    for option, line in ("wall_colour", "walls"), ("solution_colour", "solution"):
        svg = mazesheets.maze(size=size, solution=True, **{option: name}).svg()
        digits = re.search(f'class="{line}"[^>]* stroke="#(.{{6}})"', svg)[1]
        turn, _, brightness = rgb_to_hsv(*bytes.fromhex(digits))
        assert 360 * turn == pytest.approx(hue, abs=8)
        assert brightness / 255 >= least_brightness


@pytest.mark.parametrize("wall", ["yellow", "orange", "pink"])
def test_a_pale_solution_goes_with_bright_walls(wall):
    sheet = mazesheets.maze(size=2, solution=True, wall_colour=wall, solution_colour="a0a0a0")
    assert 'stroke="#a0a0a0"' in sheet.svg()


@pytest.mark.parametrize(
    ("name", "typed", "words"),
    [
        ("wall_colour", "white", "too pale"),
        ("wall_colour", "ffff00", "too pale"),
        ("solution_colour", "#fafafa", "too pale"),
        ("solution_colour", "black", "look like a wall"),
        ("solution_colour", "0000ff", "look like a wall"),
        ("wall_colour", "12345", "one of: black"),
        ("wall_colour", 'red"/>', "one of: black"),
    ],
)
def test_a_colour_that_would_not_show_is_refused(refusal, name, typed, words):
    assert words in refusal("maze.svg", **{name: typed})[name]


@pytest.mark.parametrize("style", ["walls", "corridors"])
def test_an_unsolved_puzzle_holds_no_trace_of_its_answer(style):
    puzzle = {"seed": 4, "endpoints": True, "weave": 60, "style": style}
    dressed = mazesheets.maze(distances=True, solution_colour="blue", answers="after", **puzzle)
    assert dressed.svg() == mazesheets.maze(**puzzle).svg()


@pytest.mark.parametrize("style", ["walls", "corridors"])
@pytest.mark.parametrize("grid", ["square", "hex"])
def test_in_grey_the_distance_map_darkens_with_distance(grid, style):
    shown = Rendered(
        seed=2, size=12, grid=grid, algorithm="prim", style=style, solution=True, distances=True
    )
    route, centres = shown.figure.route, shown.maze.grid.centres
    greys = [
        shown.grey(centres[cell]) for cell in spread(shown.maze, route[0]) if cell not in route
    ]
    assert max(later - earlier for earlier, later in pairwise(greys)) <= 8  # one shade
    assert greys[0] - greys[-1] > 70
    assert greys[-1] > 140


def test_the_png_has_the_size_asked_for(api):
    response = api("maze.png", seed=1, size="20x10", pixels=601)
    assert response.headers["Content-Type"] == "image/png"
    image = Image.open(io.BytesIO(response.content))
    assert image.size == (601, 305)
    assert image.width / image.info["dpi"][0] * 25.4 == pytest.approx(170, abs=0.1)
    assert response.content == mazesheets.maze(seed=1, size="20x10", pixels=601).png()


def test_too_few_pixels_are_refused_with_a_number_that_works(refusal):
    assert "at least 242 pixels" in refusal("maze.png", size=60, pixels=241)["pixels"]
    assert "100 to 4000" in refusal("maze.png", pixels=4001)["pixels"]
    shown = Rendered(seed=1, size=60, pixels=242)
    reached = shown.reach(shown.ink("G"), (0, 0))
    assert all(map(reached, shown.maze.grid.centres))
