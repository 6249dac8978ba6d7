from io import BytesIO
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops

import mazesheets
from mazesheets.core.grid import Box
from mazesheets.draw.drawing import Drawing
from mazesheets.draw.latex import formula
from mazesheets.export.png import png
from mazesheets.layout.maths import plain, set_text
from mazesheets.layout.page import Picture
from tests.support.pdf import MM_PER_POINT, page_text, pages, rasterise

SVG = "{http://www.w3.org/2000/svg}"
FRACTIONS = "Halve 6⁄7, then add √49; 8⁄9; 5⁄9"
LATEX = r"What is \(\frac{a}{2}\) of $5 or $6?; \(\sqrt{2}\); 1/2"


def ink_of(page, character):
    """Left, bottom, right and top, in points from the page's bottom left."""
    text = page.get_textpage()
    return text.get_charbox(text.search(character).get_next()[0])


def drawn(svg):
    tree = ElementTree.fromstring(svg)
    names = {path.get("class") for path in tree.iter(f"{SVG}path")}
    return names, [text.text for text in tree.iter(f"{SVG}text")]


@pytest.mark.parametrize(
    ("settings", "number", "top", "bottom"),
    [
        ({}, 0, "6", "7"),
        ({"choices": "cells"}, 0, "8", "9"),
        ({"answers": "after"}, 1, "6", "7"),
        ({"answers": "after", "count": 2}, 2, "8", "9"),
    ],
    ids=["list", "cell", "key", "thumbnail"],
)
def test_a_fraction_is_printed_stacked_with_a_bar_between(api, settings, number, top, bottom):
    pdf = api("quiz.pdf", rows=FRACTIONS, seed=1, footer=False, **settings).content
    page = pages(pdf)[number]
    text = page.get_textpage()
    boxes = [(text.get_text_range(i, 1), text.get_charbox(i)) for i in range(text.count_chars())]
    over = ink_of(page, top)
    x = (over[0] + over[2]) / 2
    (under,) = (
        box for c, box in boxes if c == bottom and box[0] < x < box[2] and 0 < over[1] - box[3] < 12
    )
    image = rasterise(page, 4 / MM_PER_POINT).convert("L")
    rows = range(*(round(image.height - 4 * y) for y in (over[1], under[3])))
    inked = "".join("#" if image.getpixel((4 * x, y)) < 128 else " " for y in rows[1:-1])
    assert inked.startswith(" ")
    assert inked.endswith(" ")
    assert len(inked.split()) == 1
    assert "⁄" not in page_text(page)


def test_a_lone_figure_has_its_maths_drawn(api):
    names, texts = drawn(api("quiz.svg", rows=FRACTIONS, seed=1).text)
    assert {"fraction", "root"} <= names
    assert {"6", "7", "49"} <= set(texts)


def test_latex_is_typeset_and_prices_and_slashes_stay_text(api):
    names, texts = drawn(api("quiz.svg", rows=LATEX, seed=1).text)
    assert "latex" in names
    assert "fraction" not in names
    for printed in " ".join(texts), page_text(pages(api("quiz.pdf", rows=LATEX).content)[0]):
        assert "of $5 or $6?" in printed
        assert "1/2" in printed
        assert "\\" not in printed


@pytest.mark.parametrize("separator", ",;|")
def test_separators_inside_a_formula_part_no_cells(separator):
    rows = separator.join([r"\(f(1,2)\;|x|\)", "3", "4"])
    (question,) = mazesheets.quiz(rows=rows, solution=True).data()["questions"]
    assert (question["text"], question["answer"]) == ("f(1,2) |x|", "3")


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        (r"\(\frac{1}{2\)", "cannot be read"),
        (r"\(\frac{1}\)", "cannot be read"),
        (r"\(\fraq{1}{2}\)", "cannot be read"),
        (r"\(x + 1", "cannot be read"),
        (r"\(\)", "cannot be read"),
        (r"\(\text{中}\)", "cannot be read"),
        (r"\(\input{notes}\)", "cannot be read"),
        (r"\(\def\a{\a\a}\a\)", "cannot be read"),
        (r"\(" + "1+" * 70 + r"1\)", "too long"),
        (r"\(1\hspace{90em}2\)", "too long"),
        (r"\(" + r"\frac1{" * 12 + "2" + "}" * 12 + r"\)", "too deeply"),
        (r"\(" + r"\sqrt" * 12 + r"2\)", "too deeply"),
    ],
)
def test_bad_latex_is_refused_by_row(refusal, cell, words):
    message = refusal("quiz.json", rows=f"One?; 1; 2\n{cell}; 1; 2")["rows"]
    assert message.startswith("Row 2 ")
    assert words in message


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("3⁄4 + 2 1⁄2", "3/4 + 2 1/2"),
        (r"\(2\frac{1}{2}\) cakes", "2 1/2 cakes"),
        (r"\(-\frac{x+1}{3}=\left(\frac12\right)^2\)", "−(x + 1)/3 = (1/2)²"),
        (r"\(50% \times \sqrt[3]{27}\)", "50% × ∛27"),
        (r"\(a\not=b\not<c\)", "a ≠ b ≮ c"),
        (r"\(7\bmod 3\)", "7 mod 3"),
        (r"\(|-3|-||x|-1|\)", "|−3| − ||x| − 1|"),
        (r"\(3\times-4--\frac12\)", "3 × −4 − −1/2"),
        (r"\(x=4, -3\text{ or }-2\)", "x = 4, −3 or −2"),
        (r"\(1,000+2,5\text{ at 3:30}\)", "1,000 + 2,5 at 3:30"),
        (r"\(AB||CD\)", "AB ∥ CD"),
        (r"\(f'(x)=10^{n-1}\)", "f′(x) = 10^(n − 1)"),
        (r"\(\sin 30^\circ\)", "sin 30°"),
        (r"\(0.\overline{3}\)", r"\(0.\overline{3}\)"),
    ],
)
def test_maths_in_plain_text(text, expected):
    assert plain(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Simplify (x + 1)⁄3 − 2 1⁄2 × (1⁄2)² + ∛27",
        "Što je veće, ČĆŽ ili gjy?",
        r"Find \(\int_0^1 \frac{f}{\sqrt{x}}\) now",
        "כמה זה 1⁄2 + 1⁄4 של העוגה?",
        "ما هي عاصمة جمهورية مصر العربية؟",
        "日本の首都はどこですか答えを選びなさい",
    ],
)
def test_wrapped_text_keeps_its_ink_inside_its_measurements(text):
    setting, frame = set_text(text, 7), Box(-10, -10, 10, 10)
    shapes, labels = setting.at((0, 0), 1)
    picture = Picture(Box(0, 0, 100, 100), Drawing(frame, shapes, labels=labels), "")
    ink = ImageChops.invert(Image.open(BytesIO(png(picture, 1000))).convert("L")).getbbox()
    left, top, right, bottom = (abs(pixels - 500) / 50 for pixels in ink)
    assert setting.width <= 7 < set_text(text).width
    assert setting.width / 4 < max(left, right) <= setting.width / 2 + 0.04
    assert setting.height / 4 < max(top, bottom) <= setting.height / 2 + 0.04


def test_a_sum_amid_right_to_left_words_reads_from_the_left():
    _, labels = set_text("כמה 1⁄2 − 3⁄4 עוגה").at((0, 0), 1)
    across = [label.text for label in sorted(labels) if label.text not in "24"]
    assert across == ["עוגה", "1", "−", "3", "כמה"]


def test_a_line_breaks_between_words_rather_than_inside_a_sum():
    assert [label.text for label in set_text("Solve 3x − 2 = 10", 6).labels] == [
        "Solve",
        "3x − 2 = 10",
    ]


def gaps_in(latex):
    """Between the ink of each glyph and the next: a dash if it is wide, and else a dot."""
    spans = [[x for _, at in shape.path for x in at[::2]] for shape in formula(latex).shapes]
    return "".join("-" if min(b) - max(a) > 0.24 else "." for a, b in pairwise(spans))


@pytest.mark.parametrize(
    ("latex", "gaps"),
    [
        ("5-3", "--"),
        ("|-3|", "..."),
        (r"\left|-3\right|-1", "...--"),
        ("|x|-3", "..--"),
        (r"3\times-4", "--."),
        ("3×−4", "--."),
        ("x=4, -3", "--.-."),
        ("(-2,-3)", "...-.."),
        (r"x\le\pm2", "--."),
        (r"7\bmod 3", "-..-"),
        (r"a\not=b", "--"),
        ("1,000", "...."),
    ],
)
def test_a_sign_stays_with_its_number_and_an_operation_stands_apart(latex, gaps):
    assert gaps_in(latex) == gaps


@pytest.mark.parametrize(("struck", "sign"), [(r"\not=", r"\ne"), (r"\not <", r"\nless")])
def test_not_strikes_the_sign_after_it(struck, sign):
    assert formula(f"a{struck} b") == formula(f"a{sign} b")


def test_a_binomial_has_no_bar():
    assert len(formula(r"\binom{5}{2}").shapes) == len("(52)")
