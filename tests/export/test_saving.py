"""What `-o` and `save()` do to the file that was there."""

import os
import stat
import subprocess
import sys
from tempfile import TemporaryFile

import pytest

import mazesheets
from tests.support.programs import posix_only
from tests.support.server import COMMAND

SHEET = mazesheets.maze(seed=3, size=60)
WRITE = [COMMAND, "maze", "--seed", "3", "--size", "60", "--format", "svg", "-o"]
SAVE = [sys.executable, "-c", "import mazesheets, sys; mazesheets.maze(size=60).save(sys.argv[1])"]


@pytest.fixture
def old(tmp_path):
    (file := tmp_path / "maze.svg").write_text("yesterday's")
    return file


@posix_only
@pytest.mark.parametrize("command", [WRITE, SAVE], ids=["command", "python"])
def test_a_write_that_stops_halfway_leaves_the_old_file(old, command):
    import resource

    result = subprocess.run(
        [*command, old],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
        capture_output=True,
        text=True,
    )
    assert f"File too large: '{old}'" in result.stderr
    assert [file.read_text() for file in old.parent.iterdir()] == ["yesterday's"]


@posix_only
def test_a_link_stays_a_link_and_its_file_keeps_its_mode(old):
    old.chmod(0o640)
    (link := old.with_name("today.svg")).symlink_to(old)
    SHEET.save(link)
    assert link.is_symlink()
    assert old.read_text() == SHEET.svg()
    assert stat.S_IMODE(old.stat().st_mode) == 0o640


def test_a_new_file_has_the_usual_mode(old):
    SHEET.save(new := old.with_name("new.svg"))
    assert new.stat().st_mode == old.stat().st_mode


def test_a_read_only_file_is_left_alone(old):
    old.chmod(0o444)
    if os.access(old, os.W_OK):
        pytest.skip("root may write to any file")
    with pytest.raises(PermissionError, match=old.name):
        SHEET.save(old)
    assert old.read_text() == "yesterday's"


@posix_only
def test_dev_stdout_is_wherever_standard_output_leads():
    assert subprocess.check_output([*WRITE, "/dev/stdout"], text=True) == SHEET.svg()
    with TemporaryFile("w+") as file:
        print("before", file=file, flush=True)
        subprocess.run([*WRITE, "/dev/stdout"], stdout=file, check=True)
        file.seek(0)
        assert file.read() == "before\n" + SHEET.svg()
