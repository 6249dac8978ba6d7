"""What `mazesheets serve` says and opens, and which port it takes."""

import os
import re
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

import httpx
import pytest

from tests.support.programs import posix_only
from tests.support.server import COMMAND

# The command, with a port of the test's own as the usual one.
SERVE = (
    "import sys; from mazesheets.cli import main, serve; "
    "serve.USUAL_PORT, serve.SPARE_PORTS = int(sys.argv[1]), [0]; main(['serve'])"
)


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as other:
        yield str(other.getsockname()[1])


@contextmanager
def started(port, opened, output, **environment):
    """Its browser only notes the address, in the file `opened`."""
    environment |= {"MAZESHEETS_WORKERS": "1", "BROWSER": f"sh -c 'echo %s >{opened}'"}
    inherited = {name: value for name, value in os.environ.items() if name != "SSH_CONNECTION"}
    command = [sys.executable, "-c", SERVE, port]
    with subprocess.Popen(
        command, env=inherited | environment, stdout=output, stderr=output, text=True
    ) as server:
        try:
            yield server
        finally:
            server.terminate()


@posix_only
def test_at_her_desk_it_finds_a_port_and_opens_the_browser(busy_port, tmp_path):
    screen, terminal = os.openpty()
    opened = tmp_path / "opened"
    with started(busy_port, opened, terminal), os.fdopen(screen) as said:
        os.close(terminal)
        ready = rf"Maze Sheets is ready at (\S+) \(port {busy_port} was busy\)\n"
        address = re.fullmatch(ready, said.readline())[1]
        assert "Ctrl+C" in said.readline()
        assert httpx.get(f"{address}healthz", trust_env=False).is_success
        for _ in range(100):
            if opened.exists() and opened.read_text():
                break
            time.sleep(0.1)
        assert opened.read_text() == f"{address}\n"


def test_with_no_terminal_it_opens_no_browser(busy_port, tmp_path):
    with started(busy_port, tmp_path / "opened", subprocess.PIPE) as server:
        address = re.search(r"http\S+", server.stdout.readline())[0]
        assert httpx.get(f"{address}healthz", trust_env=False).is_success
    assert not (tmp_path / "opened").exists()


def test_a_hosted_site_does_not_move(busy_port, tmp_path):
    with started(busy_port, tmp_path, subprocess.PIPE, MAZESHEETS_ROOT_PATH="/mazes") as server:
        assert "Choose another --port" in server.communicate(timeout=60)[1]


def test_a_port_that_she_named_is_not_swapped(busy_port):
    command = [COMMAND, "serve", "--port", busy_port]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert result.returncode == 1
    assert re.fullmatch(rf"Error: .*{busy_port}.*Choose another --port or --host.\n", result.stderr)
