"""The PDF, as it comes out on paper."""

import os
import re
import subprocess
import sys
import zlib
from ctypes import create_string_buffer
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from pypdfium2 import raw

from tests.support.pdf import PrintedMaze, page_text, pages, paths

TITLES = {
    "Croatian": "Đurđičin čarobni žućkasti šišmiš",
    "Portuguese": "Coração, lições e açúcar à mão",
    "Hebrew": "מבוך",
    "Arabic": "درب",
    "Hindi": "कमल का घर",
    "Chinese": "三年级的迷宫",
}
IN_NO_FONT = "\U0010fffd"


def unpacked(content):
    streams = re.findall(rb"stream\n(x.*?)\nendstream", content, re.DOTALL)
    return b"".join([content, *(zlib.decompressobj().decompress(each) for each in streams)])


@pytest.mark.parametrize(
    ("width", "height", "algorithm", "paper"),
    [
        (2, 2, "backtracker", "a5"),
        (20, 15, "wilson", "a4"),
        (9, 31, "kruskal", "letter"),
        (90, 120, "prim", "a4"),
    ],
)
def test_the_paper_has_the_walls_of_the_json_and_no_others(api, width, height, algorithm, paper):
    link = {"width": width, "height": height, "algorithm": algorithm, "paper": paper, "seed": 5}
    [page] = pages(api("maze.pdf", **link).content)
    printed = PrintedMaze(page, width, height, pixels_per_mm=10)
    assert printed.passages() == api("maze.json", **link).json()["passages"]
    assert printed.border_gaps() == printed.marked_cells() == printed.route() == []


@pytest.mark.parametrize(("ends", "gaps"), [({}, 2), ({"start": "3,3", "finish": "0,5"}, 1)])
def test_only_the_answer_page_shows_the_route(api, ends, gaps):
    link = {"size": "12x9", "seed": 8, **ends}
    data = api("maze.json", solution=True, **link).json()
    sheets = pages(api("maze.pdf", answers="after", **link).content)
    puzzle, answer = (PrintedMaze(page, 12, 9) for page in sheets)
    for printed in puzzle, answer:
        assert printed.passages() == data["passages"]
        assert printed.marked_cells() == sorted([data["start"], data["finish"]])
        assert len(printed.border_gaps()) == gaps
    assert puzzle.route() == []
    assert answer.route() == sorted(map(sorted, pairwise(data["solution"])))


def test_a_puzzle_holds_no_hidden_route(api):
    [puzzle] = pages(api("maze.pdf", seed=1, endpoints=True).content)
    [solved] = pages(api("maze.pdf", seed=1, solution=True).content)
    assert len(paths(puzzle)) == len(paths(solved)) - 1


def test_it_is_tagged_titled_vector_and_prints_at_true_size(api):
    content = api("maze.pdf", seed=1, title="Šuma").content
    assert pages(content)[0].pdf.get_metadata_value("Title") == "Šuma"
    objects = unpacked(content)
    for entry in rb"/Marked true", rb"/StructTreeRoot", rb"/Lang \(en", rb"/PrintScaling /None":
        assert re.search(entry, objects)
    assert re.search(rb"/S /Figure", objects)
    assert re.search(rb"/S /H1", objects)
    assert re.search(rb"/Alt ", objects)
    assert b"/Subtype /Image" not in objects


def tagged(element):
    """The role and number of each run of marked content under it, in reading order."""
    size = raw.FPDF_StructElement_GetType(element, role := create_string_buffer(40), 40)
    for index in range(raw.FPDF_StructElement_CountChildren(element)):
        if child := raw.FPDF_StructElement_GetChildAtIndex(element, index):
            yield from tagged(child)
        elif (run := raw.FPDF_StructElement_GetChildMarkedContentID(element, index)) >= 0:
            yield role[: size - 2].decode("utf-16-le"), run


def test_text_that_recurs_is_tagged_in_order_on_each_page_of_a_long_pack(api):
    link = {"level": 1, "count": 17, "answers": "after", "answers_per_page": 1, "seed": 1}
    sheets = pages(api("multiples.pdf", edition=2, **link).content)
    assert len(sheets) == 34
    for page in sheets:
        tree = raw.FPDF_StructTree_GetForPage(page)
        roles, runs = zip(*tagged(raw.FPDF_StructTree_GetChildAtIndex(tree, 0)), strict=True)
        raw.FPDF_StructTree_Close(tree)
        assert roles.count("H1") == roles.count("Figure") == 1
        assert runs == tuple(range(len(runs)))
        texts = page.get_objects([raw.FPDF_PAGEOBJ_TEXT])
        written = {run for role, run in zip(roles, runs, strict=True) if role != "Figure"}
        assert set(map(raw.FPDFPageObj_GetMarkedContentID, texts)) == written
    assert "(17)" in page_text(sheets[16])
    assert "(17)" in page_text(sheets[33])


def test_the_sheet_says_what_it_is(api):
    [page] = pages(api("maze.pdf", size="21x17", seed=4242, algorithm="wilson").content)
    for words in "Name", "Date", "Maze", "21 × 17", "Wilson", "4242":
        assert words in page_text(page)


def left_to_right(page, letters):
    text = page.get_textpage()
    found = [
        (text.get_charbox(index)[0], letter)
        for index in range(text.count_chars())
        if (letter := text.get_text_range(index, 1)) and letter in letters
    ]
    return "".join(letter for _, letter in sorted(found))


@pytest.mark.parametrize("language", TITLES)
def test_titles_print_in_their_own_script(api, language):
    title = TITLES[language]
    [page] = pages(api("maze.pdf", seed=1, size=5, title=f"{title}!").content)
    if language in ("Hebrew", "Arabic"):
        assert left_to_right(page, f"{title}!") == f"{title}!"[::-1]
    else:
        assert title.replace(" ", "") in page_text(page).replace(" ", "")


def test_a_hebrew_seed_reads_from_the_right(api):
    [page] = pages(api("maze.pdf", seed="שלום!", size=5).content)
    assert left_to_right(page, "שלום!") == "שלום!"[::-1]


@pytest.mark.parametrize("name", ["title", "instructions", "seed"])
def test_a_character_that_no_font_has_is_named(refusal, api, name):
    assert "U+10FFFD" in refusal("maze.pdf", **{name: f"a{IN_NO_FONT}"})[name]
    assert api("maze.pdf", **{name: "a"}).content.startswith(b"%PDF")


def test_a_missing_character_is_noticed_in_a_program_that_logs_nothing():
    program = "import logging, mazesheets as m; logging.disable(); m.maze(seed='\\U0010fffd').pdf()"
    result = subprocess.run([sys.executable, "-c", program], capture_output=True)
    assert b"U+10FFFD" in result.stderr


@pytest.mark.parametrize(
    "text", ['<img src="x"> & </title>', "{title} {0} %s {{7*7}}", "</style><h1>a\\b) (c"]
)
def test_markup_stays_text(api, text):
    link = {"title": text, "instructions": text, "seed": text, "answers": "after", "size": 5}
    puzzle, answer = pages(api("maze.pdf", **link).content)
    assert page_text(puzzle).count(text) == 3
    assert text in page_text(answer)
    assert puzzle.pdf.get_metadata_value("Title") == text


def test_it_declares_pdf_ua_and_its_title_in_xmp(api):
    content = unpacked(api("maze.pdf", seed=1, title="Tom & <Ana>").content)
    xmp = ElementTree.fromstring(re.search(rb"<x:xmpmeta.*</x:xmpmeta>", content, re.DOTALL)[0])
    assert [each.get("{http://www.aiim.org/pdfua/ns/id/}part") for each in xmp[0]].count("1") == 1
    assert xmp.find(".//{*}title//{*}li").text == "Tom & <Ana>"


def test_the_bytes_are_the_same_at_another_time_and_with_no_system_fonts(tmp_path):
    (no_fonts := tmp_path / "fonts.conf").write_text("<fontconfig/>")
    program = (
        "import sys, time; time.time = lambda: float(sys.argv[1]); import mazesheets;"
        "sys.stdout.buffer.write(mazesheets.maze(seed=1, instructions=sys.argv[2]).pdf())"
    )
    words = "Đuro Ελένη Дарья ليلى דנה कमल ไทย ∠≅ 🎃"
    first, second = (
        subprocess.check_output([sys.executable, "-c", program, now, words], env=os.environ | more)
        for now, more in [("1.8e9", {}), ("1.9e9", {"FONTCONFIG_FILE": str(no_fonts)})]
    )
    for font in b"Source-Sans-Pro", b"Noto-Sans-Arabic", b"STIX-Two-Math", b"Noto-Emoji":
        assert font in unpacked(first)
    assert first == second
