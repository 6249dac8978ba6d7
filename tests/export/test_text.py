"""Words are printed letter by letter, and in the order of their sentence."""

from xml.etree import ElementTree

import pytest
from PIL import ImageChops

import mazesheets
from tests.support.pdf import pages, rasterise

WORDS = "fish flag off"
KEPT_APART = "f\u200cish f\u200clag of\u200cf"  # no font joins across a zero-width non-joiner
COPIED_FROM_A_PDF = "\ufb01sh \ufb02ag o\ufb00"


def quiz(words):
    return mazesheets.quiz(rows=f"{words}; 1; 2", title=words, seed=1, footer=False)


@pytest.mark.parametrize("words", [WORDS, COPIED_FROM_A_PDF])
def test_a_pdf_has_no_ligatures(words):
    ours, apart = (rasterise(pages(quiz(each).pdf())[0]) for each in (words, KEPT_APART))
    assert ImageChops.difference(ours, apart).getbbox() is None


@pytest.mark.parametrize("words", [WORDS, COPIED_FROM_A_PDF])
def test_an_svg_has_no_ligatures(words):
    texts = ElementTree.fromstring(quiz(words).svg()).findall(".//{*}text")
    [text] = [each for each in texts if each.text == WORDS]
    assert float(text.get("letter-spacing")) > 0


@pytest.mark.parametrize("name", ["\u0644\u064a\u0644\u0649", "\u05d3\u05e0\u05d4"])
def test_a_right_to_left_title_stays_before_its_number(name):
    page = pages(mazesheets.maze(title=name, count=2, seed=1, footer=False).pdf())[0]
    text = page.get_textpage()
    lefts = {text.get_text_range(i, 1): text.get_charbox(i)[0] for i in range(text.count_chars())}
    assert lefts[name[0]] < lefts["("]
