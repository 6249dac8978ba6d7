"""A book's front matter, and its cover as Amazon KDP and Lulu measure one."""

import pytest
from click.testing import CliRunner

import mazesheets
from mazesheets.cli import main
from tests.support.booklets import Fetched
from tests.support.pdf import Rect, page_size, page_text, pages, rasterise, text_boxes

INCH = 25.4
BLEED = 0.125 * INCH
PARTS = ["maze?level=1&scene=fish&seed=1&edition=2", "roads?level=3&story=bee&seed=1"]
ROUTE = "/api/v1/booklet.cover.pdf"


def cover_of(count, **settings):
    """And the book's page count."""
    book = mazesheets.booklet([f"maze?size=6&count={count}&seed=1"], **settings)
    [page] = pages(book.cover_pdf())
    return page, book.data()["pages"]


def spine_words(page, trim_inches, fold_inches):
    """Having checked that all words are clear of the cuts and the folds."""
    (width, height), trim = page_size(page), trim_inches * INCH
    left, right, safe, fold = BLEED + trim, width - BLEED - trim, 0.5 * INCH, fold_inches * INCH
    top, bottom = BLEED + safe, height - BLEED - safe
    back = Rect(BLEED + safe, top, left - safe, bottom)
    front = Rect(right + safe, top, width - BLEED - safe, bottom)
    spine = Rect(left + fold, top, right - fold, bottom)

    def holds(zone, box):
        across = zone.left <= box.left and box.right <= zone.right
        return across and zone.top <= box.top and box.bottom <= zone.bottom

    boxes = text_boxes(page)
    assert [box for box in boxes if not any(holds(z, box) for z in (back, front, spine))] == []
    return [box for box in boxes if holds(spine, box)]


@pytest.mark.parametrize(
    ("printer", "paper", "count", "page_count", "has_spine_text"),
    [
        ("kdp", "6x9", 1, 24, False),
        ("kdp", "8x10", 65, 78, False),
        ("kdp", "8x10", 84, 100, True),
        ("lulu", "6x9", 1, 32, False),
        ("lulu", "6x9", 84, 100, False),  # allowed, but Lulu's margins leave under 1 mm
        ("lulu", "6x9", 170, 202, True),
    ],
)
def test_the_cover_has_the_printers_measures(printer, paper, count, page_count, has_spine_text):
    page, real_count = cover_of(count, paper=paper, printer=printer, title="Happy days")
    assert real_count == page_count
    across, down = map(int, paper.split("x"))
    spine = page_count * 0.002252 if printer == "kdp" else page_count / 444 + 0.06
    inches = 2 * across + spine + 0.25, down + 0.25
    assert page_size(page) == pytest.approx([side * INCH for side in inches], abs=0.01)
    assert bool(spine_words(page, across, 0.0625 if printer == "kdp" else 0.125)) == has_spine_text
    assert not page.pdf.get_metadata_dict(skip_empty=True)

    image = rasterise(page, 4)
    image = image.crop((0, 0, image.width - 1, image.height - 1))  # the last are part pixels
    corners = [(x, y) for x in (0, image.width - 1) for y in (0, image.height - 1)]
    [ground] = set(map(image.getpixel, corners))
    assert sum(ground) < 400
    # Lulu's place is 3.625 by 1.25 in, 0.5 in from the corner. KDP's 2 by 1.2 is 0.25 in from it.
    right, bottom = BLEED + across * INCH, BLEED + down * INCH
    barcode = right - 4.125 * INCH, bottom - 1.75 * INCH, right, bottom
    assert [colour for _, colour in image.crop([4 * mm for mm in barcode]).getcolors()] == [ground]


@pytest.mark.parametrize(
    "words",
    ["W" * 120, "Labirinti čuđenja " * 6, "كتاب المتاهات الكبير ", "מבוכים 2", "भूलभुलैया", "迷" * 80],
)
def test_any_title_and_author_fit(words):
    page, _ = cover_of(110, paper="6x9", title=words, author=words[:80])
    spine_words(page, 6, 0.0625)
    assert len(page_text(page)) > 3 * len(words.strip()[:80])


def test_the_cover_says_only_what_is_true():
    def said(parts, **settings):
        return page_text(pages(mazesheets.booklet(parts, paper="8x10", **settings).cover_pdf())[0])

    text = said(PARTS, author="<b>Ida</b>")
    assert all(w in text for w in ("<b>Ida</b>", "2 puzzles", "ages 3–8", "harder", "answers"))
    text = said([*PARTS, "maze?size=9&seed=1"], answers="none")
    assert "3 puzzles" in text
    assert not any(word in text for word in ("ages", "harder", "answers", "certificate"))
    assert "puzzle" not in said(["steps?seed=1"])


def test_the_api_the_page_the_command_and_python_give_one_cover(client, tmp_path):
    settings = {"paper": "6x9", "author": "Ida Voss", "seed": 3}
    wanted = mazesheets.booklet(PARTS, **settings).cover_pdf()
    query = {"part": PARTS, **settings}
    assert client.get(ROUTE, params=query).content == wanted
    assert client.post("/booklet", params=query, data={"do": "cover"}).content == wanted
    flags = [f"--{name}={value}" for name, value in settings.items()]
    files = [f"--output={tmp_path}/book.pdf", f"--cover-file={tmp_path}/cover.pdf"]
    assert CliRunner().invoke(main, ["booklet", *PARTS, *flags, *files]).exit_code == 0
    assert (tmp_path / "cover.pdf").read_bytes() == wanted
    assert len(pages((tmp_path / "book.pdf").read_bytes())) == 24

    [fault] = client.get(ROUTE, params={"part": PARTS}).json()["detail"]
    assert fault["loc"] == ["query", "paper"]
    listed = client.post(ROUTE, params=query, files={"file": ("4b.csv", "Ida\nTom\n")})
    assert "for one book" in listed.text


@pytest.mark.parametrize("binding", [{"paper": "6x9"}, {"paper": "a4"}])
def test_an_author_brings_a_copyright_page_and_contents(client, binding):
    parts = [*PARTS, "steps?seed=1", "maze?size=9&count=3&seed=1"]
    book = Fetched(client, parts, title="Ways", author="Ida Voss", **binding)
    assert book.text(1).startswith("Ways Ida Voss")
    assert book.text(2).startswith("Ways © Ida Voss")
    assert "Noto Emoji" in book.text(2)
    first, answer = book.puzzles[0]["page"], book.puzzles[0]["answer_page"]
    assert book.text(3).startswith(f"Contents 1. One big fish {first} 2. The busy bee")
    assert book.text(3).endswith(f"3–5. Maze {book.puzzles[2]['page']} Answers {answer}")
    assert book.text(first).startswith("1. One big fish")
    assert f"Puzzle 1, page {first}" in book.text(answer)
    assert not any("Code" in text for text in book.texts)
    notice = "CC BY 4.0, <Ida> & Tom"
    assert notice in Fetched(client, PARTS, copyright=notice, **binding).text(2)
