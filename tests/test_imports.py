"""Each job loads only what it needs."""

import subprocess
import sys

import pytest

import mazesheets
from mazesheets.kinds import KINDS

IMAGING = {"numpy", "PIL", "pypdfium2", "pi_heif", "resvg_py", "weasyprint"}
READERS = {"ziamath", "openpyxl", "xlrd"}
SERVING = {"fastapi", "starlette", "pydantic", "uvicorn"}
FIRST_EDITION = {"mazesheets.links.editions.first"}
OTHER_SHEETS = {
    "mazesheets.lessons",
    *(f"mazesheets.puzzles.{name}" for name in KINDS if name != "maze"),
    *("mazesheets.content.topics", "mazesheets.booklets", "mazesheets.readers"),
}
HEAVY = IMAGING | READERS | SERVING | FIRST_EDITION | OTHER_SHEETS
ANY_SHEET = {"mazesheets.core", "mazesheets.options", "jinja2", "babel"}
COMMAND = "from mazesheets.cli import main; main({}, standalone_mode=False)"
PAGES = """
from fastapi.testclient import TestClient
from mazesheets.web.application import create_app
os.environ["MAZESHEETS_WORKERS"] = "1"
with TestClient(create_app()) as client:
    for path in "/", "/roads", "/boxes?seed=1", "/api/v1/maze.png", "/play/maze?seed=1":
        client.get(path).raise_for_status()
"""
JOBS = {
    "import": ("import mazesheets; dir(mazesheets)", HEAVY | ANY_SHEET),
    "help": (COMMAND.format(["--help"]), HEAVY | ANY_SHEET),
    "version": (COMMAND.format(["--version"]), HEAVY | ANY_SHEET),
    "command": (COMMAND.format(["maze", "-o", "m.svg"]), HEAVY),
    "library": ("import mazesheets; mazesheets.maze().svg()", HEAVY),
    "server": (PAGES, IMAGING | READERS),
    "worker": (
        "import mazesheets.cli, mazesheets.web.workers.child as child; child._warm_up()",
        SERVING | READERS | FIRST_EDITION,
    ),
}


@pytest.mark.parametrize("job", JOBS)
def test_a_job_loads_only_what_it_needs(job, tmp_path):
    program, needless = JOBS[job]
    settings = "[os.environ.pop(name) for name in [*os.environ] if name.startswith('MAZESHEETS')]"
    program = f"import os, sys; {settings}\n{program}\nprint(*sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True)
    loaded = set(printed.splitlines()[-1].split())
    assert "mazesheets" in loaded
    assert not loaded & needless


def test_every_public_name_is_listed_and_found():
    assert {*mazesheets.__all__} <= {*dir(mazesheets)}
    assert [getattr(mazesheets, name).__name__ for name in mazesheets.__all__] == mazesheets.__all__
    assert not hasattr(mazesheets, "labyrinth")
