"""The browser's own Print gives the same paper as the server's PDF."""

import pypdfium2
import pytest
from PIL import ImageChops, ImageFilter
from playwright.sync_api import expect

from tests.browser.teacher import LINK, address, arrives, field

PIXELS_PER_MM = 4
POINTS_PER_MM = 72 / 25.4


def printed(page):
    page.evaluate("document.fonts.ready")
    return pypdfium2.PdfDocument(page.pdf(prefer_css_page_size=True, print_background=True))


def ink(sheet):
    picture = sheet.render(scale=PIXELS_PER_MM / POINTS_PER_MM).to_pil().convert("L")
    assert picture.getextrema() == (0, 255)
    assert picture.getpixel((4, 4)) == 255
    return picture.point(lambda grey: 255 * (grey < 200))


def strays(these, those):
    """Where `these` has ink more than half a millimetre from any of `those`."""
    return ImageChops.subtract(these, those.filter(ImageFilter.MaxFilter(5))).getbbox()


def assert_prints_as_the_pdf(page, api, pages):
    assert_same_paper(printed(page), api("maze.pdf", **address(page)).content, pages)


def assert_same_paper(ours, pdf, pages):
    theirs = pypdfium2.PdfDocument(pdf)
    assert len(ours) == len(theirs) == pages
    for our, their in zip(ours, theirs, strict=True):
        assert our.get_size() == pytest.approx(their.get_size(), abs=1)
        our_ink, their_ink = ink(our), ink(their)
        assert not strays(our_ink, their_ink)
        assert not strays(their_ink, our_ink)


@pytest.mark.parametrize(
    ("query", "pages", "options"),
    [
        ("", 1, {}),
        ("&answers=after&paper=letter&orientation=landscape", 2, {"color_scheme": "dark"}),
        ("&solution=true&paper=a5", 1, {"viewport": {"width": 360, "height": 640}}),
    ],
    ids=["a4", "dark-letter-landscape", "phone-a5"],
)
def test_print_is_the_pdf(new_page, api, query, pages, options):
    page = new_page(**options)
    page.goto(LINK + query)
    assert_prints_as_the_pdf(page, api, pages)


def test_a_poster_is_shown_joined_and_printed_page_by_page(page, api):
    page.goto(f"{LINK}&tiles=2x2")
    # Each page holds the whole maze, so on a joined poster all four lie in one place.
    first, *others = [each.bounding_box() for each in page.locator(".window .figure").all()]
    assert others == [pytest.approx(first, abs=1)] * 3
    for window in page.locator(".window").all():
        expect(window).to_be_in_viewport(ratio=0.99)
    assert_prints_as_the_pdf(page, api, pages=4)


def test_print_follows_a_live_update(page, api):
    page.goto(LINK)
    field(page, "paper").select_option("letter")
    field(page, "orientation").select_option("landscape")
    field(page, "answers").select_option("after")
    arrives(page, paper="letter", orientation="landscape", answers="after")
    assert_prints_as_the_pdf(page, api, pages=2)


@pytest.mark.parametrize(("height", "sentence"), [("1", "from 2 to 500"), ("400", "too small")])
def test_with_no_sheet_the_paper_says_why(page, height, sentence):
    page.goto(LINK)
    page.get_by_label("Height").fill(height)
    expect(page.locator("#problem")).to_be_visible()
    (sheet,) = printed(page)
    text = "".join(sheet.get_textpage().get_text_range().split())  # PDFium breaks words up
    assert sentence.replace(" ", "") in text
    assert "Seed" not in text
