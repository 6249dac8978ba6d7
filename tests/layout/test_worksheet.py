"""Whatever the paper and the words, a sheet is one page with nothing on top of anything else."""

import re
from itertools import product

import pytest

from tests.support.pdf import ink_margin, maze_box, page_size, pages, text_boxes

PAPERS = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "a3": (297, 420),
    "a5": (148, 210),
    "legal": (215.9, 355.6),
}
WIDE_WORDS = [
    "W",
    "Mmmmmmmmmmm ",
    "迷",
    "ش ",
    "औ",
    "ஔ",
    "ഐ",
    "﷽ ab cd ef ",
    "WWWWWWWW\xa0",
    "WWWWWWWW ! ",
]


def longest_words(piece):
    text = piece * 300
    return {"title": text[:120], "instructions": text[:300], "seed": text[:64]}


def assert_tidy(page):
    maze, runs = maze_box(page), text_boxes(page)
    assert ink_margin(page) >= 10
    assert not any(run.overlaps(maze) for run in runs)
    # Neighbours on a line may touch, but no run may reach the middle of another.
    middles = [((run.left + run.right) / 2, (run.top + run.bottom) / 2) for run in runs]
    for run in runs:
        assert sum(run.left < x < run.right and run.top < y < run.bottom for x, y in middles) == 1


@pytest.mark.parametrize(("paper", "orientation"), [*product(PAPERS, ["portrait", "landscape"])])
def test_every_paper_is_true_size_and_tidy(api, paper, orientation):
    link = {"paper": paper, "orientation": orientation, "answers": "after", "size": "9x7"}
    sheets = pages(api("maze.pdf", **link, **longest_words("Wm Ågy ")).content)
    assert len(sheets) == 2
    for page in sheets:
        size = sorted(PAPERS[paper], reverse=orientation == "landscape")
        assert page_size(page) == pytest.approx(size, abs=0.01)
        assert_tidy(page)


@pytest.mark.parametrize("piece", WIDE_WORDS, ids=ascii)
def test_the_widest_words_have_room(api, piece):
    link = {"orientation": "portrait", "size": "4x9", "seed": 1, **longest_words(piece)}
    [page] = pages(api("maze.pdf", paper="a5" if piece.isascii() else "a4", **link).content)
    assert_tidy(page)


@pytest.mark.parametrize(("size", "lies"), [("40x10", True), ("10x40", False), ("2", False)])
def test_the_maze_is_as_large_as_the_paper_allows(api, size, lies):
    [page] = pages(api("maze.pdf", size=size, seed=1).content)
    (width, height), maze = page_size(page), maze_box(page)
    assert (width > height) == lies
    assert maze.right - maze.left > 0.78 * width or maze.bottom - maze.top > 0.75 * height
    assert ink_margin(page) >= 10


@pytest.mark.parametrize(
    ("size", "link"),
    [
        ("500x500", {"paper": "a5"}),
        ("2x500", {"endpoints": True}),
        ("400x30", {"paper": "a5", "orientation": "portrait", "answers": "after"}),
        ("200x150", {"paper": "a5", **longest_words("Wide ")}),
    ],
)
def test_too_fine_a_maze_is_refused_with_the_largest_size_that_fits(api, refusal, size, link):
    link = {"seed": 1} | link
    [sentence] = refusal("maze.pdf", size=size, **link).values()
    width, height = map(int, re.search(r"(\d+)x(\d+)", sentence).groups())
    maze = maze_box(pages(api("maze.pdf", width=width, height=height, **link).content)[0])
    assert 0.9999 <= (maze.right - maze.left) / width < 1.04
    assert refusal("maze.pdf", width=width + 1, height=height + 1, **link)
