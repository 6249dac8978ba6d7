"""The workers under load and faults."""

import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from inspect import iscoroutinefunction

import httpx
import psutil
import pytest
from fastapi.routing import APIRoute

from mazesheets.web.application import create_app
from mazesheets.web.workers.failure import JobFailed
from mazesheets.web.workers.job import Job
from mazesheets.web.workers.line import Line
from tests.support.crowd import CLIENTS, crowd
from tests.support.programs import posix_only
from tests.support.school import pictures_on, rush, under_fire
from tests.support.server import server_and_client

pytestmark = posix_only  # they tell workers apart by niceness, and send signals

SLOW = "/api/v1/maze.json?size=300&seed=1"
LONG = "/api/v1/maze.pdf?level=7&count=200&seed={}"  # six are more than a minute of work
QUICK = "/api/v1/maze.pdf?size=5&seed=1"


@pytest.fixture
def small(tmp_path):
    settings = {"MAZESHEETS_JOBS_PER_WORKER": "4", "PYTHONHASHSEED": "7"}
    with server_and_client(tmp_path, **settings) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    with server_and_client(tmp_path) as running:
        yield running


@contextmanager
def paused(*workers):
    for worker in workers:
        worker.suspend()
    try:
        yield
    finally:
        for worker in workers:
            worker.resume()


@contextmanager
def asking(server, link, method="GET", more=""):
    """A client that leaves at the end of the block."""
    address = httpx.URL(server.url)
    with socket.create_connection((address.host, address.port)) as connection:
        connection.sendall(f"{method} {link} HTTP/1.1\r\nHost: test\r\n{more}\r\n".encode())
        yield connection


def wait_until(is_so):
    for _ in range(3000):
        if is_so():
            return
        time.sleep(0.02)
    raise TimeoutError


def wait_until_busy(worker, idle):
    wait_until(lambda: worker.cpu_times().user >= idle + 0.1)


def test_a_link_outlives_its_server_and_its_worker(small, client):
    server, http = small
    first = server.workers()
    assert len(first) == 2
    link = "/api/v1/maze.pdf?size=9&seed=šuma&algorithm=wilson&answers=after"
    assert {http.get(link).content for _ in range(8)} == {client.get(link).content}
    wait_until(lambda: server.workers() != first)


def test_small_work_goes_on_beside_a_long_job_and_a_lost_worker_fails_that_job(own_server):
    server, http = own_server
    _, worker = server.workers()
    idle = worker.cpu_times().user
    with ThreadPoolExecutor() as thread:
        slow = thread.submit(http.get, SLOW)
        wait_until_busy(worker, idle)
        worker.suspend()  # so the job lasts as long as the test needs
        try:
            assert http.get(QUICK).is_success
            assert http.get("/healthz").is_success
            assert http.get("/api/v1/maze.svg").is_success
            assert not slow.done()
        finally:
            worker.kill()
        assert slow.result().status_code == 503
    assert http.get(QUICK).is_success


def test_a_job_past_the_time_limit_is_ended_and_pdf_without_pango_says_what_to_install(tmp_path):
    (tmp_path / "weasyprint.py").write_text("print('A complaint'); raise OSError('no libpango')")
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
        left = server.workers()
    assert not any(worker.is_running() for worker in left)
    assert "A complaint" not in server.log.read_text()


def test_a_client_that_leaves_has_its_work_stopped(tmp_path):
    with server_and_client(tmp_path) as (server, http):
        _, worker = server.workers()
        idle = worker.cpu_times().user
        with asking(server, SLOW):
            wait_until_busy(worker, idle)
            worker.suspend()  # so the job would last until its time limit
        worker.wait(30)
        assert http.get(QUICK).is_success


def test_sigterm_lets_the_running_job_finish_and_leaves_no_process(tmp_path):
    with server_and_client(tmp_path) as (server, http), ThreadPoolExecutor() as thread:
        family = psutil.Process(server.process.pid).children(recursive=True)
        _, worker = server.workers()
        idle = worker.cpu_times().user
        slow = thread.submit(http.get, SLOW)
        wait_until_busy(worker, idle)
        server.process.terminate()
        assert len(slow.result().json()["cells"]) == 90_000
        server.process.wait(30)
    _, alive = psutil.wait_procs(family, timeout=10)
    assert not [process for process in alive if process.status() != psutil.STATUS_ZOMBIE]


def test_fifty_clients_each_get_their_own_document_at_the_first_try(server):
    assert crowd(server.url, rounds=1) == {"right": CLIENTS}


def test_a_school_at_once_is_served_beside_two_large_class_sets(server):
    assert rush(server.url, pupils=60).keys() == {200}


def test_killed_workers_give_only_right_documents_and_503s(tmp_path):
    with server_and_client(tmp_path, MAZESHEETS_WORKERS="2") as (server, _):
        assert under_fire(server, kills=8).keys() - {"busy"} == {"right"}
        assert crowd(server.url, rounds=1) == {"right": CLIENTS}


def test_idle_workers_that_die_fail_no_request(own_server):
    server, http = own_server
    for _ in range(2):
        for worker in server.workers():
            worker.kill()
        assert http.get(QUICK).content.startswith(b"%PDF")
        wait_until(lambda: len(server.workers()) == 2 and server.workers()[-1].nice() >= 15)
        assert http.get(SLOW).is_success


def test_health_fails_while_no_worker_can_start_and_then_mends(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import os\nif os.path.exists('broken'):\n    os._exit(1)"
    )
    with server_and_client(tmp_path, PYTHONPATH=str(tmp_path)) as (server, http):
        (tmp_path / "broken").touch()
        for worker in server.workers():
            worker.kill()
        wait_until(lambda: http.get("/healthz").status_code == 503)
        assert http.get(QUICK).status_code == 503
        (tmp_path / "broken").unlink()
        wait_until(lambda: http.get("/healthz").is_success)
        assert http.get(QUICK).is_success


def ticket(number):
    return {"Progress-Ticket": str(number)}


def is_working(http, number):
    return "Working" in http.get("/progress", headers=ticket(number)).text


def test_small_jobs_pass_large_ones(tmp_path):
    with server_and_client(tmp_path) as (server, http), ThreadPoolExecutor() as threads:
        with paused(server.workers()[1]):
            slow = [threads.submit(http.get, f"{SLOW}{n}", headers=ticket(n)) for n in range(2)]
            # An idle worker would take a small job too, so the held one must have its own.
            wait_until(lambda: is_working(http, 0) or is_working(http, 1))
            for link in (QUICK, "/?seed=1&level=3", "/play/quiz?seed=1"):
                assert http.get(link).is_success
            assert not any(each.done() for each in slow)
        assert all(each.result().is_success for each in slow)


def test_a_class_plays_a_pack_while_the_only_worker_is_held_up(own_server):
    server, http = own_server

    def pupil(link):
        check = http.post(link.replace("?", "/check?"), data={"trail": "0"})
        return http.get(link).status_code, check.status_code

    links = [f"/play/quiz?level=5&count=30&seed=100&number={n}" for n in range(30, 0, -1)]
    links.append("/play/maze?level=7&seed=5")  # too large to be a small job
    with paused(server.workers()[1]), asking(server, LONG.format(1), more="Progress-Ticket: 1\r\n"):
        wait_until(lambda: is_working(http, 1))
        with ThreadPoolExecutor(len(links)) as threads:
            assert set(threads.map(pupil, links)) == {(200, 200)}


def test_pupils_go_first_and_are_let_in_when_previews_no_longer_are():
    line = Line(workers=1)
    previews = (Job(b"preview %d" % number, 0.39, is_for_pupil=False) for number in range(200))
    with pytest.raises(JobFailed):
        [line.join(job, "") for job in previews]
    line.join(Job(b"play", 1, is_for_pupil=True), "")
    assert [line.take(True, 0).call for _ in range(2)] == [b"play", b"preview 0"]


def test_more_than_a_minute_of_work_is_turned_away_but_small_jobs_are_not(tmp_path):
    with (
        server_and_client(tmp_path) as (server, http),
        paused(server.workers()[1]),
        ExitStack() as clients,
    ):
        for seed in range(6):
            clients.enter_context(asking(server, LONG.format(seed)))
        time.sleep(1)
        busy = http.get(LONG.format(9))
        assert (busy.status_code, busy.headers["Retry-After"]) == (503, "2")
        assert http.get(QUICK).is_success


def test_equal_requests_each_get_the_document(own_server):
    server, http = own_server
    with ThreadPoolExecutor(10) as threads:
        with paused(*server.workers()):
            tickets = [{"Progress-Ticket": str(n)} for n in range(10)]
            asked = [threads.submit(http.get, QUICK, headers=ticket) for ticket in tickets]
            wait_until(lambda: all(http.get("/progress", headers=t).content for t in tickets))
        assert len({each.result().raise_for_status().content for each in asked}) == 1


def test_equal_requests_take_one_place_in_the_line(own_server):
    server, http = own_server
    tickets = [{"Progress-Ticket": str(n)} for n in range(10)]
    with paused(server.workers()[1]), ExitStack() as clients:
        for n in range(10):
            clients.enter_context(asking(server, LONG.format(1), more=f"Progress-Ticket: {n}\r\n"))
        wait_until(lambda: all(http.get("/progress", headers=t).content for t in tickets))


def test_a_fixed_picture_is_made_once(server, client):
    pages = ("/", "/learn", "/?seed=1", "/booklet?seed=1", "/class?seed=1")
    links = {link for page in pages for link in pictures_on(client.get(page))}
    first = [client.get(link).raise_for_status().content for link in links]
    with paused(*server.workers()):
        assert [client.get(link, timeout=5).content for link in links] == first


def test_no_route_but_health_runs_on_the_event_loop():
    routes = [route for route in create_app().routes if isinstance(route, APIRoute)]
    assert len(routes) > 50
    assert [route.path for route in routes if iscoroutinefunction(route.endpoint)] == ["/healthz"]


@pytest.mark.parametrize("path", ["/api/v1/mask", "/api/v1/roster", "/class", "/booklet/settings"])
def test_a_client_that_leaves_in_mid_upload_is_no_error(server, client, path):
    logged = server.log.stat().st_size
    with asking(server, path, method="POST", more="Content-Length: 9000\r\n") as connection:
        connection.sendall(b"names=Ida")
        time.sleep(0.2)
    time.sleep(0.2)
    assert client.get("/healthz").is_success
    assert b"Traceback" not in server.log.read_bytes()[logged:]
