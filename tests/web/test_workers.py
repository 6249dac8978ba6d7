"""The workers under load and faults."""

import socket
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import pytest

from tests.support.crowd import CLIENTS, crowd
from tests.support.server import server_and_client

SLOW = "/api/v1/maze.json?size=300&seed=1"
QUICK = "/api/v1/maze.pdf?size=5&seed=1"


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    settings = {"MAZESHEETS_QUEUE": "0", "MAZESHEETS_JOBS_PER_WORKER": "4", "PYTHONHASHSEED": "7"}
    with server_and_client(tmp_path_factory.mktemp("small"), **settings) as running:
        yield running


def workers(server):
    children = psutil.Process(server.process.pid).children()
    return [child for child in children if "spawn_main" in " ".join(child.cmdline())]


def test_a_link_outlives_its_server_and_its_worker(small, client):
    server, http = small
    first = workers(server)
    assert len(first) == 1
    link = "/api/v1/maze.pdf?size=9&seed=šuma&algorithm=wilson&answers=after"
    assert {http.get(link).content for _ in range(4)} == {client.get(link).content}
    assert workers(server) != first


def test_a_busy_server_says_so_and_still_answers_and_survives_a_lost_worker(small):
    server, http = small
    [worker] = workers(server)
    idle = worker.cpu_times().user
    with ThreadPoolExecutor() as thread:
        slow = thread.submit(http.get, SLOW)
        wait_until_busy(worker, idle)
        worker.suspend()  # so the job lasts as long as the test needs
        try:
            busy = http.get(QUICK)
            assert (busy.status_code, busy.headers["Retry-After"]) == (503, "2")
            assert http.get("/healthz").is_success
            assert http.get("/api/v1/maze.svg").is_success
            assert not slow.done()
        finally:
            worker.kill()
        assert slow.result().status_code == 503
    assert http.get(QUICK).is_success


def test_a_job_past_the_time_limit_is_ended_and_pdf_without_pango_says_what_to_install(tmp_path):
    (tmp_path / "weasyprint.py").write_text("raise OSError('cannot load library libpango-1.0-0')")
    with server_and_client(
        tmp_path, MAZESHEETS_JOB_SECONDS="0.3", PYTHONPATH=str(tmp_path)
    ) as running:
        server, http = running
        late = http.get("/api/v1/maze.json?size=500&seed=1&algorithm=wilson")
        assert late.status_code == 504
        assert "too long" in late.json()["detail"]
        without = http.get(QUICK)
        assert without.status_code == 501
        assert "apt-get install libpango-1.0-0" in without.json()["detail"]
        assert http.get("/api/v1/maze.svg?size=51").is_success
        assert http.get("/?seed=1&title=迷宫").is_success
        left = workers(server)
    assert not any(worker.is_running() for worker in left)


def wait_until_busy(worker, idle):
    while worker.cpu_times().user < idle + 0.1:
        time.sleep(0.01)


def test_a_client_that_leaves_frees_its_place(tmp_path):
    with server_and_client(tmp_path, MAZESHEETS_QUEUE="0") as (server, http):
        [worker] = workers(server)
        idle, address = worker.cpu_times().user, httpx.URL(server.url)
        with socket.create_connection((address.host, address.port)) as leaving:
            leaving.sendall(f"GET {SLOW} HTTP/1.1\r\nHost: test\r\n\r\n".encode())
            wait_until_busy(worker, idle)
            worker.suspend()  # so the job would hold the only place until its time limit
        worker.wait(30)
        assert http.get(QUICK).is_success


def test_sigterm_lets_the_running_job_finish_and_leaves_no_process(tmp_path):
    with server_and_client(tmp_path) as (server, http), ThreadPoolExecutor() as thread:
        family = psutil.Process(server.process.pid).children(recursive=True)
        [worker] = workers(server)
        idle = worker.cpu_times().user
        slow = thread.submit(http.get, SLOW)
        wait_until_busy(worker, idle)
        server.process.terminate()
        assert len(slow.result().json()["cells"]) == 90_000
        server.process.wait(30)
    _, alive = psutil.wait_procs(family, timeout=10)
    assert not [process for process in alive if process.status() != psutil.STATUS_ZOMBIE]


def test_fifty_clients_each_get_their_own_document_or_are_told_to_wait(server):
    answers = crowd(server.url, rounds=1)
    assert answers["right"] == CLIENTS
    assert answers.keys() == {"right", "busy"}
