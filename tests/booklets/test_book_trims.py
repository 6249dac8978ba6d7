"""What a print-on-demand service checks in a book's PDF."""

import re
import zlib
from ctypes import c_float, c_int
from math import hypot

import httpx
import pypdfium2
import pytest

import mazesheets
from tests.support.booklets import Fetched
from tests.support.pdf import ink_box, ink_margin, page_size, page_text, paths, text_boxes

INCH = 25.4
TOO_LONG_FOR_A_CODE = "quiz?seed=1&rows=" + "%0A".join(
    f"What is the word for {n} in a long list of words?,yes {n},no {n}" for n in range(4)
)

FINE_SHEETS = [
    "maze?level=7&count=6&seed=1",
    "maze?level=6&scene=rocket&count=6&seed=1",
    "maze?level=4&weave=60&theme=dog&walls=thin&count=2&seed=1",
    "picture?level=5&shape=fish&count=6&seed=1",
    "tracing?level=2&path=looped&seed=1",
    "boxes?level=5&topic=add-fractions&seed=1",
    "multiples?level=3&of=3&count=6&seed=1",
    "sorting?level=4&rule=fractions&of=1/2&count=6&seed=1",
    "spelling?level=2&word=cat&seed=1",
    "quiz?seed=1&rows=" + "%0A".join(rf"\(\frac{{{n}}}{{\sqrt 9}}\),{n}/3,{n}" for n in (1, 2, 4)),
    "steps?exercise=true&seed=3",
    "compare?size=20&seeds=1",
    TOO_LONG_FOR_A_CODE,
]


def line_weights(page):
    """In points: the width of each stroke, and the thickness of each bar that is only filled."""
    fill, stroke, width = c_int(), c_int(), c_float()
    for path in paths(page):
        pypdfium2.raw.FPDFPath_GetDrawMode(path, fill, stroke)
        pypdfium2.raw.FPDFPageObj_GetStrokeWidth(path, width)
        (left, bottom, right, top), matrix = path.get_bounds(), path.get_matrix()
        thickness = min(right - left, top - bottom)
        yield width.value * hypot(matrix.a, matrix.b) if stroke.value else thickness


def keeps_the_printers_rules(content):
    document = pypdfium2.PdfDocument(content)
    printed = [page for page in document if page_text(page)]
    assert min(weight for page in printed for weight in line_weights(page)) >= 0.75
    assert min(map(ink_margin, printed)) >= 0.5 * INCH
    assert not document.get_metadata_dict(skip_empty=True)
    assert not re.search(rb"/Outlines|/Metadata|/Annots|/Dests", objects(content))
    assert b"/StructTreeRoot" in objects(content)


def margins(page):
    """Left and right."""
    ink = ink_box(page)
    return ink.left, page_size(page)[0] - ink.right


def objects(content):
    """The file with its streams unpacked, since dictionaries are kept in them too."""
    streams = re.findall(rb"FlateDecode.*?stream\n(.*?)\nendstream", content, re.DOTALL)
    return b"\n".join([content, *(zlib.decompressobj().decompress(each) for each in streams)])


@pytest.mark.parametrize(("paper", "inches"), [("6x9", (6, 9)), ("8x10", (8, 10))])
def test_pages_have_the_trims_size_and_mirrored_margins(client, paper, inches):
    book = Fetched(client, ["maze?size=30x20&count=3&seed=1"], paper=paper)
    for page in book.pages:
        assert page_size(page) == pytest.approx([side * INCH for side in inches], abs=0.05)
    (outer, inner), right_hand = margins(book.page(2)), margins(book.page(3))
    assert (inner, outer) == pytest.approx(right_hand, abs=1.5)
    assert inner > outer + 2
    assert outer >= 10
    assert inner >= 0.375 * INCH
    left_number, right_number = (text_boxes(book.page(number))[-1] for number in (2, 3))
    assert left_number.right < 20
    assert right_number.left > inches[0] * INCH - 20


def test_the_gutter_grows_with_the_page_count(client):
    def gutter(count):
        book = Fetched(client, [f"maze?size=4&count={count}&seed=1"], paper="6x9", cover=False)
        return margins(book.page(1))[0]  # the footer starts at the margin

    assert gutter(135) - gutter(4) == pytest.approx((0.5 - 0.375) * INCH, abs=0.3)


def test_fonts_are_embedded_and_nothing_is_linked_or_transparent(client):
    parts = [TOO_LONG_FOR_A_CODE, "maze?level=2&scene=fish&seed=1", "steps?seed=1", "boxes?seed=1"]
    with httpx.Client(base_url=client.base_url, timeout=90, trust_env=False) as hosted:
        hosted.headers["Host"] = "school.example"  # no footer links to a loopback address
        assert b"/Link" in objects(Fetched(hosted, parts[:1]).content)
        book = objects(Fetched(hosted, parts, paper="6x9", certificate=True).content)
    assert not re.search(rb"/Link|/URI|/SMask|/Transparency|/(ca|CA) 0", book)
    assert 0 < book.count(b"/Type /FontDescriptor") == book.count(b"/FontFile")


@pytest.mark.parametrize("link", FINE_SHEETS, ids=lambda link: link[:30])
def test_a_single_sheet_and_its_answers_keep_the_printers_rules(api, link):
    answers = "" if link.startswith(("tracing", "steps", "compare")) else "&answers=after"
    keeps_the_printers_rules(api(f"{link.replace('?', '.pdf?', 1)}&paper=6x9{answers}").content)


@pytest.mark.parametrize("paper", ["6x9", "8x10"])
def test_a_book_keeps_the_printers_rules(paper):
    parts = [link.replace("count=6", "count=2") for link in FINE_SHEETS]
    keeps_the_printers_rules(mazesheets.booklet(parts, paper=paper, certificate=True).pdf())


@pytest.mark.parametrize(
    "settings", [{}, {"certificate": True}, {"answers": "none", "cover": False}]
)
def test_a_short_book_is_filled_with_pages_to_draw_on(client, settings):
    book = Fetched(client, ["maze?level=2&count=3&seed=1"], paper="6x9", **settings)
    assert len(book.pages) == book.data["pages"] == 24
    assert len(book.blanks) <= 3
    assert sum(text.startswith("Draw your own maze") for text in book.texts) >= 15
    shown = client.get(book.data["url"].replace("/api/v1/booklet.json", "/booklet") + "&seed=1")
    assert shown.text.count("Draw your own maze") >= 15
