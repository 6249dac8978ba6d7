import re
from random import Random
from string import ascii_letters

import pytest

import mazesheets
from mazesheets.core.masks.alphabet import LETTERS
from mazesheets.core.masks.bitmap import Bitmap
from mazesheets.core.masks.narrow import on_one_line
from mazesheets.core.masks.packing import pack
from mazesheets.words import Refusal
from tests.support.pdf import PrintedMaze, page_text, pages

NEWEST = {"edition": 2}
ALPHABET = "".join(sorted(LETTERS - {" "}))


def hidden(text, **settings):
    return mazesheets.picture(text=text, solution=True, **settings).data()


def to_colour(data):
    return set(data["solution"][1:-1]) - set(data["dots"])


def at_origin(spots):
    left, top = map(min, zip(*spots, strict=True))
    return {(x - left, y - top) for x, y in spots}


@pytest.mark.parametrize("first", range(0, len(ALPHABET), 60))
def test_what_is_coloured_is_the_letters_and_nothing_else(first):
    for seed in range(first, min(first + 60, len(ALPHABET)), 3):
        text = "H" + ALPHABET[seed : seed + 3]
        data = hidden(text, seed=seed)
        squares = [spot for letter in on_one_line(text).letters[0] for spot in letter]
        strokes = [(2 * x + dx, 2 * y + dy) for x, y in squares for dx in (0, 1) for dy in (0, 1)]
        assert at_origin([data["cells"][cell] for cell in to_colour(data)]) == at_origin(strokes)
        assert len(data["passages"]) == len(data["cells"]) - 1


@pytest.mark.parametrize("text", ["I", "ANA-MARIJA", "AÇÃO ÇÃO", "A-------", "4 B", "Christopher"])
@pytest.mark.parametrize("size", [{}, {"level": 7}, {"size": "75x61"}], ids=str)
def test_every_seed_colours_the_same_cells(text, size):
    made = [hidden(text, seed=seed, **size) for seed in range(3)]
    assert all(to_colour(data) == set(made[0]["picture"]) for data in made)


def test_dots_do_not_show_the_way():
    for seed in range(10):
        data = hidden("Emily", seed=seed)
        assert len(set(data["dots"]) - set(data["solution"])) >= len(data["dots"]) / 2


def test_the_sheet_has_dots_and_its_answer_shades_only_the_letters(api):
    link = {"text": "LEO", "seed": 1, **NEWEST}
    data = api("picture.json", **link).json()
    puzzle, answer = pages(api("picture.pdf", answers="after", **link).content)
    assert "has no dot" in page_text(puzzle)
    marked = {data["start"], data["finish"], *data["dots"]}
    for page, expected in (puzzle, marked), (answer, marked | set(data["picture"])):
        printed = PrintedMaze(page, data["width"], data["height"])
        inked = {cell for cell, at in enumerate(data["cells"]) if printed.colour(*at) != (255,) * 3}
        assert inked == expected
    assert len(data["picture"]) < 200


def corridor_mm(client, **link):
    page = client.get("/picture", params={"seed": 1, "paper": "a4", **NEWEST, **link}).text
    return float(re.search(r"Corridors\D+([\d.]+) mm", page[page.index("Route length") :])[1])


@pytest.mark.parametrize("level", ["", 1, 3, 5])
def test_five_letters_have_corridors_of_five_millimetres(client, level):
    drawn = ("".join(Random(seed).choices(ascii_letters, k=5)) for seed in range(5))
    for name in "EMMAW", "MMMMM", "Mwmwy", "Émily", *drawn:
        assert corridor_mm(client, text=name, level=level) >= 5, name


def test_the_page_says_when_cells_are_too_fine_for_the_level(client):
    def warns(**link):
        page = client.get("/picture", params={"seed": 1, "text": "EMMAW", **NEWEST, **link})
        return "hard to colour" in page.text

    assert warns(level=2)
    assert not warns(level=2, paper="a3")
    assert not warns(level=4)


@pytest.mark.parametrize(
    "settings",
    [
        {"width": 8, "height": 8},
        {"width": 90, "height": 90},
        {"text": "EMMAW", "width": 20},
        {"text": "EMMAW", "width": 20, "edition": 1},
        {"text": "ẀŅẀẀẀẀẀŅẀẀẀẀ", "edition": 1},
    ],
    ids=ascii,
)
def test_a_refusals_advice_gives_a_sheet(settings):
    with pytest.raises(Refusal) as refused:
        mazesheets.picture(seed=1, **settings).data()
    followed = {name: value for name, value in (settings | refused.value.remedy).items() if value}
    assert mazesheets.picture(seed=1, **followed).data()["picture"]


def test_a_picture_of_scattered_pieces_is_made_with_a_note(client):
    corners = pack(Bitmap.of((x % 16 < 4 and y % 16 < 4 for x in range(20)) for y in range(20)))
    for seed in range(3):
        page = client.get("/picture", params={"mask": corners, "seed": seed})
        assert "Much of the route lies outside the picture" in page.text
    assert "Much of the route" not in client.get("/picture?seed=1").text


@pytest.mark.parametrize("edition", [1, 2])
def test_a_class_with_too_small_a_size_is_told_to_leave_it_empty(client, edition):
    link = f"/api/v1/class-set.pdf?sheet=picture&first_names=true&seed=1&edition={edition}"
    names = {"names": "Leo\nEmmaw\nChristopher"}
    assert "Leave the size empty" in client.post(f"{link}&size=32", data=names).text
    assert client.post(link, data=names).content.startswith(b"%PDF")
