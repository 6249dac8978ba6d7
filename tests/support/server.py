"""Running `mazesheets serve` on a free loopback port."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import httpx
import psutil

COMMAND = str(Path(sys.executable).with_name("mazesheets"))


class Server(NamedTuple):
    url: str
    process: subprocess.Popen
    log: Path

    def workers(self):
        """Those that have started, the express one first."""
        found = []
        for child in psutil.Process(self.process.pid).children():
            with suppress(psutil.Error):  # it has just ended
                if "spawn_main" in " ".join(child.cmdline()):
                    found.append((child.nice(), child.pid, child))
        return [child for *_, child in sorted(found)]


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until_healthy(url):
    with httpx.Client(base_url=url, trust_env=False) as http:  # a new one reads every certificate
        for _ in range(600):
            with suppress(httpx.TransportError):
                if http.get("/healthz").is_success:
                    return
            time.sleep(0.1)
    raise TimeoutError(f"{url} did not start")


@contextmanager
def running_server(folder, **environment):
    """The server works in `folder`, and logs to a file there."""
    port = free_port()
    log = folder / f"server-{port}.log"
    with log.open("wb") as output:
        process = subprocess.Popen(
            [COMMAND, "serve", "--port", str(port)],
            cwd=folder,
            env=os.environ | {"MAZESHEETS_WORKERS": "1"} | environment,
            stdout=output,
            stderr=output,
        )
    try:
        url = f"http://127.0.0.1:{port}"
        wait_until_healthy(url)
        yield Server(url, process, log)
    finally:
        process.terminate()
        process.wait(60)


@contextmanager
def server_and_client(folder, **environment):
    with (
        running_server(folder, **environment) as server,
        httpx.Client(base_url=server.url, timeout=90, trust_env=False) as http,
    ):
        yield server, http


@contextmanager
def own_computer(folder):
    """A teacher's client, and the address that her pupils get once she lets them join."""
    pupils = {"MAZESHEETS_PUPIL_HOST": "127.0.0.2", "MAZESHEETS_PUPIL_PORT": str(free_port())}
    with server_and_client(folder, **pupils) as (_, http):
        yield http, "http://" + ":".join(pupils.values())
