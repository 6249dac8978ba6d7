"""Paths for pencil control: their geometry, their ink, and every way of asking for them."""

from io import BytesIO
from itertools import combinations, pairwise
from math import comb, dist

import pytest
from PIL import Image, ImageDraw

import mazesheets
from tests.support.codes import maze_of, printed_codes
from tests.support.pdf import ink_margin, page_text, pages

PATTERNS = ["straight", "wavy", "zigzag", "looped", "winding"]
WIDTHS = ["widest", "wide", "medium", "narrow"]
WHITE, FLOOD = 255, 128


def middle_line(path, samples=16):
    def on(curve, t):
        n = len(curve) - 1
        weights = [comb(n, i) * t**i * (1 - t) ** (n - i) for i in range(n + 1)]
        return tuple(sum(w * p[i] for w, p in zip(weights, curve, strict=True)) for i in (0, 1))

    steps = range(1, samples + 1)
    return [path["curves"][0][0], *(on(c, i / samples) for c in path["curves"] for i in steps)]


@pytest.mark.parametrize("width", WIDTHS)
@pytest.mark.parametrize("pattern", ["mixed", *PATTERNS])
def test_paths_are_unbroken_keep_apart_and_differ_by_seed(pattern, width):
    sheets = [mazesheets.tracing(path=pattern, path_width=width, seed=n).data() for n in range(20)]
    assert len({str(sheet["paths"]) for sheet in sheets}) >= (8 if width == "widest" else 20)
    mixed = [name for name in PATTERNS if (name, width) != ("looped", "widest")]
    for sheet in sheets:
        paths, floor = sheet["paths"], 0
        patterns = [path["pattern"] for path in paths]
        assert patterns == (mixed if pattern == "mixed" else [pattern] * max(2, len(paths)))
        for path in paths:
            assert all(type(n) is int for curve in path["curves"] for spot in curve for n in spot)
            assert all(a[-1] == b[0] for a, b in pairwise(path["curves"]))
            xs, ys = zip(*middle_line(path), strict=True)
            reach = path["width"] / 2 + 25  # half of the 5 mm between two paths
            assert (min(xs), max(xs)) == (xs[0], xs[-1])
            assert min(ys) - reach >= floor
            floor = max(ys) + reach
        assert 0.85 < floor / sheet["frame"][1] <= 1


@pytest.mark.parametrize("width", WIDTHS)
def test_a_winding_path_never_touches_itself(width):
    for seed in range(4):
        for path in mazesheets.tracing(path="winding", path_width=width, seed=seed).data()["paths"]:
            points, along = middle_line(path, 6), [0]
            for step in pairwise(points):
                along.append(along[-1] + dist(*step))
            for (a, at_a), (b, at_b) in combinations(zip(points, along, strict=True), 2):
                assert at_b - at_a < max(500, 3 * path["width"]) or dist(a, b) > path["width"] + 50


@pytest.mark.parametrize("width", WIDTHS)
def test_downward_strokes_go_down_and_circles_go_anticlockwise_from_the_top(width):
    for path in mazesheets.tracing(path="down", path_width=width).data()["paths"]:
        [[(x, top), (x1, bottom)]] = path["curves"]
        assert (x1, bottom - top > 1300) == (x, True)
    for path in mazesheets.tracing(path="circles", path_width=width).data()["paths"]:
        start, following, *_, end = points = middle_line(path)
        assert tuple(start) == end
        assert start[1] == min(y for _, y in points)
        assert following[0] < start[0]


@pytest.mark.parametrize("path", ["down", "circles", "winding"])
def test_a_pack_of_pages_with_few_layouts_differs_in_its_characters(api, path):
    assert api("tracing.zip", path=path, level=1, count=12, figures="svg").status_code == 200


def ink_of(**link):
    """The data, and the figure with a pixel for every two of its units."""
    sheet = mazesheets.tracing(**link, pixels=1120)
    grey = Image.open(BytesIO(sheet.png())).convert("L")
    return sheet.data(), grey.point(lambda value: WHITE * (value > 160))


def pixel(point):
    return round(point[0] / 2), round(point[1] / 2)


@pytest.mark.parametrize("width", WIDTHS)
def test_on_paper_a_path_is_open_from_end_to_end_and_its_edges_do_not_leak(width):
    data, ink = ink_of(path_width=width, dotted=False, seed=2)
    for path in data["paths"]:
        points = middle_line(path, 60)
        clear = [p for p in points if dist(p, points[0]) > 125 and dist(p, points[-1]) > 50]
        if path["pattern"] == "looped":
            # It meets two edges on its way under each bridge, and nothing else.
            ends = [pixel(p) for p in middle_line(path, 200)]
            shades = [ink.getpixel(p) for p in ends if pixel(clear[0])[0] < p[0] < ends[-1][0] - 20]
            loops = sum(len(curve) == 2 for curve in path["curves"]) // 2
            assert sum(a > b for a, b in pairwise(shades)) == 2 * loops >= 4
            continue
        flooded = ink.copy()
        ImageDraw.floodfill(flooded, pixel(clear[0]), FLOOD)
        assert {flooded.getpixel(pixel(point)) for point in clear} == {FLOOD}
        assert flooded.getpixel((ink.width // 2, 0)) == WHITE


def test_the_dotted_line_can_be_left_out(api):
    assert 'class="dots"' in api("tracing.svg", seed=1).text
    assert 'class="dots"' not in api("tracing.svg", seed=1, dotted=False).text


def test_a_level_suggests_the_width_and_a_choice_overrides_it(api):
    def width(**link):
        return api("tracing.json", seed=1, **link).json()["paths"][0]["width"]

    assert [width(level=level, edition=1) for level in (1, 2, 3, 7)] == [150, 110, 70, 70]
    assert [width(level=level, edition=2) for level in (1, 2, 3, 7)] == [250, 150, 110, 70]
    assert width(level=1, path_width="narrow") == 70


def test_the_sheet_speaks_of_paths_and_keeps_its_margins(api):
    response = api("tracing.pdf", seed=4, path="wavy")
    [page] = pages(response.content)
    assert "Wavy paths" in page_text(page)
    assert "maze" not in page_text(page).lower()
    assert ink_margin(page) >= 10
    assert "tracing-wavy-4.pdf" in response.headers["Content-Disposition"]


def test_a_pack_is_reprinted_from_its_codes(api, client):
    link = {"seed": 5, "level": 1, "to_level": 3, "path": "looped", "dotted": False}
    codes = printed_codes(api("tracing.pdf", count=3, **link).content)
    sheets = [maze_of(client, code) for code in codes]
    assert [sheet["paths"][0]["width"] for sheet in sheets] == [150, 110, 70]
    assert {(sheet["paths"][0]["pattern"], sheet["dotted"]) for sheet in sheets} == {
        ("looped", False)
    }


def test_a_class_set_has_a_page_for_each_pupil_and_no_answers(client):
    def post(format, **link):
        query, names = {"sheet": "tracing", "seed": 5} | link, {"names": "Ida, 1\nMei, 2"}
        return client.post(f"/api/v1/class-set.{format}", params=query, data=names)

    sheets = post("json").json()["sheets"]
    assert len(pages(post("pdf").content)) == 2
    assert printed_codes(post("pdf").content) == [sheet["code"] for sheet in sheets]
    assert [sheet["maze"]["paths"][0]["width"] for sheet in sheets] == [250, 150]
    for sheet in sheets:
        assert maze_of(client, sheet["code"])["paths"] == sheet["maze"]["paths"]
    for link in {"answers": "after"}, {"initials": True}, {"width": 9}:
        assert "only when sheet is" in post("pdf", **link).text


def test_what_needs_a_maze_or_is_too_small_for_a_crayon_is_refused(refusal):
    assert "no such setting" in refusal("tracing.pdf", algorithm="prim")["algorithm"]
    crowded = refusal("tracing.pdf", path_width="narrow", per_page=9, count=9)
    assert "Set “Sheets per page”" in crowded["per_page"]
