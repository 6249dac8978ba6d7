"""One sheet over several pages."""

import re
from io import BytesIO
from itertools import product

import numpy
import pytest
from PIL import Image, ImageChops

from mazesheets.kinds import KINDS
from tests.support.codes import printed_codes
from tests.support.joiner import PIXELS_PER_MM, joined, position
from tests.support.pdf import ink_margin, maze_box, page_size, page_text, pages, rasterise

BARE = {"name_line": False, "date_line": False, "footer": False}


def outer_walls(poster):
    """The first and last of the longest lines each way."""
    ink = numpy.asarray(poster) == 0
    rows, columns = (ink.sum(axis=axis) for axis in (1, 0))
    (top, *_, bottom), (left, *_, right) = (
        numpy.nonzero(each > 0.85 * each.max())[0] for each in (rows, columns)
    )
    return left, top, right, bottom


def passages_on(poster, width, height):
    """Each wall must be unbroken from end to end, or not there at all."""
    left, top, right, bottom = outer_walls(poster)
    ink = numpy.asarray(poster) == 0
    thickness = numpy.argmin(ink[top:, left + round((right - left) * 1.5 / width)])
    dx, dy = (right - left - thickness) / width, (bottom - top - thickness) / height

    def is_open(points):
        at = [(top + thickness / 2 + y * dy, left + thickness / 2 + x * dx) for x, y in points]
        [is_dark] = {ink[round(y), round(x)] for y, x in at}
        return not is_dark

    along = numpy.linspace(0.2, 0.8, 25)
    for y, x in product(range(height), range(width)):
        cell = y * width + x
        if x + 1 < width and is_open((x + 1, y + share) for share in along):
            yield [cell, cell + 1]
        if y + 1 < height and is_open((x + share, y + 1) for share in along):
            yield [cell, cell + width]


@pytest.mark.parametrize(
    ("tiles", "paper", "size"),
    [("2x3", "a4", (20, 20)), ("3x2", "letter", (41, 23)), ("1x3", "a5", (7, 14))],
)
def test_tiles_joined_by_their_marks_give_back_the_walls(api, tiles, paper, size):
    link = {"width": size[0], "height": size[1], "seed": 4}
    sheets = pages(api("maze.pdf", tiles=tiles, paper=paper, **link, **BARE).content)
    poster = joined(sheets[::-1])
    assert list(passages_on(poster, *size)) == api("maze.json", **link).json()["passages"]
    left, _, right, _ = outer_walls(poster)
    [plain] = pages(api("maze.pdf", paper=paper, **link, **BARE).content)
    assert (right - left) / PIXELS_PER_MM > maze_box(plain).right - maze_box(plain).left


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_is_tiled_on_ordinary_pages(api, kind):
    link = {"seeds": "1-2"} if kind == "compare" else {"seed": 1}
    sheets = pages(api(f"{kind}.pdf", tiles="2x2", **link).content)
    assert list(map(position, sheets)) == [(1, 1), (1, 2), (2, 1), (2, 2)]
    for page in sheets:
        assert sorted(page_size(page)) == pytest.approx((210, 297), abs=0.01)
        assert ink_margin(page) >= 10
        assert "match the circles" in page_text(page)


def test_the_plan_fills_in_its_own_tile(api):
    for page in pages(api("maze.pdf", tiles="3x2", orientation="portrait", seed=1).content):
        corner = rasterise(page, 10).convert("L").crop((185, 2730, 320, 2870))
        ink = numpy.asarray(corner) < 128
        ys, xs = numpy.nonzero(ink)
        plan = ink[ys.min() : ys.max(), xs.min() : xs.max()]
        middles = plan[len(plan) // 4 :: len(plan) // 2, len(plan.T) // 6 :: len(plan.T) // 3]
        assert (numpy.argwhere(middles) + 1).tolist() == [list(position(page))]


@pytest.mark.parametrize("typed", ["2X3", "2 x 3", "2×3", " 2*3 ", "２x３"], ids=ascii)
def test_tiles_are_read_as_people_type_them(api, typed):
    assert "tiles=2x3" in api("maze.json", tiles=typed, seed=1).json()["url"]


@pytest.mark.parametrize("typed", ["6", "0x2", "9x1", "2x3x4", "2.5x2", "big"])
def test_other_tiles_are_refused_with_an_example(refusal, typed):
    assert "such as 2x3, up to 8 " in refusal("maze.pdf", tiles=typed)["tiles"]


def test_one_tile_is_an_ordinary_sheet(api):
    assert api("maze.pdf", tiles="1x1", seed=1).content == api("maze.pdf", seed=1).content


@pytest.mark.parametrize(
    ("kind", "link"), [("maze", {"count": 4}), ("steps", {"size": 9, "steps": "0-31"})]
)
def test_too_many_pages_are_refused(refusal, kind, link):
    assert "256 pages, and the most is 240" in refusal(f"{kind}.pdf", tiles="8x8", **link)["tiles"]


def test_a_pack_is_a_poster_for_each_maze_and_one_ordinary_key(api):
    link = {"count": 3, "level": 3, "answers": "after", "seed": 2}
    tiled = api("maze.pdf", tiles="2x2", **link).content
    *tiles, key = pages(tiled)
    assert len(tiles) == 12
    assert "Row" not in page_text(key)
    assert set(printed_codes(tiled)) == set(printed_codes(api("maze.pdf", **link).content))


def test_an_answer_too_fine_for_one_page_is_tiled_too(api):
    sheets = pages(api("maze.pdf", tiles="2x2", size="10x300", answers="after", seed=1).content)
    assert list(map(position, sheets)) == [(1, 1), (1, 2), (2, 1), (2, 2)] * 2


def test_on_both_sides_each_tile_has_a_blank_back(api):
    sheets = pages(api("maze.pdf", tiles="2x1", two_sided=True, answers="after", seed=1).content)
    assert [bool(page_text(page)) for page in sheets] == [True, False, True, False, True]


def test_each_pupil_gets_a_named_poster(client):
    query = {"tiles": "1x2", "level": 2, "seed": 1}
    reply = client.post("/api/v1/class-set.pdf", params=query, data={"names": "Ana\nBo"})
    names = [re.findall("Ana|Bo", page_text(page)) for page in pages(reply.content)]
    assert names == [["Ana"], [], ["Bo"], [], ["Ana", "Bo"]]


def test_a_maze_is_in_the_file_once_however_many_tiles_show_it(api):
    def bytes_of_walls(tiles):
        small, large = (api("maze.pdf", size=n, seed=1, tiles=tiles).content for n in (10, 100))
        return len(large) - len(small)

    assert bytes_of_walls("4x4") == pytest.approx(bytes_of_walls(""), rel=0.1)


def test_a_tile_as_a_picture_is_that_page(api):
    link = {"tiles": "2x2", "seed": 1}
    picture = Image.open(BytesIO(api("quiz.png", page=3, **link).content)).convert("L")
    page = rasterise(pages(api("quiz.pdf", **link).content)[2]).convert("L")
    small = [each.resize((105, 148), Image.Resampling.BOX) for each in (picture, page)]
    assert ImageChops.difference(*small).getextrema()[1] < 60
