"""What a print-on-demand service checks in a book's PDF."""

import re
import zlib

import pytest

from tests.support.booklets import Fetched
from tests.support.pdf import ink_box, page_size, text_boxes

INCH = 25.4
TOO_LONG_FOR_A_CODE = "quiz?seed=1&rows=" + "%0A".join(
    f"What is the word for {n} in a long list of words?,yes {n},no {n}" for n in range(4)
)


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
    assert b"/Link" in objects(Fetched(client, parts[:1]).content)
    book = objects(Fetched(client, parts, paper="6x9", certificate=True).content)
    assert not re.search(rb"/Link|/URI|/SMask|/Transparency|/(ca|CA) 0", book)
    assert 0 < book.count(b"/Type /FontDescriptor") == book.count(b"/FontFile")
