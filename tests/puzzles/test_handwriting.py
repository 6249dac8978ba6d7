"""Letters, numbers and names to trace: their strokes, their pages, and every way of asking."""

import re
from io import BytesIO
from math import dist
from string import ascii_letters, ascii_uppercase, digits

import pytest
from PIL import Image, ImageOps

import mazesheets
from mazesheets.core.masks.alphabet import LETTERS
from mazesheets.draw.pictures import PICTURES
from mazesheets.puzzles.tracing.guidance import BADGE, guides_of
from mazesheets.puzzles.tracing.key_words import key_word
from mazesheets.puzzles.tracing.ruler import Ruler
from mazesheets.puzzles.tracing.strokes import strokes_of, written
from tests.support.codes import maze_of, printed_codes
from tests.support.pdf import ink_margin, page_text, pages


def test_every_letter_of_a_name_has_strokes_with_numbers_apart_and_arrows():
    for letter in sorted(LETTERS - {" "}):
        guides = guides_of(letter)
        assert 1 <= len(guides) <= 9, letter
        for number, guide in enumerate(guides):
            assert bool(guide.arrows) == bool(guide.trail), letter
            assert all(dist(guide.badge, g.badge) > 2 * BADGE for g in guides[:number]), letter


def test_letters_and_digits_stand_on_their_lines():
    for letter in ascii_letters + digits:
        ys = [y for stroke in strokes_of(letter) for _, y in Ruler(stroke).points]
        top = 50 if letter in "acegmnopqrsuvwxyz" else {"i": 24, "j": 24, "t": 12}.get(letter, 0)
        bottom = 150 if letter in "gjpqy" else 100
        assert (round(min(ys)), round(max(ys))) == (top, bottom), letter


@pytest.mark.parametrize("letter", "acdgoqsCGOQS0689")
def test_round_letters_set_off_to_the_left(letter):
    first = Ruler(strokes_of(letter)[0])
    assert first.at(10)[0] < first.at(0)[0]


@pytest.mark.parametrize("letter", "bhijklmnprtuBDEFHIJKLMNPRTU145")
def test_stems_are_written_first_and_downwards(letter):
    first = Ruler(strokes_of(letter)[0])
    (x, y), (x1, y1) = first.at(0), first.at(20)
    assert (x1 - x, y1 - y) == pytest.approx((0, 20), abs=0.2)


def test_an_accent_comes_last_and_replaces_the_dot_of_i():
    assert strokes_of("č")[:-1] == strokes_of("c")
    assert strokes_of("í")[:-1] == strokes_of("i")[:-1]
    assert written("Ž").box.top < -20


@pytest.mark.parametrize("lang", ["en", "es", "pt", "hr"])
def test_key_words_have_pictures(lang):
    found = [key for letter in LETTERS if (key := key_word(letter, lang))]
    assert len(set(found)) >= 23
    assert {picture for _, picture in found} <= PICTURES


@pytest.mark.parametrize(
    ("typed", "items"),
    [
        ("s a t", ["s", "a", "t"]),
        ("Aa Bb;Cc,", ["Aa", "Bb", "Cc"]),
        ("8 – 11", ["8", "9", "10", "11"]),
        ("a-c, Ana  María", ["a", "b", "c", "Ana María"]),
        ("Zoe\u0308-Ann O’Neil", ["Zoë-Ann O'Neil"]),
    ],
)
def test_lists_are_read_as_people_type_them(typed, items):
    assert mazesheets.tracing(write=typed).data()["writing"] == items


def test_capitals_are_written_once():
    assert mazesheets.tracing(path="capitals", write="Bb, Iva").data()["writing"] == ["B", "IVA"]


def test_what_cannot_be_written_is_refused(refusal):
    assert "“Ж”" in refusal("tracing.pdf", write="Жана")["write"]
    assert "at most 40" in refusal("tracing.pdf", write="1-100")["write"]
    assert "only when path is" in refusal("tracing.pdf", write="a", path="wavy")["write"]


@pytest.mark.parametrize("write", ["j", "Ģģ", "0-9", "a-z", "Í", "ĐWWWWWWWWWWÍ", "tjf, Åsa, 20"])
@pytest.mark.parametrize("level", [1, 4])
def test_the_ink_fills_its_frame_and_is_not_cut_off(write, level):
    png = mazesheets.tracing(write=write, level=level, seed=1, pixels=1120).png()
    ink = ImageOps.invert(Image.open(BytesIO(png)).convert("L")).point(lambda v: v > 128)
    left, top, right, bottom = ink.getbbox()
    assert min(top, ink.height - bottom) > 0
    assert right - left > 0.95 * ink.width
    assert bottom - top > 0.85 * ink.height


def test_a_letter_has_its_key_word_in_the_language_of_the_sheet(api):
    [page] = pages(api("tracing.pdf", write="Ll", lang="es", seed=1).content)
    assert "luna" in page_text(page)
    assert ink_margin(page) >= 10


@pytest.mark.parametrize(
    ("link", "sheets"),
    [
        ({"path": "letters", "count": 3}, ["Aa", "Bb", "Cc"]),
        ({"path": "capitals", "count": 2}, ascii_uppercase[:2]),
        ({"path": "digits", "count": 2}, ["0", "1"]),
        ({"write": "s,a,t,p", "count": 2}, ["s a", "t p"]),
        ({"write": "č,ć", "count": 3}, ["č", "ć", "č"]),
        ({"write": "1-10"}, ["1 2 3 4 5 6 7 8 9 10"]),
    ],
)
def test_a_pack_goes_through_its_letters_and_each_has_a_code(api, client, link, sheets):
    codes = printed_codes(api("tracing.pdf", seed=2, **link).content)
    assert [" ".join(maze_of(client, code)["writing"]) for code in codes] == list(sheets)


@pytest.mark.parametrize(
    ("link", "names"),
    [({"path_width": "narrow"}, ["Zoë", "Đuro"]), ({"path": "capitals"}, ["ZOË", "ĐURO"])],
)
def test_each_pupil_traces_their_name_which_is_in_no_code_or_link(client, link, names):
    def post(format):
        query = {"sheet": "tracing", "first_names": True, "seed": 5} | link
        pupils = {"names": "Zoë Voss\nĐuro Perić"}
        return client.post(f"/api/v1/class-set.{format}", params=query, data=pupils)

    sheets, pdf = post("json").json()["sheets"], post("pdf")
    assert [sheet["maze"]["writing"] for sheet in sheets] == [[name] for name in names]
    assert {(s["code"], s["maze"]["code"], s["maze"]["url"]) for s in sheets} == {(None,) * 3}
    assert len(pages(pdf.content)) == 2
    assert printed_codes(pdf.content) == []
    assert b"/URI" not in pdf.content
    assert "zo" not in pdf.headers["Content-Disposition"].lower()


def test_the_form_speaks_of_no_maze_and_no_expert(client):
    page = client.get("/tracing?write=a&seed=1").text
    assert "New sheet" in page
    assert "New maze" not in page
    assert "Expert" not in re.sub(r'(?s)-card" hidden.*?</label>|hidden>[^<]*</option>', "", page)
    assert re.findall(r'id="level-(\d)-card" hidden', page) == ["5", "6", "7"]


def test_a_booklet_goes_through_the_letters(client):
    parts = ["tracing?path=letters&count=2&seed=1", "tracing?write=1-3&seed=1"]
    listed = client.get("/api/v1/booklet.json", params={"part": parts}).json()["puzzles"]
    writing = [maze_of(client, puzzle["code"])["writing"] for puzzle in listed]
    assert writing == [["Aa"], ["Bb"], ["1", "2", "3"]]
    assert pages(client.get("/api/v1/booklet.pdf", params={"part": parts}).content)
