"""Large paper, and the trims of books on an ordinary sheet."""

from ctypes import c_float
from math import sqrt

import pypdfium2
import pytest

from mazesheets.kinds import KINDS
from tests.support.pdf import PrintedMaze, font_points, ink_margin, page_size, pages, paths

POSTERS = {"a2": (420, 594), "a1": (594, 841), "a0": (841, 1189), "tabloid": (279.4, 431.8)}
TRIMS = {"6x9": (152.4, 228.6), "8x10": (203.2, 254)}


def letter_sizes(page):
    """In points, from the smallest."""
    texts = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT])
    return sorted({round(font_points(text), 1) for text in texts})


def wall_points(page):
    walls = max(paths(page), key=pypdfium2.raw.FPDFPath_CountSegments)
    pypdfium2.raw.FPDFPageObj_GetStrokeWidth(walls, width := c_float())
    return width.value * abs(walls.get_matrix().a)


@pytest.mark.parametrize("paper", POSTERS)
def test_words_and_walls_grow_with_the_paper(api, paper):
    link = {"size": "12x16", "seed": 1, "endpoints": True}
    [a4], [poster] = (pages(api("maze.pdf", paper=p, **link).content) for p in ("a4", paper))
    zoom = POSTERS[paper][0] / 210
    assert letter_sizes(poster) == pytest.approx([zoom * s for s in letter_sizes(a4)], rel=0.02)
    assert wall_points(poster) == pytest.approx(zoom * wall_points(a4), rel=0.1)
    assert ink_margin(poster) >= 10 * sqrt(zoom)


@pytest.mark.parametrize(("paper", "size"), (POSTERS | TRIMS).items())
def test_paper_is_true_size_and_moves_no_wall(api, paper, size):
    link = {"size": "13x17", "seed": 5, "endpoints": True}
    [page] = pages(api("maze.pdf", paper=paper, **link).content)
    assert page_size(page) == pytest.approx(size, abs=0.01)
    assert ink_margin(page) >= 10
    printed = PrintedMaze(page, 13, 17, pixels_per_mm=1500 / size[0])
    assert printed.passages() == api("maze.json", **link).json()["passages"]


def test_a_maze_too_fine_for_a4_has_clear_corridors_on_a_poster(api, refusal):
    link = {"size": "12x400", "seed": 1, "orientation": "portrait"}
    assert "largest size that fits is 12x" in refusal("maze.pdf", **link)["height"]
    [page] = pages(api("maze.pdf", paper="a1", **link).content)
    assert wall_points(page) < 0.3 * page.get_height() / 400
    assert PrintedMaze(page, 12, 400).passages() == api("maze.json", **link).json()["passages"]


@pytest.mark.parametrize("paper", ["a1", "6x9"])
@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_prints_on_a_poster_and_a_trim(api, kind, paper):
    link = {"seeds": "1-2"} if kind == "compare" else {"seed": 1}
    for page in pages(api(f"{kind}.pdf", paper=paper, **link).content):
        assert sorted(page_size(page)) == pytest.approx((POSTERS | TRIMS)[paper], abs=0.01)
        assert ink_margin(page) >= 10


@pytest.mark.parametrize(("typed", "paper"), [("A0", "a0"), ("6X9", "6x9"), ("6 × 9", "6x9")])
def test_papers_are_read_as_people_type_them(api, typed, paper):
    assert f"paper={paper}" in api("maze.json", paper=typed, seed=1).json()["url"]
