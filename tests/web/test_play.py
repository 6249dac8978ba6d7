"""What the pupils' pages hold, and what they keep back."""

import json
import re
import subprocess
from collections import Counter
from html import unescape
from io import BytesIO
from random import Random
from urllib.parse import parse_qsl, urlencode

import pytest
import zxingcpp
from PIL import Image

from mazesheets.content.scenes import SCENES
from mazesheets.documents.pack import pack
from mazesheets.i18n import LANGUAGES
from mazesheets.options.reading import read
from mazesheets.puzzles.table import PUZZLES
from tests.support.hand import DRAWN_KINDS, course_at, routes_of, shortest, ways_of
from tests.support.programs import program

STARTS = {name: f"/play/{name}?{urlencode(kind.starter)}" for name, kind in PUZZLES.items()}
HOSTED = {"Host": "mazes.example.org"}
ASKING = ["quiz?level=3&topic=times-tables", "boxes?level=3"]


def course_in(page):
    return json.loads(re.search(r'id="course">(.*?)</script>', page.text)[1])


def address_on(page, name):
    return unescape(re.search(f'data-{name}="(.*?)"', page.text)[1])


def first_slip(client, link, trail):
    path, _, query = link.partition("?")
    response = client.post(f"{path}/check?{query}", data={"trail": "-".join(map(str, trail))})
    return response.json()["first_slip"]


@pytest.mark.parametrize("link", STARTS.values())
def test_the_page_has_no_way_out_and_no_solution(client, link):
    page = client.get(f"{link}&seed=3&solution=true&answers=after&distances=true")
    assert page.status_code == 200
    assert not re.search(r"<a |<form|solution|\"route\"|/api/", page.text)
    assert "frame-ancestors" not in page.headers["Content-Security-Policy"]
    assert page.text == client.get(f"{link}&seed=3&fbclid=1").text


@pytest.mark.parametrize("kind", PUZZLES)
def test_it_is_the_puzzle_on_the_sheet_and_its_code_leads_there(client, api, kind):
    sheet = PUZZLES[kind].starter | {"seed": 3}
    page, data = client.get(f"/play/{kind}", params=sheet), api(f"{kind}.json", **sheet).json()
    typed = client.get("/play", params={"code": f" {data['code'].lower()} "}, follow_redirects=True)
    assert typed.url.path == f"/play/{kind}"
    assert course_in(typed) == course_in(page)
    if "passages" in data:
        assert sorted(move[:2] for move in course_in(page)["moves"]) == sorted(data["passages"])


@pytest.mark.parametrize("scene", SCENES)
def test_every_scene_has_a_way_through(scene):
    [route] = routes_of(course_at(f"/play/maze?seed=1&level=3&scene={scene}"))
    assert len(route) > 5


@pytest.mark.parametrize("link", [STARTS[kind] for kind in DRAWN_KINDS])
def test_the_last_of_a_pack_is_judged_as_the_puzzle_that_is_shown(client, link):
    link += "&seed=3&count=3&number=3"
    alone = address_on(client.get(link), "check").replace("/check?", "?")
    assert course_at(alone) == course_at(link) != course_at(link.replace("number=3", "number=2"))
    assert first_slip(client, alone, routes_of(course_at(link))[0]) is None


@pytest.mark.parametrize("levels", ["level=2", "level=1&to_level=3"])
def test_a_pack_opened_in_any_order_has_the_puzzles_on_its_sheets(client, levels):
    query = f"{levels}&count=6&seed=8&edition=2"
    sheets = pack(PUZZLES["maze"], read(PUZZLES["maze"].schema, parse_qsl(query))).entries()
    for number in 4, 6, 1, 5:
        passages = sheets[number - 1].data()["passages"]
        moves = course_in(client.get(f"/play/maze?{query}&number={number}"))["moves"]
        assert sorted(move[:2] for move in moves) == sorted(map(list, passages))


def test_a_pack_that_runs_out_says_so_each_time_and_still_has_its_first_puzzles(client):
    link = "/play/maze?size=2&count=30&seed=1&number="
    assert [client.get(f"{link}{n}").status_code for n in (30, 30, 2)] == [422, 422, 200]


@pytest.mark.parametrize("link", ASKING)
def test_answers_lead_one_move_on_and_their_order_tells_nothing(link):
    ranks = Counter()
    for seed in range(30):
        course = course_at(f"/play/{link}&seed={seed}")
        ways, following = ways_of(course), dict(zip(course.route, course.route[1:], strict=False))
        for place, ask in course.asks.items():
            leads = [answer.leads_to for answer in ask.answers]
            assert set(leads) <= ways[place].keys()
            if place in following and len(leads) == 2:
                ranks[leads.index(following[place])] += 1
    assert 0.3 < ranks[0] / ranks.total() < 0.7


def test_the_first_slip_is_the_first_place_off_the_route(client):
    link = "/play/multiples?seed=3&of=7"
    course = course_at(link)
    off = max(set(range(len(course.places))) - set(course.route))
    trail = shortest(course, course.route[0], off)
    assert first_slip(client, link, trail) == sum(place in course.route for place in trail)
    assert first_slip(client, link, course.route[:4]) is None
    assert client.post("/play/multiples/check?seed=3", data={"trail": "x"}).status_code == 422


@pytest.mark.parametrize("link", STARTS.values())
@pytest.mark.parametrize("edition", ["", "&edition=2"])
def test_the_address_that_the_page_takes_opens_the_same_page(client, link, edition):
    page = client.get(f"{link}&seed=3&level=2&count=2&lang=en&clock=true{edition}")
    again = client.get(address_on(page, "address"), headers={"Accept-Language": "es"})
    assert again.text == page.text


def test_a_link_without_a_seed_gets_one(client):
    response = client.get("/play/maze?level=1")
    assert re.fullmatch(r"/play/maze\?.*seed=\d+.*", response.headers["Location"])


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("/play/maze?seed=1&count=2&number=3", "The last puzzle is number 2."),
        ("/play/maze?seed=1&width=1", "width"),
        ("/play?code=0O1", 'value="0O1"'),
    ],
)
def test_a_bad_link_says_why_and_leads_nowhere(client, link, words):
    page = client.get(link)
    assert page.status_code == 422
    assert words in page.text
    assert "<a " not in page.text


@pytest.mark.parametrize("path", ["/play/mase?seed=1", "/Play", "/play/maze/1", "/play/maze/check"])
def test_a_bad_address_gets_a_page_with_a_box_for_a_code(client, path):
    page = client.get(path)
    assert page.status_code in (404, 405)
    assert '<input id="code"' in page.text


@pytest.mark.parametrize("kind", PUZZLES)
def test_the_code_on_the_board_covers_a_whole_pack(client, kind):
    query = f"{kind}?seed=Friday&level=2&to_level=3&count=3&edition=2&lang=hr"
    board = client.get(f"/board/{query}", headers=HOSTED).text
    code = re.sub("<.*?>", "", re.search(r'id="code">(.*?)</b>', board)[1])
    typed = client.get("/play", params={"code": code, "lang": "hr"}).headers["Location"]
    assert course_at(f"{typed}&number=3") == course_at(f"/play/{query}&number=3")


@pytest.mark.parametrize(
    "link", [*STARTS.values(), "/play/sorting?rule=first-sound", "/play/boxes?topic=money"]
)
def test_another_language_keeps_the_puzzle(client, link):
    page = client.get(f"{link}&seed=3&edition=2&lang=es")
    address = unescape(re.search(r'<option lang="hr" value="(.*?)"', page.text)[1])
    other = client.get(address)
    assert '<html lang="hr">' in other.text
    assert address_on(other, "address") == address  # her line is kept under it
    before, after = course_in(page), course_in(other)
    assert [move[:2] for move in after["moves"]] == [move[:2] for move in before["moves"]]
    assert after.get("labels") == before.get("labels")


def test_a_lesson_is_not_played(client):
    assert client.get("/play/steps?seed=1").status_code == 404
    assert "Play on screen" not in client.get("/steps?seed=1").text


def test_texts_stay_text_and_maths_is_set(client):
    rows = "</script><i>one?;<u>yes;no\n\\(\\frac{1}{2}+\\frac{1}{2}\\);1;2"
    page = client.get("/play/quiz", params={"seed": 1, "rows": rows, "title": "<b>'Hi'"})
    assert not re.search(r"<i>|<u>|<b>'|\\frac", page.text)
    assert "</script><i>one?" in [ask["text"] for ask in course_in(page)["asks"].values()]
    assert '<span dir="auto"><svg' in page.text


def test_it_speaks_every_language(client):
    pages = (client.get(f"/play/maze?seed=1&lang={lang}").text for lang in LANGUAGES)
    worded = {re.search(r'id="keys">(.*?)<', page)[1] for page in pages}
    assert len(worded) == len({lang.partition("-")[0] for lang in LANGUAGES})


def test_the_qr_code_on_the_board_is_the_pupils_link(client):
    board = "/board/maze?seed=3&level=2&solution=true&paper=a5&sound=true&lang=hr"
    page = client.get(board, headers=HOSTED).text
    link = unescape(re.search(r'id="link" readonly value="(.*?)"', page)[1])
    assert link.startswith("http://mazes.example.org/play/maze?")
    asked = dict(parse_qsl(link.partition("?")[2]))
    assert asked | {"endpoints": ""} == {
        "level": "2", "seed": "3", "lang": "hr", "chime": "true", "edition": "1", "endpoints": ""
    }  # fmt: skip
    drawing = re.search(r'id="qr">(<svg.*?</svg>)', page)[1].encode()
    png = subprocess.check_output([program("rsvg-convert"), "-w", "600"], input=drawing)
    assert [found.text for found in zxingcpp.read_barcodes(Image.open(BytesIO(png)))] == [link]


def test_a_link_too_long_for_a_qr_code_can_still_be_copied(client):
    rng = Random(1)
    rows = "\n".join(f"{rng.randbytes(90).hex()}?;{rng.randbytes(25).hex()};x" for _ in range(20))
    page = client.get("/board/quiz", params={"seed": 1, "rows": rows}, headers=HOSTED)
    assert "too long for a QR code" in page.text
    assert 'id="link"' in page.text
