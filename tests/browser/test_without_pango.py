"""Without Pango, the browser prints what the PDF would hold, and no page leads to an error."""

import os
from urllib.parse import urlencode

import httpx
import pytest
from PIL import ImageChops
from playwright.sync_api import expect

from tests.browser.class_teacher import press, shows, upload
from tests.browser.test_printing import assert_same_paper, printed
from tests.support.pdf import page_text, rasterise
from tests.support.pdf import pages as pdf_pages
from tests.support.server import running_server

NAMES = ["Đurđa", "Ελένη", "Дарья", "ليلى", "דנה", "कमल", "Tom", "Zoë"]
CLASS = "level=1&seed=4&edition=2&lang=en&paper=a5&per_page=2"
PARTS = [("part", "maze?level=1&count=2&seed=3"), ("part", "multiples?seed=3")]
BOOKLET = urlencode([*PARTS, ("seed", 1), ("edition", 2), ("lang", "en")])


@pytest.fixture(scope="module")
def bare(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bare")
    (folder / "weasyprint.py").write_text("raise OSError('cannot load library libpango-1.0-0')")
    path = os.pathsep.join(filter(None, [str(folder), os.environ.get("PYTHONPATH")]))
    with running_server(folder, PYTHONPATH=path) as running:
        yield running.url


@pytest.fixture
def page(browser, bare):
    with browser.new_context(base_url=bare) as context:
        context.add_init_script("print = () => { document.body.dataset.printed = 'yes' }")
        yield context.new_page()


def paper_from(page, words="Print"):
    page.evaluate("delete document.body.dataset.printed")
    press(page, words)
    expect(page.locator("body")).to_have_attribute("data-printed", "yes")
    return printed(page)


def test_a_class_set_is_printed_whole_or_for_one_pupil(page, client):
    page.goto(f"/class?{CLASS}")
    upload(page, "\n".join(NAMES).encode())
    shows(page, *NAMES)
    [unasked] = printed(page)
    assert page_text(unasked) == "To print all of this, press Print on the page."

    [own] = paper_from(page, "Only the sheet of pupil 7")
    assert [name for name in NAMES if name in page_text(own)] == ["Tom"]
    pdf = client.post(f"/api/v1/class-set.pdf?{CLASS}", data={"names": "\n".join(NAMES)})
    assert_same_paper(paper_from(page), pdf.content, pages=6)
    assert "Tom" not in page.url


@pytest.mark.parametrize(("binding", "pages"), [("fold=true&paper=a4", 4), ("paper=a5", 5)])
def test_a_booklet_is_printed_as_it_is_bound(page, client, binding, pages):
    page.goto(f"/booklet?{BOOKLET}&{binding}")
    pdf = client.get(f"/api/v1/booklet.pdf?{BOOKLET}&{binding}")
    assert_same_paper(paper_from(page), pdf.content, pages)


def test_a_books_cover_is_printed_and_then_the_book(page, client):
    book = f"{BOOKLET}&paper=6x9"
    page.goto(f"/booklet?{book}")
    [ours] = paper_from(page, "Print the cover")
    [theirs] = pdf_pages(client.get(f"/api/v1/booklet.cover.pdf?{book}").content)
    assert ours.get_size() == pytest.approx(theirs.get_size(), abs=1)
    small = (rasterise(each, 1).resize((60, 45)).convert("L") for each in (ours, theirs))
    assert ImageChops.difference(*small).getextrema()[1] < 64
    assert len(paper_from(page)) == 24


@pytest.mark.parametrize(
    "path",
    ["/", "/boxes?level=2&count=2&seed=3", "/steps?seed=3", "/class", f"/booklet?{BOOKLET}"],
    ids=lambda path: path.partition("?")[0],
)
def test_every_download_that_is_offered_works(page, bare, path):
    page.goto(path)
    expect(page.get_by_text("Download PDF")).to_have_count(0)
    if path != "/":
        expect(page.locator(".dock .actions .primary")).to_have_text("Print")
        expect(page.locator(".dock")).to_contain_text("Save as PDF")
    offered = page.locator("a[href*='/api/']:not([hidden] a)")
    for address in offered.evaluate_all("links => links.map((link) => link.href)"):
        assert httpx.get(address, trust_env=False).is_success, address
