import re
from urllib.parse import parse_qsl

import pypdfium2
import pytest
import zxingcpp

from mazesheets.documents.pack import pack
from mazesheets.kinds import KINDS
from mazesheets.options.reading import read
from mazesheets.puzzles.picture.options import IN_A_PACK
from mazesheets.puzzles.table import PUZZLES
from tests.support.codes import maze_of, printed_codes
from tests.support.pdf import ink_margin, page_text, pages, rasterise
from tests.support.server import running_server


def test_no_two_mazes_of_a_pack_are_alike(api, client):
    codes = printed_codes(
        api("maze.pdf", size=3, algorithm="prim", count=40, per_page=9, seed=1).content
    )
    assert len({str(maze_of(client, code)["passages"]) for code in codes}) == 40


def test_a_pack_begins_with_the_maze_of_its_seed(api, client):
    first, *_ = printed_codes(api("maze.pdf", level=2, count=3, seed=5).content)
    assert maze_of(client, first) == api("maze.json", level=2, seed=5).json()


def test_a_size_with_too_few_mazes_says_so(refusal):
    assert "Only 4 " in refusal("maze.pdf", size=2, algorithm="wilson", count=5, seed=1)["count"]


def test_too_much_at_once_is_refused(refusal):
    assert "at most 55 " in refusal("maze.pdf", size=100, count=200)["count"]


@pytest.mark.parametrize(
    ("count", "levels"), [(6, [1, 1, 2, 2, 3, 3]), (2, [1, 3]), (4, [1, 1, 2, 3])]
)
def test_a_pack_rises_through_levels(api, client, count, levels):
    codes = printed_codes(api("maze.pdf", level=1, to_level=3, count=count, seed=1).content)
    assert [maze_of(client, code)["level"] for code in codes] == levels


def options_of(kind, query):
    return read(KINDS[kind].schema, parse_qsl(query))


def entries_of(kind, query):
    return pack(KINDS[kind], options_of(kind, query)).entries()


@pytest.mark.parametrize(
    ("kind", "query"),
    [
        ("maze", "level=1&to_level=3&count=20"),
        ("maze", "level=3&to_level=1&count=12"),
        ("maze", "level=1&to_level=2&count=6&scene=animals"),
        ("multiples", "level=1&to_level=3&count=8"),
    ],
)
def test_each_page_of_a_rising_pack_is_harder_and_has_a_true_code(client, kind, query):
    entries = entries_of(kind, f"{query}&seed=2")
    mazes = [maze_of(client, entry.code) for entry in entries]
    assert [{*map(tuple, m["passages"])} for m in mazes] == [
        entry.puzzle.figure.maze.passages for entry in entries
    ]
    assert entries[0].code == KINDS[kind].entry(options_of(kind, f"{query}&seed=2")).code
    hardness = [m["stats"]["route_length"] * (m["stats"]["decisions"] + 1) for m in mazes]
    assert hardness == sorted(set(hardness), reverse=query.startswith("level=3"))
    assert all(maze["stats"]["decisions"] for maze in mazes)
    assert len({entry.title for entry in entries}) == (len(entries) if kind == "maze" else 1)


def test_hidden_pictures_in_a_pack_differ_unless_one_is_chosen():
    def shapes(query):
        return [e.options.values["shape"] for e in entries_of("picture", f"level=1&seed=1&{query}")]

    assert sorted(shapes(f"count={len(IN_A_PACK)}")) == sorted(IN_A_PACK)
    assert shapes("count=2&shape=heart") == shapes("count=2&edition=1") == ["heart"] * 2


def test_a_rising_pack_keeps_its_mazes():
    codes = [entry.code for entry in entries_of("maze", "level=1&to_level=3&count=8&seed=3")]
    assert codes[::3] == ["2308-P86D-1", "21QQ-CSXF-00PG-VJV", "252W-GHMM-01CR-1J82-RGFJ"]


@pytest.mark.parametrize(
    ("kind", "count", "last"),
    [("spelling", 16, "23JZ-Q3RF-00PJ-MZB"), ("multiples", 24, "2FS8-Q1J0-0PHD-Y6")],
)
def test_a_slow_rise_keeps_the_mazes_of_its_bounded_search(kind, count, last):
    assert entries_of(kind, f"level=1&to_level=2&count={count}&seed=3")[-1].code == last


def test_an_old_link_keeps_its_plateaus():
    entries = entries_of("maze", "level=1&to_level=2&count=4&seed=1&edition=1")
    assert [entry.data()["width"] for entry in entries] == [5, 5, 7, 7]


@pytest.mark.parametrize("per_page", [1, 2, 4, 6, 9])
def test_answers_follow_all_puzzles_with_their_codes(api, per_page):
    content = api("maze.pdf", size=6, count=10, per_page=per_page, answers="after", seed=1).content
    sheets, codes = pages(content), printed_codes(content)
    is_answer = ["Answers" in page_text(sheet) for sheet in sheets]
    assert is_answer == [False] * -(-10 // per_page) + [True] * 2
    assert codes[:10] == codes[10:]
    assert min(ink_margin(sheets[0]), ink_margin(sheets[-2])) >= 10


def test_answers_can_come_alone(api):
    content = api("maze.pdf", size=6, count=5, answers="only", answers_per_page=4, seed=1).content
    assert [page_text(sheet)[:7] for sheet in pages(content)] == ["Answers"] * 2


@pytest.mark.parametrize(("count", "blanks"), [(3, 1), (4, 0)])
def test_two_sided_answers_start_on_a_new_leaf(api, count, blanks):
    content = api("maze.pdf", size=6, count=count, answers="after", two_sided=True).content
    assert [page_text(sheet) for sheet in pages(content)].count("") == blanks
    assert page_text(pages(content)[4]).startswith("Answers")


def test_bookmarks_lead_to_each_puzzle_and_answer(api):
    document = pypdfium2.PdfDocument(api("maze.pdf", size=6, count=2, answers="after").content)
    marks = [(mark.get_title(), mark.get_dest().get_index()) for mark in document.get_toc()]
    assert marks == [
        ("Maze (1)", 0),
        ("Maze (2)", 1),
        ("Answers: Maze", 2),
        ("Maze (1)", 2),
        ("Maze (2)", 2),
    ]


def test_too_fine_for_a_shared_page_names_a_size_that_fits(api, client, refusal):
    pack = {"count": 9, "per_page": 9, "seed": 1}
    size = re.search(r"\d+x\d+", refusal("maze.pdf", size=80, **pack)["width"])[0]
    assert len(pages(api("maze.pdf", size=size, **pack).content)) == 1
    hosted = {"Host": "mazes.a-school-with-a-long-name.example"}  # which would lengthen each footer
    assert client.get("/api/v1/maze.pdf", params=pack | {"size": size}, headers=hosted).is_success


def test_a_qr_code_needs_the_public_address(refusal):
    assert "MAZESHEETS_PUBLIC_URL" in refusal("maze.pdf", qr=True)["qr"]


def test_the_qr_code_opens_the_puzzle_not_its_answer(tmp_path, client):
    public = {"MAZESHEETS_PUBLIC_URL": "https://school.example/mazes/", "MAZESHEETS_WORKERS": "1"}
    with running_server(tmp_path, **public) as server:
        content = client.get(f"{server.url}/api/v1/maze.pdf?level=3&answers=after&qr=1").content
    puzzle, answer = (zxingcpp.read_barcodes(rasterise(sheet)) for sheet in pages(content))
    code = printed_codes(content)[0]
    assert [found.text for found in puzzle] == [f"https://school.example/mazes/play?code={code}"]
    assert not answer
    assert 'class="solution"' not in client.get(f"/play?code={code}", follow_redirects=True).text


@pytest.mark.parametrize(
    ("route", "parameter", "advice"),
    [
        ("spelling.pdf?count=200&size=25&level=4&paper=a2", "count", "at most 185 of these"),
        ("roads.pdf?count=200&forks=30", "count", "at most 156 of these"),
        ("picture.pdf?count=200&size=80", "count", "at most 85 of these"),
        ("spelling.json?size=500x20&algorithm=wilson", "algorithm", "too long"),
        ("quiz.json?size=500x20&algorithm=wilson", "algorithm", "too long"),
        ("steps.pdf?size=10&steps=all", "steps", "up to 60 frames"),
        ("maze.png?size=317&weave=1", "weave", "up to 100000 cells"),
    ],
)
def test_limits_cover_labels_searches_frames_and_bridges(refusal, route, parameter, advice):
    assert advice in refusal(route)[parameter]


@pytest.mark.parametrize("name", PUZZLES)
def test_two_hundred_of_any_kind_at_its_highest_level_are_within_the_limits(name):
    kind, key = PUZZLES[name], {} if name == "tracing" else {"answers": "after"}
    options = read(kind.schema, {**kind.starter, "level": "7", "count": "200", **key}.items())
    assert len(pack(kind, options).each) == 200
