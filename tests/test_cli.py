import json
import os
import subprocess
from io import BytesIO
from zipfile import ZipFile

import pytest
from click.testing import CliRunner

from mazesheets.cli import main
from tests.support.server import COMMAND


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda line: CliRunner().invoke(main, line, catch_exceptions=False)


@pytest.mark.parametrize("format", ["pdf", "SVG", "json"])
def test_it_writes_what_the_api_gives(run, api, tmp_path, format):
    assert run(f"maze --width 20 --height 15 --seed 3 --solution -o m.{format}").exit_code == 0
    served = api(f"maze.{format.lower()}", size="20x15", seed=3, edition=2, solution=True)
    assert (tmp_path / f"m.{format}").read_bytes() == served.content


def test_it_names_the_file_and_tells_a_fresh_seed(run, tmp_path):
    result = run("maze --title Šuma --size 5 --format svg")
    [file] = tmp_path.iterdir()
    assert file.name.startswith("Šuma-5x5-")
    assert f"seed={file.stem.rpartition('-')[2]}" in result.stderr


@pytest.mark.parametrize("format", ["svg", "png", "json"])
def test_a_pack_is_a_file_for_each_puzzle_if_the_format_holds_one(run, api, tmp_path, format):
    result = run(f"maze --level 1 --to-level 3 --seed 3 -o c.{format}")
    names = [f"c{number}.{format}" for number in ("", "-2", "-3")]
    assert f"Wrote {', '.join(names)} (" in result.stderr
    written = [(tmp_path / name).read_bytes() for name in names]
    if format == "json":
        mazes = list(map(json.loads, written))
        assert [maze["level"] for maze in mazes] == [1, 2, 3]
        assert [api(maze["url"].removeprefix("/api/v1/")).json() for maze in mazes] == mazes
    else:
        served = api("maze.zip", level=1, to_level=3, seed=3, figures=format).content
        archive = ZipFile(BytesIO(served))
        assert written == list(map(archive.read, archive.namelist()))


def test_standard_output_holds_only_the_file(api):
    output = subprocess.check_output([COMMAND, "maze", "--seed", "3", "--format", "svg", "-o", "-"])
    assert output == api("maze.svg", seed=3).content


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("--width 1 -o kept.pdf", "--width: Use a whole number from 2 to 500."),
        ("--hunt-after 3 -o kept.pdf", "--hunt-after: This works only when"),
        ("--size 500x2 -o kept.pdf", "the largest size that fits"),
        ("--title Cora\udce7\udce3o -o kept.pdf", "--title: Some letters arrived garbled"),
        ("--count 2 --format svg -o -", "--count: This format needs a file for each puzzle."),
        ("-o maze.docx", ".pdf"),
        ("-o nowhere/maze.svg", "No such file or directory"),
    ],
    ids=ascii,
)
def test_a_fault_gets_advice_and_spoils_no_file(run, tmp_path, line, advice):
    (kept := tmp_path / "kept.pdf").write_text("yesterday's")
    result = run(f"maze {line}")
    assert result.exit_code != 0
    assert advice in result.stderr
    assert list(tmp_path.iterdir()) == [kept]
    assert kept.read_text() == "yesterday's"


def test_a_bad_server_setting_is_named():
    environment = os.environ | {"MAZESHEETS_WORKERS": "many"}
    command = [COMMAND, "serve", "--port", "0"]
    result = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert result.stderr.startswith("Error: MAZESHEETS_WORKERS:")
