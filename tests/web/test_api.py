import re
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import unquote

import pytest

FORMATS = {"svg": "image/svg+xml", "pdf": "application/pdf", "json": "application/json"}


def test_the_json_has_its_published_shape(api):
    data = api("maze.json", size=2, seed=3, solution=True).json()
    assert data["cells"] == [[0, 0], [1, 0], [0, 1], [1, 1]]
    assert (data["seed"], data["algorithm"], data["start"], data["finish"]) == (
        3,
        "backtracker",
        0,
        3,
    )
    assert data["solution"] in ([0, 1, 3], [0, 2, 3])
    assert data["stats"].items() >= {"dead_ends": 2, "route_length": 3, "decisions": 0}.items()


def test_the_default_is_plain(api):
    data = api("maze.json").json()
    assert (data["width"], data["height"]) == (20, 20)
    assert data["start"] is data["finish"] is data["solution"] is None


@pytest.mark.parametrize("view", [{"start": 0}, {"finish": "3,3"}, {"answers": "only"}])
def test_endpoints_are_implied_but_the_solution_is_not(api, view):
    data = api("maze.json", **view).json()
    assert None not in (data["start"], data["finish"])
    assert data["solution"] is None


@pytest.mark.parametrize("algorithm", ["backtracker", "hunt-and-kill", "wilson", "growing-tree"])
def test_no_view_changes_a_passage(api, algorithm):
    link = {"seed": 9, "size": "11x8", "algorithm": algorithm}
    passages = api("maze.json", **link).json()["passages"]
    for view in (
        {"endpoints": True},
        {"solution": True, "placement": "longest"},
        {"endpoints": True, "placement": "centre"},
        {"start": "4,4", "finish": 2},
        {"paper": "a3", "orientation": "landscape", "title": "T", "answers": "after"},
    ):
        assert api("maze.json", **link, **view).json()["passages"] == passages


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("seed", [{}, {"seed": " "}])
def test_without_a_seed_the_maze_is_fresh_and_names_its_link(api, client, format, seed):
    first, second = (api(f"maze.{format}", size=8, **seed) for _ in range(2))
    assert first.content != second.content
    assert first.headers["Cache-Control"] == "no-store"
    assert "ETag" not in first.headers
    assert client.get(first.headers["Content-Location"]).content == first.content


@pytest.mark.parametrize("format", FORMATS)
def test_a_seeded_answer_may_be_cached(client, format):
    link = f"/api/v1/maze.{format}?size=8&seed=0"
    response, head = client.get(link), client.head(link)
    tag = response.headers["ETag"]
    assert response.headers["Content-Type"] == FORMATS[format]
    assert "max-age" in response.headers["Cache-Control"]
    assert (head.status_code, head.content, head.headers["ETag"]) == (200, b"", tag)
    assert int(head.headers["Content-Length"]) == len(response.content)
    for known in tag, f'"other", W/{tag}', "*":
        again = client.get(link, headers={"If-None-Match": known})
        assert (again.status_code, again.content, again.headers["ETag"]) == (304, b"", tag)
    assert client.get(link + "1", headers={"If-None-Match": tag}).status_code == 200


def test_concurrent_requests_get_what_lone_ones_do(client):
    links = [
        f"/api/v1/maze.{format}?size={size}&seed={seed}"
        for format, size in [("pdf", 8), ("svg", 12), ("json", 60)]
        for seed in range(3)
    ]
    alone = [client.get(link).raise_for_status().content for link in links]
    with ThreadPoolExecutor(9) as threads:
        assert [response.content for response in threads.map(client.get, links * 2)] == alone * 2


@pytest.mark.parametrize(
    ("title", "name", "in_ascii"),
    [
        ("Đurđa i šuma", "Đurđa-i-šuma-5x5-3.pdf", "Durda-i-suma-5x5-3.pdf"),
        ("Lição 迷宫 1", "Lição-迷宫-1-5x5-3.pdf", "Licao-1-5x5-3.pdf"),
        ('../"a"\r\nX: b;', "a-X-b-5x5-3.pdf", "a-X-b-5x5-3.pdf"),
        ("???", "maze-5x5-3.pdf", "maze-5x5-3.pdf"),
    ],
)
def test_the_file_is_named_after_the_title(api, title, name, in_ascii):
    header = api("maze.pdf", title=title, size=5, seed=3).headers["Content-Disposition"]
    found = re.fullmatch(r"inline; filename=\"(.*)\"; filename\*=UTF-8''(.*)", header)
    assert (found[1], unquote(found[2])) == (in_ascii, name)


@pytest.mark.parametrize(
    "path", ["/healthz", "/docs", "/api/v1/maze.svg", "/api/v1/maze.svg?x", "/no"]
)
def test_every_answer_has_a_strict_policy(client, path):
    headers = client.get(path).headers
    assert "default-src 'none'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["X-Content-Type-Options"] == "nosniff"


def test_the_reference_is_served_from_here(client):
    addresses = re.findall(r'<(?:script|link)[^>]*(?:src|href)="([^"]+)"', client.get("/docs").text)
    assert addresses
    for address in addresses:
        assert re.match("/[^/]|data:", address)
        assert address.startswith("data:") or client.get(address).is_success


def test_no_query_reaches_the_log(client, server):
    for path in "/", "/api/v1/maze.pdf", "/api/v1/maze.svg/", "/logged":
        client.get(path, params={"title": "Zvonimira \U0010fffd"})
    log = server.log.read_text()
    assert "/logged" in log
    assert "Zvonimira" not in log
    assert "\U0010fffd" not in log


@pytest.mark.parametrize(
    ("route", "more", "name"),
    [
        ("maze.pdf", {"count": 2}, "maze-4x4-3-pack-of-2.pdf"),
        ("maze.svg", {"count": 2}, "maze-4x4-3.svg"),
        ("steps.pdf", {"algorithm": "prim"}, "steps-4x4-3-prim.pdf"),
        ("steps.pdf", {"algorithm": "prim", "exercise": True}, "steps-4x4-3-prim-exercise.pdf"),
    ],
)
def test_packs_handouts_and_exercises_have_names_of_their_own(api, route, more, name):
    assert f'"{name}"' in api(route, size=4, seed=3, **more).headers["Content-Disposition"]
