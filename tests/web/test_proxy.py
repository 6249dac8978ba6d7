"""docs/nginx.conf, for real: two instances behind nginx, under a path prefix."""

import random
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from string import ascii_lowercase
from tempfile import TemporaryDirectory

import httpx
import pytest

from tests.support.programs import posix_only, program
from tests.support.progress import progress_heard
from tests.support.school import pictures_on
from tests.support.server import free_port, running_server, wait_until_healthy

pytestmark = posix_only

CONFIGURATION = Path(__file__).parents[2] / "docs" / "nginx.conf"
PORTS = {documented: str(free_port()) for documented in ("8011", "8012", "8081")}
PUPILS = f"http://127.0.0.1:{PORTS['8081']}"
INSTANCE = {
    "MAZESHEETS_ROOT_PATH": "/mazes",
    "MAZESHEETS_CLASSROOM": "true",
    "MAZESHEETS_PUPIL_HOST": "127.0.0.1",
    "MAZESHEETS_PUBLIC_URL": PUPILS,
}


@contextmanager
def nginx_before(first, second):
    nginx = program("nginx")
    with TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)  # run as root, nginx's workers are another user
        address, site = f"127.0.0.1:{free_port()}", CONFIGURATION.read_text()
        for documented, real in {
            "127.0.0.1:8001": first.url.removeprefix("http://"),
            "127.0.0.1:8002": second.url.removeprefix("http://"),
            "127.0.0.1:8080": address,
            **{f":{documented};": f":{port};" for documented, port in PORTS.items()},
            "/var/lib/nginx": folder,
            "/var/log/nginx": folder,
        }.items():
            site = site.replace(documented, real)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
        main = (
            f"daemon off; pid {folder}/pid; events {{}} http {{ access_log off; {scratch}{site} }}"
        )
        Path(folder, "nginx.conf").write_text(main)
        with subprocess.Popen(
            [nginx, "-e", f"{folder}/errors", "-c", f"{folder}/nginx.conf"]
        ) as proxy:
            try:
                wait_until_healthy(f"http://{address}/mazes")
                yield f"http://{address}", Path(folder)
            finally:
                proxy.terminate()


@pytest.fixture(scope="module")
def district(tmp_path_factory):
    folder = tmp_path_factory.mktemp("district")
    with (
        running_server(folder, MAZESHEETS_PUPIL_PORT=PORTS["8011"], **INSTANCE) as first,
        running_server(folder, MAZESHEETS_PUPIL_PORT=PORTS["8012"], **INSTANCE) as second,
        nginx_before(first, second) as (url, disk),
        httpx.Client(base_url=url, timeout=60, trust_env=False) as http,
    ):
        yield http, first, second, disk


@pytest.mark.parametrize("path", ["/", "/class", "/gallery", "/learn/prim", "/reprint", "/docs"])
def test_every_address_on_a_page_stays_under_the_prefix(district, path):
    http, *_ = district
    page = http.get(f"/mazes{path}", follow_redirects=True).raise_for_status()
    addresses = re.findall(r'(?:href|src|action|data-\w+)="(/[^"]*)"', page.text)
    assert addresses
    assert all(address.startswith("/mazes/") for address in addresses)
    for asset in re.findall(r'"(/mazes/(?:static|swagger)/[^"]*)"', page.text)[:4]:
        assert http.get(asset).is_success


def test_seeded_sheets_are_cached_and_fresh_ones_are_not(district):
    http, *_ = district
    seeded = [http.get("/mazes/api/v1/maze.pdf?seed=8") for _ in range(2)]
    assert [answer.headers["X-Cache"] for answer in seeded] == ["MISS", "HIT"]
    fresh = [http.get("/mazes/api/v1/maze.json").json()["url"] for _ in range(3)]
    assert len(set(fresh)) > 1
    assert fresh[0].startswith("/mazes/api/v1/maze.json?")


def test_no_name_in_a_link_reaches_the_disk(district):
    http, *_, disk = district
    for link in [
        *("maze.svg?seed=1&text=ZELDA", "picture.json?seed=1&text=Zelda", "maze.json?seed=Zelda"),
        *("maze.svg?seed=1&title=Zelda", "spelling.json?seed=1&word=Zelda", "maze.svg?seed=77177"),
        *("booklet.json?seed=1&title=Zelda&part=maze", "booklet.json?seed=1&part=maze?title=Zelda"),
    ]:
        http.get(f"/mazes/api/v1/{link}").raise_for_status()
    written = b"".join(file.read_bytes() for file in disk.rglob("*") if file.is_file()).lower()
    assert b"seed=77177" in written
    assert b"zelda" not in written


def test_each_host_has_its_own_cached_sheets(district):
    http, *_ = district
    link = "/mazes/api/v1/maze.pdf?seed=9"
    answers = [http.get(link, headers={"Host": host}) for host in ("a.test", "b.test", "a.test")]
    assert [answer.headers["X-Cache"] for answer in answers] == ["MISS", "MISS", "HIT"]


def test_a_class_behind_one_address_opens_pages_of_sheets_and_plays(district):
    http, *_ = district
    pictures = pictures_on(http.get("/mazes/?for=pencil&pages=2"))
    pictures += pictures_on(http.get("/mazes/?for=phonics&pages=3"))
    visit = ["/mazes/", *pictures, "/mazes/play/maze?level=3&seed=1"]
    assert len(visit) > 100
    with ThreadPoolExecutor(30) as pupils:
        assert {answer.status_code for answer in pupils.map(http.get, visit * 30)} == {200}


def test_pupils_have_an_address_that_only_plays_and_the_site_keeps_no_board(district):
    http, first, *_ = district
    link = "/mazes/board/maze?level=2&seed=3&count=3"
    for server in "", first.url:
        board = http.get(server + link).text
        assert 'id="switch"' not in board
        assert http.post(server + link, data={"pupils": "off"}).status_code == 403
    code = re.sub("<.*?>", "", re.search(r'id="code">(.*?)</b>', board)[1])
    assert f'value="{PUPILS}/play/maze?' in board
    assert "1 / 3" in http.get(f"{PUPILS}/play?code={code}", follow_redirects=True).text
    assert all("Type your code" in http.get(PUPILS).text for _ in range(2))
    for path in "/mazes/", "/mazes/api/v1/maze.json", "/reprint":
        assert http.get(PUPILS + path).status_code == 404


def test_progress_is_asked_of_the_instance_that_does_the_work(district):
    http, *_ = district
    for seed in range(4):
        link = f"/mazes/api/v1/maze.json?size=400&seed={seed}"
        assert progress_heard(http, link, f"ticket {seed}", "/mazes")


def test_a_link_full_of_questions_passes(district):
    http, *_ = district
    chance = random.Random(1)

    def words(count):  # random, so that packing cannot shorten them much
        return " ".join("".join(chance.choices(ascii_lowercase, k=5)) for _ in range(count))

    rows = "\n".join(f"{words(24)}?;{words(9)};{words(9)};{words(9)}" for _ in range(20))
    answer = http.get("/mazes/api/v1/quiz.json", params={"seed": 1, "rows": rows})
    assert len(answer.raise_for_status().headers["Content-Location"]) > 5000


def test_both_instances_give_the_same_sheets_and_one_is_enough(district):
    http, first, second, _ = district
    link, names = "/mazes/api/v1/class-set.pdf?level=2&seed=3", {"names": "Ida Voss\nMei Tan"}

    def class_set(server=""):
        return http.post(server + link, data=names).raise_for_status().content

    expected = class_set(first.url)
    assert class_set(second.url) == class_set() == expected
    first.process.terminate()
    first.process.wait(30)
    assert {class_set() for _ in range(4)} == {expected}


def test_a_flood_is_limited(district):
    http, *_ = district
    assert any(http.get("/mazes/healthz").status_code == 429 for _ in range(3000))
