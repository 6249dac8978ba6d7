"""White on black and large print, on every kind and in every format."""

from io import BytesIO
from statistics import median
from urllib.parse import parse_qsl

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageStat

from mazesheets.export.formats import document
from mazesheets.kinds import KINDS
from mazesheets.layout.page import Picture, Text
from mazesheets.layout.site import Site
from mazesheets.layout.typeset import labels_of
from mazesheets.options.reading import read
from tests.support.pdf import pages, rasterise


def grey(content, format):
    if format == "pdf":
        return rasterise(pages(content)[0], 3).convert("L")
    if format == "svg":
        content = bytes(resvg_py.svg_to_bytes(svg_string=content.decode(), width=600, dpi=96))
    return Image.open(BytesIO(content)).convert("L")


def assert_negative(usual, turned):
    inside = 1, 1, usual.width - 1, usual.height - 1
    usual, turned = usual.crop(inside), turned.crop(inside)
    assert ImageStat.Stat(turned).median == [0]
    assert turned.getextrema()[1] > 200
    wrong = ImageChops.difference(ImageChops.invert(usual), turned).histogram()[128:]
    assert sum(wrong) < 20


@pytest.mark.parametrize(
    ("kind", "format", "more"),
    [(kind, "pdf", {}) for kind in KINDS]
    + [(kind, format, {}) for kind in ("maze", "multiples", "steps") for format in ("svg", "png")]
    + [("quiz", format, {"page": 1}) for format in ("svg", "png")],
)
def test_white_on_black_is_the_sheet_in_negative(api, kind, format, more):
    link = dict(parse_qsl(KINDS[kind].sample)) | more
    files = (api(f"{kind}.{format}", white_on_black=flag, **link) for flag in (False, True))
    assert_negative(*(grey(file.content, format) for file in files))


def test_a_booklet_takes_white_on_black_from_a_part(api):
    links = (f"maze?level=1&seed=1&white_on_black={flag}" for flag in ("false", "true"))
    assert_negative(*(grey(api("booklet.pdf", part=link).content, "pdf") for link in links))


def laid_out(kind, query):
    return document(KINDS[kind], read(KINDS[kind].schema, parse_qsl(query)), Site())


@pytest.mark.parametrize("kind", KINDS)
def test_large_print_has_instructions_of_16_points(kind):
    page = laid_out(kind, f"{KINDS[kind].sample}&large_print=true").pages[0]
    words = [b for b in page.blocks if isinstance(b, Text) and b.role == "instructions"]
    assert round(words[0].points, 1) >= 16


def test_words_in_a_figure_are_large_too_or_the_page_says_why_not():
    def points(sheet):
        figures = (block for block in sheet.pages[0].blocks if isinstance(block, Picture))
        return median(label.points for figure in figures for label in labels_of(figure))

    link = "topic=two-step-equations&size=3x3&seed=1"
    assert points(laid_out("boxes", link)) < points(laid_out("boxes", f"{link}&large_print=true"))
    dense = laid_out("multiples", "size=17x20&seed=1&large_print=true")
    assert f"are {round(points(dense))} pt" in dense.notes[-1]
