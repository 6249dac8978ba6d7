"""Long work says how far it has got: over HTTP, and on a terminal."""

import os
import re
import subprocess
from contextlib import suppress

import pytest

from tests.support.programs import posix_only
from tests.support.progress import progress_heard
from tests.support.server import COMMAND

NAMES = {"names": "\n".join(f"Pupil {a}{b}" for a in "ABCDEF" for b in "abcdefghij")}


@pytest.mark.parametrize(
    ("link", "data", "sentence"),
    [
        ("maze.pdf?level=7&count=60", None, r"Making puzzles: \d+ of 60"),
        ("class-set.pdf?level=7", NAMES, r"Making puzzles: \d+ of 60"),
        ("booklet.pdf?part=maze%3Flevel%3D7%26count%3D2", NAMES, r"Making puzzles: \d+ of 120"),
        ("maze.svg?size=500", None, r"Carving the maze: \d+%"),
        ("maze.pdf?size=60&count=100&distances=true&solution=true", None, r"Drawing: \d+ of 100"),
        ("maze.zip?count=30&figures=png", None, r"Drawing: \d+ of 30"),
    ],
)
def test_long_work_counts_up(client, link, data, sentence):
    heard = progress_heard(client, f"/api/v1/{link}", data=data)
    done = [each["done"] for each in heard if re.fullmatch(sentence, each["text"])]
    assert done == sorted(done)
    assert done[0] < done[-1]


def test_progress_is_in_the_pages_language(client):
    heard = progress_heard(client, "/api/v1/maze.svg?size=500", lang="es")
    assert any(each["text"].startswith("Trazando el laberinto: ") for each in heard)


@pytest.mark.parametrize("headers", [{}, {"Progress-Ticket": ""}, {"Progress-Ticket": "nobody's"}])
def test_only_a_known_ticket_has_progress(client, headers):
    answer = client.get("/progress", headers=headers)
    assert (answer.status_code, answer.headers["Cache-Control"]) == (204, "no-store")


@posix_only
def test_the_command_shows_a_bar_on_a_terminal_and_nothing_in_a_pipe(tmp_path):
    command = [COMMAND, "maze", "--level", "7", "--count", "120", "--seed", "1", "-o", "a.pdf"]
    piped = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True)
    assert piped.stderr.startswith(b"Wrote a.pdf")

    screen, terminal = os.openpty()
    with subprocess.Popen(command, cwd=tmp_path, stderr=terminal):
        os.close(terminal)
        shown = b""
        with suppress(OSError):  # the command has ended
            while more := os.read(screen, 4096):
                shown += more
    os.close(screen)
    assert re.search(rb"\r\[#+-+\] Making puzzles: \d+ of 120", shown)
    assert re.search(rb"\r +\rWrote a.pdf", shown)
