"""What is particular to the booklet's routes. Its pages are tested in `tests/bundles`."""

import pytest

from tests.support.pdf import page_text, pages

PARTS = ["maze?level=1&count=2&seed=7", "boxes?level=2&topic=add&seed=8"]
JSON, PDF = "/api/v1/booklet.json", "/api/v1/booklet.pdf"


def test_a_seeded_booklet_is_named_and_cached(api, client):
    first = api("booklet.pdf", part=PARTS, title="Šuma ljeti")
    assert first.headers["Content-Type"] == "application/pdf"
    assert 'filename="Suma-ljeti.pdf"' in first.headers["Content-Disposition"]
    assert first.headers["Cache-Control"] == "private, max-age=86400"  # it has a title
    again = client.get(first.url, headers={"If-None-Match": first.headers["ETag"]})
    assert (again.status_code, again.content) == (304, b"")


@pytest.mark.parametrize("unseeded", ["maze?size=5", "maze?size=5&seed=", "maze?size=5&seed=+"])
def test_one_part_without_a_seed_makes_it_fresh(api, client, unseeded):
    first, second = (api("booklet.json", part=[*PARTS, unseeded]) for _ in range(2))
    assert first.json()["puzzles"][:3] == second.json()["puzzles"][:3]
    assert first.json()["puzzles"][3] != second.json()["puzzles"][3]
    assert first.headers["Cache-Control"] == "no-store"
    assert "ETag" not in first.headers
    assert client.get(first.headers["Content-Location"]).content == first.content

    first, second = (api("booklet.json", part=[unseeded], seed=3) for _ in range(2))
    assert first.headers["ETag"] == second.headers["ETag"]


def test_each_bad_part_is_refused_with_its_number_and_field(client):
    response = client.get(PDF, params={"part": [PARTS[0], "maze?width=1", "mase?level=2"]})
    assert response.status_code == 422
    width, kind = response.json()["detail"]
    assert width["loc"] == ["query", "part"]
    assert width["msg"] == "Part 2, width: Use a whole number from 2 to 500."
    assert kind["msg"].startswith("Part 3, kind:")


@pytest.mark.parametrize(
    ("parts", "advice"),
    [
        ([], "at least one part"),
        (["maze"] * 201, "up to 200 parts"),
        (["maze?count=101"] * 2, "up to 200 puzzles"),
        (["maze?size=500"] * 100, "too much at once"),
    ],
)
def test_limits_are_stated(refusal, parts, advice):
    assert advice in refusal("booklet.pdf", part=parts)["part"]


@pytest.mark.parametrize(
    ("query", "advice"),
    [("part=maze?level=3&count=4", "& as %26"), ("parts=maze", "Did you mean part?")],
)
def test_a_part_that_is_written_wrongly_gets_advice(client, query, advice):
    assert advice in client.get(f"{JSON}?{query}").json()["detail"][0]["msg"]


def test_a_class_gets_named_booklets_that_no_link_or_cache_holds(client):
    listed = {"file": ("4b.csv", b"Name;Level\r\nIda Voss;1\r\nTom Berg;3\r\n12345;\r\n")}
    response = client.post(PDF, params={"part": PARTS}, files=listed)
    data = client.post(JSON, params={"part": PARTS}, files=listed).json()
    texts = list(map(page_text, pages(response.content)))
    assert [puzzle["name"] for puzzle in data["puzzles"]] == ["Ida Voss"] * 3 + ["Tom Berg"] * 3
    assert all(puzzle["name"] in texts[puzzle["page"] - 1] for puzzle in data["puzzles"])
    assert response.headers["Cache-Control"] == "no-store"
    assert response.headers["Skipped-Rows"] == "4"
    assert response.headers["Levels-From"] == "Level"
    assert "Voss" not in str(response.headers) + "".join(p["url"] for p in data["puzzles"])


@pytest.mark.parametrize("listed", [{}, {"names": "Ida Voss\nTom Berg"}])
def test_posted_parts_follow_those_of_the_query(api, client, listed):
    posted = client.post(JSON, params={"part": PARTS[0]}, data={"part": PARTS[1], **listed})
    linked = client.request("POST" if listed else "GET", JSON, params={"part": PARTS}, data=listed)
    assert posted.status_code == 200
    assert posted.content == linked.content


def test_a_booklet_too_long_for_an_address_can_be_posted(client):
    parts = [f"maze?size=5&seed={seed}&instructions={'Idi kući. ' * 28}" for seed in range(200)]
    response = client.post(JSON, data={"part": parts})
    assert len(response.request.content) > 70_000
    assert len(response.json()["puzzles"]) == 200
    assert "Content-Location" not in response.headers


@pytest.mark.parametrize(
    ("body", "status", "advice"),
    [
        ({"names": " "}, 422, "name"),
        ({"title": "Holiday"}, 422, "settings in the query"),
        ({"names": "Ida Voss\n" * 200}, 422, "can be made for"),
        ({"names": "Ida Voss" * 200_000}, 413, "1 MB"),
        ({"part": "maze" * 1_000_000}, 413, "2 MB"),
    ],
    ids=["no names", "a setting", "many pupils", "a large list", "large links"],
)
def test_a_bad_body_gets_advice(client, body, status, advice):
    response = client.post(PDF, data={"part": PARTS} | body)
    assert response.status_code == status
    assert advice in response.json()["detail"][0]["msg"]


def test_the_described_example_works(api, client):
    routes = client.get("/openapi.json").json()["paths"][JSON]
    part = next(each for each in routes["get"]["parameters"] if each["name"] == "part")
    assert len(api("booklet.json", part=part["example"]).json()["puzzles"]) == 3
    form = routes["post"]["requestBody"]["content"]["multipart/form-data"]["schema"]
    assert {"part", "names", "file"} <= form["properties"].keys()
