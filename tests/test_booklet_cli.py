import json

import pytest
from click.testing import CliRunner

from mazesheets.cli import main

PARTS = ["maze?size=6&start=1,2&seed=3&title=Coração #1", "boxes?level=2&topic=add&seed=8"]
MAZE, BOXES = PARTS
ADDRESS = "https://school.example/mazes/?size=6&start=1,2&seed=3&title=Cora%C3%A7%C3%A3o+%231"
AS_JSON = "--format", "json", "-o", "-"


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def booklet(*arguments, input=None):
        return CliRunner().invoke(main, ["booklet", *arguments], input, catch_exceptions=False)

    return booklet


@pytest.fixture(scope="module")
def served(api):
    return api("booklet.json", part=PARTS).json()


def test_it_writes_what_the_api_gives(run, api, tmp_path):
    assert run(*PARTS, "--title", "Šuma", "--no-cover").exit_code == 0
    served = api("booklet.pdf", part=PARTS, title="Šuma", cover=False)
    assert (tmp_path / "Šuma.pdf").read_bytes() == served.content


def test_the_command_and_the_api_say_that_a_short_book_was_filled_up(run, api):
    served = api("booklet.json", part=MAZE, paper="6x9")
    spare = served.json()["spare_pages"]
    assert 19 <= spare <= 21  # of 24, beside the cover, the maze, its answer and any blanks
    assert served.headers["Spare-Pages"] == str(spare)
    assert f"so {spare} pages to draw on" in run(MAZE, "--paper", "6x9", *AS_JSON).stderr
    assert "Spare-Pages" not in api("booklet.json", part=MAZE).headers


SAVED = {
    "plain": f"{MAZE}\n{BOXES}".encode(),
    "Notepad": f"{MAZE}\r\n{BOXES}\r\n".encode("utf-8-sig"),
    "PowerShell": f"{MAZE}\r\n{BOXES}\r\n".encode("utf-16"),
    "code page": f"{MAZE}\r\n{BOXES}\r\n".encode("cp1252"),
    "blank lines": f"\n  {MAZE} \n\n\t\n{BOXES}\n\n".encode(),
    "comments": f"# Week 1\n{MAZE}  # Monday\n{BOXES}\tTuesday".encode(),
    "spreadsheet": f'"{MAZE}",,\r\n,,\r\n{BOXES},,\r\n'.encode(),
    "addresses": f"{ADDRESS}#preview\n<http://localhost:8000/{BOXES}>".encode(),
    "downloads": f"{ADDRESS.replace('/?', '/api/v1/maze.pdf?')}\n{BOXES}".encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_links_are_read_however_they_were_saved(run, served, tmp_path, way):
    (tmp_path / "week").write_bytes(SAVED[way])
    assert json.loads(run("week", *AS_JSON).stdout) == served
    assert json.loads(run("-", *AS_JSON, input=SAVED[way]).stdout) == served


def test_files_and_links_keep_their_order(run, served):
    assert json.loads(run("-", BOXES, *AS_JSON, input=MAZE).stdout) == served


def test_the_link_that_it_tells_gives_the_booklet_again(run, tmp_path):
    told = run("maze?size=5", "--title", "May", "-o", "first.json").stderr
    link = told.partition("(")[2].rstrip(")\n")
    assert run(link, *AS_JSON).stdout == (tmp_path / "first.json").read_text()
    changed = json.loads(run(link, BOXES, "--title", "June", *AS_JSON).stdout)
    assert len(changed["puzzles"]) == 2
    assert "title=June" in changed["url"]


def test_a_class_gets_what_the_api_gives(run, client):
    names = "Name,Level\nIda Voss,1\nTom Berg,3\n12345,\n"
    result = run(*PARTS, "--names", "-", *AS_JSON, input=names)
    served = client.post("/api/v1/booklet.json", params={"part": PARTS}, data={"names": names})
    assert result.stdout == served.text
    assert "Skipped row 4" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "lines", "advice"),
    [
        (["maze", "maze?width=1"], b"", "Error: Part 2, width: Use a whole number"),
        (["maze", "week.txt"], b"maze\n\nmaze?level=9", "week.txt, line 3: Part 3, level:"),
        (["week.txt"], b"booklet?part=maze&part=maze\nmase", "week.txt, line 2: Part 3, kind:"),
        (["week.txt"], b"maze\nmaze?size=400", "week.txt, line 2: Part 2, "),
        (["week.txt"], b"maze\n" * 201, "up to 200 parts"),
        (["week.txt"], b"\r\n", "week.txt: There are no links"),
        (["week.txt"], b"%PDF-1.7", "week.txt: This file cannot be read as links"),
        (["week.txt"], b"maze\n" * 500_000, "up to 2 MB"),
        (["weak.txt"], b"", "No such file"),
        (["maze", "--names", "week.txt"], b"", "--names: "),
        (["maze", "--fold", "--paper", "a5"], b"", "--fold: "),
        (["-", "--names", "-"], b"", "not both"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_says_where_it_is_and_writes_nothing(run, tmp_path, arguments, lines, advice):
    (week := tmp_path / "week.txt").write_bytes(lines)
    result = run(*arguments)
    assert result.exit_code != 0
    assert advice in result.stderr
    assert list(tmp_path.iterdir()) == [week]
