"""Every link that we give out holds her questions packed, whichever form they came in."""

import html
import re
from random import Random
from urllib.parse import parse_qs, urlsplit

import pytest
from click.testing import CliRunner

from mazesheets.cli import main
from mazesheets.content.question import Question
from mazesheets.links.packed_questions import pack, unpack

TYPED = "Capital of Peru?;Lima;Quito\nIce is hot;false\n" + "\n".join(
    f"{n} + {n};{2 * n};{n};{3 * n}" for n in range(1, 7)
)
PACKED = (
    "packed1.-6_xVQAAK1-AADBACH9giSRgACtm3gAgAGoiZGkbKAMgGjIU8VADQDRoaGh8EQig0iU0FReVMJbuTK26d7"
    "XqdmYM5os4gxR1iINKISTCGEgpJNIQ-eZhOPXwhw7uO9kRLDpknHR0jkhBWv4u5IpwoSH3X-Kq"
)


def test_the_packed_bytes_never_change(api):
    assert f"rows={PACKED}" in api("quiz.json", rows=TYPED, seed=1).json()["url"]


@pytest.mark.parametrize("lang", ["en", "es"])
@pytest.mark.parametrize("kind", ["quiz", "boxes"])
def test_typed_and_packed_rows_give_one_sheet(api, kind, lang):
    typed, packed = (api(f"{kind}.json", rows=r, seed=1, lang=lang) for r in (TYPED, PACKED))
    assert typed.json() == packed.json()
    assert PACKED in typed.headers["content-location"]
    assert {"en": "False", "es": "Falso"}[lang] in typed.text


@pytest.mark.parametrize("rows", [TYPED, PACKED])
@pytest.mark.parametrize("page", ["/quiz", "/boxes"])
def test_no_link_on_a_page_shows_an_answer(client, page, rows):
    shown = client.get(page, params={"rows": rows, "seed": 1}, follow_redirects=True)
    text = html.unescape(shown.text)
    assert set(re.findall(r"[?&]rows=([^&#\"\s<\\]+)", text)) == {PACKED}


def test_the_command_reports_a_packed_link(tmp_path):
    line = ["quiz", "--rows", TYPED, "--seed", "1", "-o", str(tmp_path / "quiz.json")]
    said = CliRunner().invoke(main, line).output + (tmp_path / "quiz.json").read_text()
    assert set(re.findall(r"rows=([^&\"\s)]+)", said)) == {PACKED}


def test_the_address_of_a_page_is_packed(client):
    for faulty in {}, {"size": "huge"}:
        page = client.get(
            "/quiz", params={"rows": TYPED, "seed": 1, **faulty}, follow_redirects=True
        )
        assert page.url.params["rows"] == PACKED


def test_the_form_shows_packed_questions_as_text_that_packs_the_same(client, api):
    page = client.get("/quiz", params={"rows": PACKED, "seed": 1}).text
    box = html.unescape(re.search(r'<textarea id="rows"[^>]*>\n(.*?)</textarea>', page, re.S)[1])
    assert "Capital of Peru?\tLima\tQuito\n" in box
    again = api("quiz.json", rows=box, seed=1).json()["url"]
    assert parse_qs(urlsplit(again).query)["rows"] == [PACKED]


def test_the_route_reads_a_packed_value(client):
    answer = client.post("/api/v1/questions", data={"text": PACKED}).json()
    assert answer["text"].startswith("Question\tRight\tWrong\nCapital of Peru?\tLima\tQuito\n")


def test_a_cut_or_changed_value_is_refused(refusal):
    cut = [PACKED[:end] for end in range(len("packed1."), len(PACKED), 7)]
    for rows in [*cut, PACKED + "AAAA", PACKED[:40] + "_" + PACKED[41:], PACKED + "é"]:
        assert "damaged or cut off" in refusal("quiz.json", rows=rows)["rows"]
    assert "newer version" in refusal("quiz.json", rows="packed2.AAAA")["rows"]


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        (Question("a" * 10**6, "b", ("c",)), "too long for a link"),
        (Question("a" * 201, "b", ("c",)), "Row 1 is too long"),
        (Question("Why?", "b", ("b",)), "both right and wrong"),
        (Question("Why?", "b", ()), "Row 1 needs"),
    ],
)
def test_packed_questions_are_checked_as_typed_ones_are(refusal, question, cause):
    assert cause in refusal("quiz.json", rows=pack([question]))["rows"]


def test_questions_that_do_not_fit_a_link_even_packed_are_refused(refusal):
    rng = Random(1)
    rows = ("".join(chr(rng.randrange(0x4E00, 0x9000)) for _ in range(190)) for _ in range(20))
    rows = "\n".join(f"{text};b;c" for text in rows)
    assert "Shorten them by about" in refusal("quiz.json", rows=rows)["rows"]


def test_any_questions_unpack_as_they_were():
    rng = Random(2)
    for _ in range(200):
        cells = ["".join(rng.choices('aЖ字😀"\\;, ', k=rng.randint(1, 30))) for _ in range(12)]
        questions = [Question(*cells[n : n + 2], tuple(cells[: n // 2])) for n in range(0, 12, 2)]
        assert unpack(pack(questions)) == questions
