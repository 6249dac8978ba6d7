"""What a child's sheet shows, and what a teacher can leave off it."""

import pytest
from PIL.ImageFilter import MaxFilter

from tests.support.codes import printed_codes
from tests.support.pdf import maze_box, page_text, pages, rasterise

PARTS = {"name_line": "Name", "date_line": "Date", "footer": "Code"}
BARE = dict.fromkeys(PARTS, False)


def sheet(api, kind="maze", **link):
    return pages(api(f"{kind}.pdf", seed=4242, **link).content)[0]


@pytest.mark.parametrize("per_page", [1, 4])
@pytest.mark.parametrize("part", PARTS)
def test_each_part_can_be_left_off_alone(api, part, per_page):
    text = page_text(sheet(api, level=2, count=per_page, per_page=per_page, **{part: False}))
    assert [name for name, word in PARTS.items() if word not in text] == [part]


def test_the_maze_takes_the_space_that_is_freed(api):
    tall = {"size": "8x20", "orientation": "portrait"}
    full, bare = maze_box(sheet(api, **tall)), maze_box(sheet(api, **tall, **BARE))
    assert bare.top < full.top - 8
    assert bare.bottom > full.bottom + 3


def test_a_class_set_keeps_its_names_without_their_lines(client):
    link = {"level": 1, "seed": 1, "answers": "none"} | BARE
    response = client.post("/api/v1/class-set.pdf", params=link, data={"names": "Mia\nNoah"})
    for page, name in zip(pages(response.content), ["Mia", "Noah"], strict=True):
        assert page_text(page).split() == [
            name,
            *["The", "hungry", "rabbit", "Help", "the", "rabbit", "find", "the", "carrot."],
        ]


@pytest.mark.parametrize(
    ("kind", "link"),
    [("maze", {"level": 5}), ("maze", {"theme": "cat", "endpoints": True}), ("multiples", {})],
)
def test_a_childs_footer_has_the_code_and_no_jargon(api, kind, link):
    content = api(f"{kind}.pdf", seed=4242, algorithm="wilson", **link).content
    assert len(printed_codes(content)) == 1
    assert not {"Wilson", "Wilson's", "Wilson’s", "Seed"} & set(
        page_text(pages(content)[0]).split()
    )


def test_the_title_matches_the_story(api):
    assert "Where is the bone?" in page_text(sheet(api, level=2))
    assert "bone" not in page_text(sheet(api, level=2, endpoints=False))
    mixed = page_text(sheet(api, level=1, to_level=2, count=2, per_page=2))
    assert "Mazes" in mixed
    assert "rabbit" not in mixed


@pytest.mark.parametrize("level", [1, 2, 3])
def test_pictures_are_large_and_outside_the_maze(api, level):
    page = sheet(api, level=level, **BARE)
    maze, ink = maze_box(page), rasterise(page, 1).convert("L").point(lambda grey: grey < 200)
    beside = ink.crop((0, maze.top - 10, maze.left - 2, maze.bottom)).getbbox()
    under = ink.crop((0, maze.bottom + 2, *ink.size)).getbbox()
    for left, top, right, bottom in beside, under:
        assert min(right - left, bottom - top) >= 20


@pytest.mark.parametrize("link", [{"level": 2, "shape": "pumpkin"}, {"logo": "42"}])
def test_large_holes_are_grey_and_never_a_slab_of_ink(api, link):
    greys = rasterise(sheet(api, **link), 2).convert("L")
    # The palest pixel in each patch of 3.5 mm: black only if the whole patch is.
    palest = greys.filter(MaxFilter(7)).histogram()
    assert sum(palest[:60]) < 100  # the dot, at most
    assert sum(palest[195:225]) > 1000
