"""The pupils' listener, the switch for it, and the address on the board and on paper."""

import re
import socket
from http.client import HTTPConnection
from types import SimpleNamespace

import httpx
import psutil
import pytest
import zxingcpp

from mazesheets.web.classroom.network import local_addresses
from tests.support.codes import printed_codes
from tests.support.hand import course_at
from tests.support.pdf import page_text, pages, rasterise
from tests.support.server import own_computer
from tests.web.test_pupils_links import ROWS

BOARD = "/board/maze?seed=3&level=2&edition=2"
SHEET = "/api/v1/maze.pdf?seed=3&level=2&edition=2"
HERS = {"Sec-Fetch-Site": "same-origin"}
NOT_HERS = [
    {"Sec-Fetch-Site": "cross-site"},
    {"Sec-Fetch-Site": "same-site"},
    {"Origin": "null"},
    {"Origin": "http://other.test"},
    {"Host": "rebound.test", "Origin": "http://rebound.test", **HERS},
    {"X-Forwarded-For": "127.0.0.1"},
    {"Forwarded": "for=127.0.0.1"},
]


@pytest.fixture(scope="module")
def laptop(tmp_path_factory):
    with own_computer(tmp_path_factory.mktemp("laptop")) as both:
        yield both


@pytest.fixture
def teacher(laptop):
    http, _ = laptop
    yield http
    switch(http, "off")


@pytest.fixture
def pupil(laptop, teacher):
    switch(teacher, "on")
    with httpx.Client(base_url=laptop[1], trust_env=False, timeout=60) as http:
        yield http


def switch(teacher, state, headers=HERS):
    return teacher.post(BOARD, data={"pupils": state}, headers=headers)


def is_open(url):
    with socket.socket() as probe:
        return probe.connect_ex((httpx.URL(url).host, httpx.URL(url).port)) == 0


def test_it_is_off_until_she_switches_it_on_and_nobody_else_can(laptop, teacher):
    _, url = laptop
    board = teacher.get(BOARD).text
    assert "Let pupils join" in board
    assert not re.search(r'id="(qr|link|address|code)"', board)
    assert [switch(teacher, "on", each).status_code for each in NOT_HERS] == [403] * len(NOT_HERS)
    assert not is_open(url)
    switch(teacher, "on")
    assert {switch(teacher, "off", each).status_code for each in NOT_HERS} == {403}
    assert is_open(url)
    switch(teacher, "off")
    assert not is_open(url)


def test_a_busy_port_is_reported_on_the_board(laptop, teacher):
    url = httpx.URL(laptop[1])
    with socket.create_server((url.host, url.port)):
        assert "could not be opened" in switch(teacher, "on").text


def test_the_short_address_leads_to_what_her_board_shows(teacher, pupil):
    board = teacher.get("/board/quiz", params={"seed": 3, "rows": ROWS, "count": 2})
    assert f'id="address">{pupil.base_url.netloc.decode()}<' in board.text
    for headers in NOT_HERS:
        teacher.get(BOARD, headers=headers).raise_for_status()
    page = pupil.get("/", follow_redirects=True)
    assert "Capital of Peru?" in page.text
    assert "1 / 2" in page.text


def test_pupils_get_nothing_but_play(teacher, pupil):
    static = re.search(r"/static/\w+", pupil.get("/play").text)[0]
    theirs = [path for path in teacher.get("/openapi.json").json()["paths"] if path != "/play"]
    theirs += ["/class", "/quiz", "/booklet", "/gallery", "/progress", "/docs", "/redoc", BOARD]
    theirs += ["/openapi.json", "/swagger/swagger-ui.css", f"{static}/form/form.js"]
    for spelling in "/play/..{}", "/play/%2e%2e{}", "/{}", "/play/maze/../..{}", "/play;{}":
        theirs += [spelling.format(path) for path in ("/reprint", "/api/v1/maze.json")]
    theirs += [f"{static}/play/{up}form/form.js" for up in ("../", "%2e%2e/", "..%5c", "..%2f")]
    host = teacher.base_url.netloc.decode()
    claims = {"Host": host, "X-Forwarded-Host": host, "X-Forwarded-For": "127.0.0.1", **HERS}
    connection = HTTPConnection(pupil.base_url.host, pupil.base_url.port)  # sends paths as spelled
    for path in theirs:
        for method, headers in ("GET", {}), ("GET", claims), ("POST", claims):
            connection.request(method, path, headers=headers)
            answer = connection.getresponse()
            assert answer.status in (404, 405), path
            assert b"does not open a puzzle" in answer.read()
    connection.close()


def test_sheets_carry_the_address_only_while_it_works(teacher, pupil):
    address = pupil.base_url.netloc.decode()
    sheet = teacher.get(f"{SHEET}&qr=true&answers=after")
    puzzle, answer = pages(sheet.content)
    code, _ = printed_codes(sheet.content)
    assert f"Code {code} · Play at {address}/play" in page_text(puzzle)
    assert address not in page_text(answer)
    [scanned] = zxingcpp.read_barcodes(rasterise(puzzle))
    assert course_at(pupil.get(scanned.text).headers["Location"]) == course_at(
        BOARD.replace("board", "play")
    )
    assert address not in page_text(pages(teacher.get(f"{SHEET}&paper=6x9").content)[0])

    before = teacher.get(SHEET)
    switch(teacher, "off")
    after = teacher.get(SHEET, headers={"If-None-Match": before.headers["ETag"], **HERS})
    assert "Play at" not in page_text(pages(after.content)[0])
    assert before.headers["Cache-Control"] == after.headers["Cache-Control"] == "public, no-cache"


def test_the_likeliest_address_comes_first_and_tunnels_are_left_out(monkeypatch):
    adapters = {
        "Ethernet 2": ("192.168.56.1", "255.255.255.0"),
        "Ethernet": ("10.4.0.17", "255.255.0.0"),
        "Ethernet 3": ("10.99.0.8", "255.255.255.255"),
        "Unplugged": ("10.5.0.3", "255.255.0.0"),
        "Local Area Connection* 1": ("169.254.3.4", "255.255.0.0"),
        "vEthernet (WSL)": ("172.20.16.1", "255.255.240.0"),
        "School VPN": ("10.8.0.6", "255.255.255.0"),
        "Wi-Fi": ("192.168.1.23", "255.255.255.0"),
        "lo": ("127.0.0.1", "255.0.0.0"),
    }
    addresses = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address, netmask=mask, ptp=None)]
        for name, (address, mask) in adapters.items()
    }
    states = {name: SimpleNamespace(isup=name != "Unplugged") for name in adapters}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert local_addresses.__wrapped__() == ["192.168.1.23", "10.4.0.17", "192.168.56.1"]
