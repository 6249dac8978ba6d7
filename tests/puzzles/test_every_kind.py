"""What holds for every kind of learning maze, on paper."""

import re
from io import BytesIO

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFilter

import mazesheets
from mazesheets.core.grids import GRIDS
from tests.support.codes import maze_of, printed_codes
from tests.support.pdf import MM_PER_POINT, font_points, ink_margin, maze_box, page_text, pages
from tests.support.picture import overlap

LABELLED = {
    "multiples": {"of": 12},
    "spelling": {"word": "WÖRTER"},
    "quiz": {"operations": "x", "numbers": "2-12"},
}
KINDS = LABELLED | {"picture": {"shape": "star"}}


def labels_on(page, width):
    """For each label in a square-celled maze: its size in points, and its ink's edges in cells."""
    maze, height = maze_box(page), page.get_size()[1]
    cell = (maze.right - maze.left) / width
    for text in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT]):
        left, bottom, right, top = text.get_bounds()
        xs = [(x * MM_PER_POINT - maze.left) / cell for x in (left, right)]
        ys = [((height - y) * MM_PER_POINT - maze.top) / cell for y in (top, bottom)]
        if 0 < xs[0] < width and 0 < ys[0] < (maze.bottom - maze.top) / cell:
            yield font_points(text), xs, ys


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("kind", LABELLED)
def test_labels_are_large_centred_and_clear_of_walls_up_to_the_largest_size(
    api, refusal, kind, paper
):
    link = LABELLED[kind] | {"paper": paper, "seed": 1, "walls": "thick"}
    advice = refusal(f"{kind}.pdf", size="40x50", **link)["width"]
    for size in "", re.search(r"fits is (\d+x\d+)", advice)[1]:
        data = api(f"{kind}.json", size=size, **link).json()
        page, *_ = pages(api(f"{kind}.pdf", size=size, **link).content)
        labels = list(labels_on(page, data["width"]))
        assert len(labels) == len(data["labels"])
        for points, xs, ys in labels:
            assert points >= 10.99
            assert (xs[0] + xs[1]) / 2 % 1 == pytest.approx(0.5, abs=0.05)
            for low, high in xs, ys:
                assert int(low) + 0.08 < low < high < int(low) + 0.92
        assert ink_margin(page) >= 10


@pytest.mark.parametrize("kind", KINDS)
def test_packs_and_class_sets_are_reprinted_from_their_codes(api, client, kind):
    link = KINDS[kind] | {"seed": 5, "level": 2}
    pack = printed_codes(api(f"{kind}.pdf", count=3, answers="after", **link).content)
    assert pack[:3] == pack[3:]
    assert len({str(maze_of(client, code)["passages"]) for code in pack}) == 3

    def class_set(format):
        query, names = link | {"sheet": kind}, {"names": "Ida Voss\nMei Tan"}
        return client.post(
            f"/api/v1/class-set.{format}", params=query, data=names
        ).raise_for_status()

    sheets = class_set("json").json()["sheets"]
    assert printed_codes(class_set("pdf").content) == [sheet["code"] for sheet in sheets] * 2
    for sheet in sheets:
        assert maze_of(client, sheet["code"]) | {"url": ""} == sheet["maze"] | {"url": ""}


@pytest.mark.parametrize("kind", KINDS)
def test_it_needs_one_route_and_speaks_the_language(api, refusal, kind):
    assert "one route" in refusal(f"{kind}.pdf", braid=10)["braid"]
    english, spanish = (api(f"{kind}.json", seed=1, lang=lang).json() for lang in ("en", "es"))
    assert (english["passages"], english.get("labels")) == (
        spanish["passages"],
        spanish.get("labels"),
    )
    text = page_text(pages(api(f"{kind}.pdf", seed=1, lang="es").content)[0])
    assert "Nombre" in text
    assert " the " not in text


@pytest.mark.parametrize("style", ["walls", "corridors"])
@pytest.mark.parametrize("grid", GRIDS)
def test_no_label_touches_a_wall_on_any_grid(grid, style):
    link = {"grid": grid, "style": style, "size": 6, "of": 9, "seed": 1, "walls": "thick"}
    png = mazesheets.multiples(wall_colour="ff0000", pixels=900, **link).png()
    red, green, _ = Image.open(BytesIO(png)).convert("RGB").split()
    digits = red.point(lambda value: 255 * (value < 128))
    walls = ImageChops.subtract(red, green).point(lambda value: 255 * (value > 200))
    assert digits.getbbox()
    assert walls.getbbox()
    assert not overlap(digits.filter(ImageFilter.MaxFilter(5)), walls)
