"""A named booklet for each pupil, and one key."""

import re

import pytest

from tests.support.booklets import CODE, Fetched, parameters
from tests.support.pdf import ink_margin, page_text, pages

CLASS = "Name,Level\nIda Voss,1\nTom Berg,4\nNoor Aziz,\n"
NAMES = ["Ida Voss", "Tom Berg", "Noor Aziz"]
PARTS = ["maze?level=2&seed=1", "boxes?level=3&topic=add&seed=2"]


def of(booklet, name):
    return [puzzle for puzzle in booklet.puzzles if puzzle["name"] == name]


@pytest.fixture(scope="module")
def booklets(client):
    return Fetched(client, PARTS, CLASS)


def test_each_starts_at_the_pupils_level_and_rises_as_the_parts_do(booklets):
    levels = [[parameters(puzzle)["level"] for puzzle in of(booklets, name)] for name in NAMES]
    assert levels == [["1", "2"], ["4", "5"], ["2", "3"]]


def test_each_has_a_named_cover_on_a_fresh_sheet(booklets):
    covers = [(label, page) for depth, label, page in booklets.bookmarks if depth == 0]
    assert covers == [*zip(NAMES, (1, 5, 9), strict=True), ("Answers", 13)]
    assert booklets.blanks == [2, 6, 10]  # behind the picture to colour
    for name, page in covers[:3]:
        assert "This book belongs to" in booklets.text(page)
        assert name in booklets.text(page)


def test_one_key_names_each_pupil_and_the_page_in_that_pupils_booklet(client, booklets):
    assert not any("Answer on" in text or "Level" in text for text in booklets.texts[:12])
    for puzzle in booklets.puzzles:
        assert client.get(puzzle["url"]).json()["code"] == puzzle["code"]
        text, own_page = booklets.text(puzzle["page"]), puzzle["number"] + 2
        assert text.endswith(f"Code {puzzle['code']} {puzzle['name']} {own_page}")
        cited = f"{puzzle['name']} · Puzzle {puzzle['number']}, page {own_page}"
        after = booklets.text(puzzle["answer_page"]).partition(cited)[2]
        assert CODE.findall(after)[0] == puzzle["code"]


def test_a_change_to_the_list_disturbs_nobody_else(client, booklets):
    changed = Fetched(client, PARTS, "Name,Level\nEva Lind,4\nTom Berg,4\nTom Berg,4\n")
    codes = [puzzle["code"] for puzzle in changed.puzzles]
    assert codes[2:4] == [puzzle["code"] for puzzle in of(booklets, "Tom Berg")]
    assert len(set(codes)) == 6


def test_each_is_folded_from_sheets_of_its_own(client):
    folded = Fetched(client, PARTS, CLASS, fold=True, certificate=True, answers="none")
    sheets = [" ".join(folded.texts[side : side + 2]) for side in range(0, len(folded.texts), 2)]
    assert [[name for name in NAMES if name in sheet] for sheet in sheets] == [[n] for n in NAMES]


def test_without_a_cover_the_name_heads_each_page(client):
    long = "Maria Aparecida Wilhelmina dos Santos de Albuquerque Montenegro Wolkenstein"
    loose = Fetched(client, PARTS, f"Name\nIda Voss\n{long}\n", cover=False, paper="a5")
    assert not loose.blanks
    for puzzle in loose.puzzles:
        assert loose.text(puzzle["page"]).startswith(f"{puzzle['name']} {puzzle['number']}. ")
    assert min(map(ink_margin, loose.pages)) >= 10


def test_pupils_get_an_exercise_and_only_the_key_has_its_answers(client):
    lesson = Fetched(client, ["steps?exercise=true&steps=5-8&seed=3"], CLASS)
    assert ["Complete each blank" in text for text in lesson.texts] == [False, True] * 3 + [False]
    assert [text.startswith("Answers: ") for text in lesson.texts] == [False] * 6 + [True]


@pytest.mark.parametrize(
    ("part", "pupils", "advice"),
    [
        ("maze?level=1&count=12", 41, "can be made for 40 pupils at once"),
        ("maze?size=100&count=12", 30, "too much at once"),
        ("multiples?of=3&size=30", 2, "Part 1, width: For Pupil "),
    ],
)
def test_too_much_is_refused(client, part, pupils, advice):
    names = "\n".join(f"Pupil {chr(97 + n // 26)}{chr(97 + n % 26)}" for n in range(pupils))
    response = client.post("/api/v1/booklet.pdf", params={"part": part}, data={"names": names})
    assert response.status_code == 422
    assert advice in response.json()["detail"][0]["msg"]


def test_each_folded_sheet_says_whose_it_is_and_how_many_there_are(client):
    folded = Fetched(client, ["maze?level=2&count=5&seed=1"], CLASS, fold=True)
    sheets = [" ".join(folded.texts[side : side + 2]) for side in range(0, len(folded.texts), 2)]
    marks = [set(re.findall(r"(\w+)\W+· Sheet (\d) of (\d)", sheet)) for sheet in sheets]
    own = [{(name.split()[1], number, "2")} for name in NAMES for number in "12"]
    assert marks == [*own, {("Answers", "1", "1")}]


def on_the_page(client, settings, **fields):
    query = {"part": PARTS, "seed": 1, **settings}
    rows = {"pupil": NAMES, "pupil_level": ["1", "4", ""]}
    return client.post("/booklet", params=query, data=rows | fields)


def test_the_page_does_not_say_to_fold_a_whole_class_together(client):
    shown = on_the_page(client, {"fold": True}).text
    assert "Fold each pupil’s sheets on their own" in shown
    assert "fold the pile" not in shown


@pytest.mark.parametrize("answers", ["after", "only"])
def test_one_pupils_booklet_has_no_answers(client, booklets, answers):
    own = pages(on_the_page(client, {"answers": answers}, own_sheet=1).content)
    assert list(map(page_text, own)) == booklets.texts[4:8]


def test_a_namesakes_booklet_is_the_same_alone_as_in_the_class(client):
    parts = [f"{part}&edition=2" for part in PARTS]

    def codes(*levels):
        names = "Name,Level\n" + "".join(f"Ida Voss,{level}\n" for level in levels)
        data = client.post("/api/v1/booklet.json", params={"part": parts}, data={"names": names})
        return [puzzle["code"] for puzzle in data.json()["puzzles"]]

    assert codes(1, 2, "") == codes(1) + codes(2) + codes("")
