"""Values as people type them give the maze that clean ones give, or a sentence that helps."""

import random

import pytest


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ({"size": " 12 X 7 "}, {"width": 12, "height": 7}),
        ({"size": "12×7"}, {"width": 12, "height": 7}),
        ({"size": "9", "width": "9"}, {"width": 9, "height": 9}),
        ({"width": "012", "height": "7.0"}, {"width": 12, "height": 7}),
        ({"width": "12,00", "height": "\ufeff7\xa0"}, {"width": 12, "height": 7}),
        ({"width": "１２", "height": "٧"}, {"width": 12, "height": 7}),
        ({"algorithm": "Hunt and_Kill"}, {"algorithm": "hunt-and-kill"}),
        ({"placement": "Center", "endpoints": "YES"}, {"placement": "centre", "endpoints": True}),
        ({"orientation": "Automatic", "paper": "LETTER"}, {"paper": "letter"}),
        ({"start": "(2, 3)", "finish": "４，５"}, {"start": "2,3", "finish": "4,5"}),
        ({"seed": "007"}, {"seed": 7}),
        ({"seed": " s\u030cuma\n"}, {"seed": "šuma"}),
        ({"title": "a\r\nb\x00\u202e"}, {"title": "a b"}),
        (dict.fromkeys(["width", "size", "algorithm", "solution", "start", "title"], " "), {}),
    ],
)
def test_typed_values_mean_what_clean_ones_do(api, typed, clean):
    assert (
        api("maze.json", **{"seed": 1} | typed).text == api("maze.json", **{"seed": 1} | clean).text
    )


@pytest.mark.parametrize(
    ("name", "text", "advice"),
    [
        *(("width", text, "2 to 500") for text in ("1", "501", "-3", "2.5", "nan", "2,000", "²")),
        ("width", "9" * 5000, "2 to 500"),
        *(("size", text, "20x15") for text in ("3x4x5", "20 by 15", "20x", "big")),
        ("algorithm", "dfs", "backtracker"),
        ("solution", "maybe", "true or false"),
        ("start", "20,0", "20,0 is outside"),
        ("finish", "400", "0 to 399"),
        ("start", "-1", "such as"),
        ("pick", "oldest", "growing-tree"),
        ("hunt_after", "5", "hunt-and-kill"),
        ("seed", "s" * 65, "64"),
        ("title", "t" * 121, "120"),
        ("instructions", "i" * 301, "300"),
        ("title", "a" + "\u0301" * 50, "garbled"),
        ("widht", "5", "Did you mean width?"),
        *((name, "1", "no such setting. Use: ") for name in ("age", "type", "mode", "forks")),
        ("Seed", "", "Did you mean seed?"),
        ("zzz", "5", "no such setting"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_a_bad_value_gets_advice(refusal, name, text, advice):
    assert advice in refusal("maze.json", **{name: text})[name]


def test_all_faults_come_at_once(refusal):
    assert refusal("maze.svg", width=0, paper="b9", hieght=3).keys() == {"width", "paper", "hieght"}


def test_conflicts_are_refused(refusal):
    assert "twice" in refusal("maze.json", size=10, width=12)["width"]
    assert "different cells" in refusal("maze.json", start="1,0", finish=1)["finish"]


def test_text_in_another_encoding_is_refused(client):
    response = client.get("/api/v1/maze.pdf?title=Cora%E7%E3o")
    assert response.status_code == 422
    assert "UTF-8" in response.json()["detail"][0]["msg"]


def test_digits_are_the_seed_as_far_as_json_is_exact(api):
    def seed(text):
        return api("maze.json", seed=text, size=2).json()["seed"]

    assert (seed("0"), seed(2**53 - 1)) == (0, 2**53 - 1)
    hashed = [seed(text) for text in (2**53, "-7", "7.0", "٧", "Class 3b", "class 3b")]
    assert len({7, *hashed}) == 7
    assert all(0 <= number < 2**53 for number in hashed)


def test_any_mixture_is_refused_or_names_a_link_that_gives_it_again(client):
    names = [each["name"] for each in _documented(client)]
    texts = ["", "0", "1", "3", "7", "2,1", "false", "true", "only", "longest", "a&b=c#%+", "é\x00"]
    chance, answered = random.Random(1), 0
    for _ in range(400):
        link = {name: chance.choice(texts) for name in chance.sample(names, 2)}
        response = client.get("/api/v1/maze.json", params=link)
        assert response.status_code in (200, 422), link
        if response.is_success:
            answered += 1
            assert client.get(response.headers["Content-Location"]).text == response.text, link
    assert answered > 20


def _documented(client):
    return client.get("/openapi.json").json()["paths"]["/api/v1/maze.json"]["get"]["parameters"]
