from statistics import fmean

import pytest
from pypdfium2.raw import FPDFPage_GetAnnotCount

import mazesheets
from mazesheets.core.masks.alphabet import LETTERS
from mazesheets.core.masks.outlines import OUTLINES
from tests.support.pdf import PrintedMaze, page_text, pages
from tests.support.pupil import ways_of

ALPHABET = "".join(sorted(filter(str.isalnum, LETTERS)))
HIDDEN = [
    *({"shape": shape, "level": level} for shape in OUTLINES for level in (1, 4)),
    *(
        {"text": ALPHABET[first : first + 8], "letters": "as-typed"}
        for first in range(0, len(ALPHABET), 8)
    ),
    *(
        {"text": text}
        for text in ("I", "MIA", "D'ARCY", "ANA-MARIJA", "AÇÃO ÇÃO", "A-------", "4 B")
    ),
    {"size": "33x27"},
    {"mask": "4x4.8R8"},
]


@pytest.mark.parametrize("hidden", HIDDEN, ids=lambda hidden: ascii(list(hidden.values())))
def test_the_one_route_covers_the_picture_and_little_else(hidden):
    for seed in range(2):
        data = mazesheets.picture(seed=seed, solution=True, **hidden).data()
        cells, ways = data["width"] * data["height"], ways_of(data)
        assert (len(ways), len(data["passages"])) == (cells, cells - 1)
        for cell, before in (queue := [(0, None)]):
            queue += ((other, cell) for other in ways[cell] if other != before)
            assert len(queue) <= cells
        assert len(queue) == cells
        assert set(data["picture"]) <= set(data["solution"])
        assert len(data["picture"]) >= 0.8 * len(data["solution"])
        for x, y in data["cells"][data["start"]], data["cells"][data["finish"]]:
            assert x in (0, data["width"] - 1) or y in (0, data["height"] - 1)


def test_corridors_run_straight_as_often_inside_the_picture_as_around_it():
    inside, around = [], []
    for seed in range(10):
        data = mazesheets.picture(seed=seed, size=40).data()
        picture = set(data["picture"])
        for cell, beside in ways_of(data).items():
            (inside if cell in picture else around).append(
                len(beside) == 2 and sum(beside) == 2 * cell
            )
    assert fmean(inside) == pytest.approx(fmean(around), abs=0.1)


def test_only_the_answer_shows_the_picture(api):
    link = {"text": "OK", "seed": 1}
    data = api("picture.json", solution=True, **link).json()
    response = api("picture.pdf", answers="after", **link)
    puzzle, answer = pages(response.content)
    assert "OK" not in page_text(puzzle) + response.headers["Content-Disposition"]
    for page, expected in (
        (puzzle, {data["start"], data["finish"]}),
        (answer, set(data["solution"])),
    ):
        printed = PrintedMaze(page, data["width"], data["height"])
        inked = {cell for cell, at in enumerate(data["cells"]) if printed.colour(*at) != (255,) * 3}
        assert inked == expected


def test_a_class_set_hides_first_names_and_gives_no_way_to_them(client, api):
    def class_set(format):
        link = f"/api/v1/class-set.{format}?sheet=picture&first_names=true&seed=1"
        return client.post(
            link, data={"names": "李明\nVoss, Mia\nMaximilianus Tan"}
        ).raise_for_status()

    sheets = class_set("json").json()["sheets"]
    expected = [api("picture.json", text=text).json() for text in ("", "Mia", "Maximilianus")]
    assert [s["maze"]["picture"] for s in sheets] == [each["picture"] for each in expected]
    assert {(s["code"], s["maze"]["code"], s["maze"]["url"]) for s in sheets} == {(None,) * 3}
    printed = class_set("pdf").content
    assert not any(
        "Code" in page_text(page) or "online" in page_text(page) for page in pages(printed)
    )
    assert not any(map(FPDFPage_GetAnnotCount, pages(printed)))


def test_what_would_spoil_it_is_refused(refusal):
    assert "built around its route" in refusal("picture.pdf", algorithm="prim")["algorithm"]
    assert "at least 12x12" in refusal("picture.pdf", size=8)["width"]
    assert "just one" in refusal("picture.pdf", shape="star", text="A")["text"]


def test_a_low_level_or_a_long_name_keeps_the_maze_compact():
    def size(**settings):
        data = mazesheets.picture(**settings).data()
        return data["width"], data["height"]

    assert size(text="MIA") == size(text="MIA", level=1) == (24, 18)
    width, height = size(text="CHRISTOPHER")
    assert width < 2.2 * height


def test_the_answer_is_shaded_in_rounded_corridors_too(api):
    assert 'class="distance"' in api("picture.svg", style="corridors", solution=True).text
