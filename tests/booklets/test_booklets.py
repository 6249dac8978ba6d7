"""Booklets, read back from their PDFs."""

import random
from urllib.parse import parse_qsl, urlencode

import pytest

from mazesheets.kinds import KINDS
from tests.support.booklets import CODE, Fetched, lines_on, parameters
from tests.support.pdf import (
    PrintedMaze,
    ink_margin,
    is_unfilled,
    page_size,
    page_text,
    pages,
    paths,
    points_of,
    text_boxes,
)
from tests.test_permalinks import puzzle_at

SAMPLES = {
    "maze": ["size=8x9", "level=2&scene=animals", "level=3&grid=hex", "level=1&to_level=3"],
    "roads": ["level=1&story=animals"],
    "tracing": ["level=2&path=wavy"],
    "boxes": ["level=2&topic=add"],
    "multiples": ["level=2&of=3"],
    "sorting": ["level=3&rule=even"],
    "spelling": ["level=2&word=cat"],
    "quiz": ["level=3&topic=times-tables"],
    "picture": ["level=1&shape=fish"],
    "logic": ["level=2&rule=keys"],
    "robot": ["level=4&task=debug"],
}
LESSONS = ["steps?seed=3", "compare?size=8x7&seeds=1-2"]
BINDINGS = [{}, {"two_sided": True}, {"paper": "8x10"}, {"cover": False, "paper": "letter"}]
EXERCISE = "steps?exercise=true&steps=5-8&seed=3"


def mazes(count, more=""):
    return [f"maze?size=6x7&seed=1&count={count}{more}"]


def test_every_kind_has_a_sample():
    assert SAMPLES.keys() | {link.partition("?")[0] for link in LESSONS} == KINDS.keys()


@pytest.mark.parametrize("seed", range(len(BINDINGS)))
def test_each_puzzle_is_that_of_its_own_link_and_its_answer_is_where_it_says(client, api, seed):
    chance = random.Random(seed)
    parts = [
        f"{kind}?{chance.choice(queries)}&count={chance.randint(2, 3)}&seed={chance.randrange(999)}"
        for kind, queries in SAMPLES.items()
    ]
    parts.append(chance.choice(LESSONS))
    chance.shuffle(parts)
    booklet = Fetched(client, parts, **BINDINGS[seed])
    assert booklet.data["pages"] == len(booklet.pages)
    assert [p["number"] for p in booklet.puzzles] == list(range(1, len(booklet.puzzles) + 1))
    assert min(ink_margin(booklet.page(p["page"])) for p in booklet.puzzles) >= 10

    puzzles = iter(booklet.puzzles)
    for part in (part for part in parts if part not in LESSONS):
        kind, _, query = part.partition("?")
        own = dict(parse_qsl(query)) | ({"endpoints": True} if kind == "maze" else {})
        for index, alone in enumerate(pages(api(f"{kind}.pdf", **own).content)):
            puzzle = next(puzzles)
            number, page, key = puzzle["number"], puzzle["page"], puzzle["answer_page"]
            [code] = CODE.findall(page_text(alone))
            assert CODE.findall(booklet.text(page)) == [code]
            assert client.get(puzzle["url"]).json()["code"] == code
            assert booklet.text(page).removeprefix("Name Date ").startswith(f"{number}. ")
            assert str(page) in booklet.text(page).partition(code)[2].split()
            if not index:
                link = f"/api/v1/{kind}.json?{urlencode(own)}"
                assert puzzle_at(client, puzzle["url"]) == puzzle_at(client, link)
            if kind == "tracing":
                assert key is None
                assert "Answer" not in booklet.text(page)
                continue
            assert f"Answer on page {key}" in booklet.text(page)
            after = booklet.text(key).partition(f"Puzzle {number}, page {page}")[2]
            assert CODE.findall(after)[0] == code
            if kind in WALLED:
                walls = walls_of(alone)
                assert walls in lines_on(booklet.page(page))
                assert walls in lines_on(booklet.page(key))
    assert next(puzzles, None) is None


WALLED = {"maze", "multiples", "spelling", "quiz", "picture"}


def walls_of(page):
    """The line with the most points. In a scene it can be a part of the drawing."""
    return max((tuple(points_of(path)) for path in paths(page) if is_unfilled(path)), key=len)


def test_the_printed_walls_and_routes_are_those_of_the_data(client):
    booklet = Fetched(client, ["maze?size=7x9&count=2&seed=5"], answers_per_page=1)
    for puzzle in booklet.puzzles:
        data = client.get(puzzle["url"] + "&solution=true").json()
        unsolved = PrintedMaze(booklet.page(puzzle["page"]), 7, 9)
        assert sorted(unsolved.passages()) == sorted(data["passages"])
        assert not unsolved.route()
        route = PrintedMaze(booklet.page(puzzle["answer_page"]), 7, 9).route()
        assert {cell for step in route for cell in step} == set(data["solution"])


def test_puzzles_that_share_a_page_are_numbered_through_the_booklet(client):
    booklet = Fetched(client, ["maze?level=1&seed=2", *mazes(7, "&per_page=4")])
    assert [p["page"] for p in booklet.puzzles] == [2, 3, 3, 3, 3, 4, 4, 4]
    assert [p["answer_page"] for p in booklet.puzzles] == [5] * 6 + [6] * 2
    assert "Answers on page 5" in booklet.text(3)
    assert "Answers on pages 5 to 6" in booklet.text(4)


def test_bookmarks_nest_and_the_certificate_comes_last(client):
    parts = [*mazes(2), "maze?size=5&seed=2&title=Bonus"]
    booklet = Fetched(client, parts, title="Holiday", certificate=True)
    assert booklet.bookmarks == [
        (0, "Holiday", 1),
        (0, "1–2. Maze", 2),
        (1, "1. Maze", 2),
        (1, "2. Maze", 3),
        (0, "3. Bonus", 4),
        (0, "Answers", 5),
        (1, "Puzzle 1, page 2", 5),
        (1, "Puzzle 2, page 3", 5),
        (1, "Puzzle 3, page 4", 5),
        (0, "Certificate", 6),
    ]
    assert len(booklet.pages) == 6


@pytest.mark.parametrize(
    ("count", "settings", "blanks", "length"),
    [
        (2, {"certificate": True}, [], 5),
        (3, {"two_sided": True}, [], 5),
        (2, {"two_sided": True}, [2], 5),
        (3, {"two_sided": True, "cover": False}, [4], 5),
        (2, {"two_sided": True, "answers": "none"}, [], 3),
        (3, {"two_sided": True, "certificate": True}, [6], 7),
    ],
)
def test_a_page_is_blank_only_to_keep_two_things_off_one_sheet(
    client, count, settings, blanks, length
):
    booklet = Fetched(client, mazes(count), **settings)
    assert (booklet.blanks, len(booklet.pages)) == (blanks, length)
    for puzzle in (puzzle for puzzle in booklet.puzzles if puzzle["answer_page"]):
        cited = f"Puzzle {puzzle['number']}, page {puzzle['page']}"
        assert cited in booklet.text(puzzle["answer_page"])
        assert puzzle["code"] in booklet.text(puzzle["page"])


def test_without_page_numbers_no_page_is_named(client):
    booklet = Fetched(client, mazes(2), page_numbers=False, cover=False)
    assert "Name" in booklet.text(1)
    assert "Puzzle 2" in booklet.text(3)
    assert not any("page" in text for text in booklet.texts)


def test_answers_alone_name_the_pages_of_the_booklet_without_them(client):
    bare, key = (Fetched(client, mazes(2), answers=a, two_sided=True) for a in ("none", "only"))
    assert not any("Answer" in text for text in bare.texts)
    [text] = key.texts
    for puzzle in bare.puzzles:
        assert f"Puzzle {puzzle['number']}, page {puzzle['page']} Code {puzzle['code']}" in text


def test_an_exercise_has_its_answers_at_the_back(client):
    booklet = Fetched(client, [EXERCISE, *mazes(1)])
    assert "Complete each blank frame" in booklet.text(2)
    assert "Answer on page 5" in booklet.text(2)
    assert booklet.text(5).startswith("Answers: Backtracker")
    assert [(p["page"], p["answer_page"]) for p in booklet.puzzles] == [(3, 4)]
    assert not any("Answer" in t for t in Fetched(client, [EXERCISE], answers="none").texts)


@pytest.mark.parametrize("settings", [{"fold": True, "paper": "letter"}, {"paper": "6x9"}])
def test_lessons_are_laid_out_anew_for_a_small_page(client, settings):
    booklet = Fetched(client, [EXERCISE, *LESSONS], cover=False, **settings)
    for page in (page for page in booklet.pages if page_text(page)):
        assert ink_margin(page) >= 10
        if "fold" in settings:
            fold = page_size(page)[0] / 2
            assert not any(b.left < fold + 10 and b.right > fold - 10 for b in text_boxes(page))


@pytest.mark.parametrize(("count", "length"), [(1, 4), (2, 4), (3, 8), (6, 8), (7, 12)])
def test_folding_pads_to_a_multiple_of_four(client, count, length):
    booklet = Fetched(client, mazes(count), fold=True)
    assert (booklet.data["pages"], len(booklet.pages)) == (length, length // 2)
    assert page_size(booklet.pages[0]) == pytest.approx((297, 210), abs=0.1)
    assert booklet.bookmarks == [(0, "My maze book", 1)]


def test_legibility_is_judged_at_the_folded_size_and_the_advice_works(api, refusal):
    part = "multiples?of=3&seed=1&size="
    api("booklet.json", part=part + "16x20")
    api("booklet.json", part=part + "16x20", fold=True, paper="a3")
    advice = refusal("booklet.pdf", part=part + "16x20", fold=True)["part"]
    assert advice.startswith("Part 1, height: Folding halves the page. This would be too small")
    api("booklet.pdf", part=part + advice.partition("fits is ")[2].partition(".")[0], fold=True)


def test_only_some_papers_fold(refusal):
    assert "A4, Letter and A3" in refusal("booklet.pdf", part="maze", fold=True, paper="a5")["fold"]


def test_a_part_can_be_any_address_or_the_printed_code(api):
    [wanted] = api("booklet.json", part="maze?level=2&seed=7").json()["puzzles"]
    code = wanted["code"]
    spellings = [
        " Maze?seed=7&level=2 ",
        "/?level=2&seed=7#preview",
        "https://quiz.example.org?level=2&seed=7",
        "https://example.org/tools/?level=2&seed=7&answers=only&orientation=landscape",
        "http://localhost:8000/api/v1/maze.pdf?level=2&seed=7&solution=true",
        f"https://example.org/reprint?code={code}",
        f"https://example.org/play?code={code}&lang=hr",
        "https://example.org/play/maze?level=2&seed=7",
        code.lower(),
        f"Level 2 · Code {code}",
    ]
    puzzles = api("booklet.json", part=spellings).json()["puzzles"]
    assert [(p["code"], p["url"]) for p in puzzles] == [(code, wanted["url"])] * len(spellings)


def test_paper_and_language_follow_the_links_unless_chosen(client):
    parts = ["maze?size=5&seed=1&paper=a0", "maze?size=5&seed=2&paper=letter&lang=es"]
    followed, chosen = Fetched(client, parts), Fetched(client, parts, paper="a4", lang="en")
    assert page_size(followed.pages[0]) == pytest.approx((215.9, 279.4), abs=0.1)
    assert followed.text(2).startswith("1. Laberinto")
    assert client.get(followed.data["url"].replace(".json", ".pdf")).content == followed.content
    assert page_size(chosen.pages[0]) == pytest.approx((210, 297), abs=0.1)
    assert chosen.text(2).startswith("1. Maze")
    assert followed.puzzles == chosen.puzzles


def test_parts_without_seeds_differ_and_follow_the_booklets(api):
    first, again, other = (
        api("booklet.json", part=["maze?level=1"] * 2, seed=seed).json()["puzzles"]
        for seed in (1, 1, 2)
    )
    assert first == again
    assert len({parameters(puzzle)["seed"] for puzzle in first + other}) == 4


@pytest.mark.parametrize(
    ("part", "start"),
    [
        ("maze?levle=3", "Part 2, levle: There is no such setting. Did you mean level?"),
        ("maze?size=300", "Part 2, width: This would be too small to use on A4 paper. The largest"),
        ("maze?size=2&count=50", "Part 2, count: Only "),
        ("maze?qr=true", "Part 2, qr: QR codes need"),
        ("maze?title=%F3%B0%80%80", "Part 2, title: "),
        ("steps?steps=9999", "Part 2, steps: "),
        ("1ABC-DEF", "Part 2, code: That is not a sheet's code"),
    ],
)
def test_a_part_that_cannot_be_made_is_named_with_its_field(refusal, part, start):
    assert refusal("booklet.pdf", part=["maze?level=1", part])["part"].startswith(start)
