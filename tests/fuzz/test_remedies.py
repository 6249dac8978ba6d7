"""Every remedy gives a sheet, and no larger one fits than it says. `FUZZ_EXAMPLES` runs longer."""

import html
import os
import random
import re

import pytest

from mazesheets.kinds import KINDS

ROUNDS = int(os.environ.get("FUZZ_EXAMPLES", "3"))
CROWDING = {
    "width": [3, 21, 45],
    "height": [3, 30],
    "size": [4, 60],
    "per_page": [4, 6, 9],
    "paper": ["a5"],
    "orientation": ["landscape"],
    "answers": ["after"],
    "large_print": ["true"],
    "to_level": [3],
    "text": ["I", "MIA"],
    "logo": ["4B"],
    "grid": ["hex"],
    "algorithm": ["eller"],
    "start": [70],
    "questions": [12],
    "topic": ["time"],
    "bridges": ["true"],
}
LARGEST = re.compile(r"(?:At this (\w+), the )?largest size that fits is (\d+)x(\d+)")


def crowded(kind, chance):
    """A link with valid values that are likely to be too much together."""
    options = kind.schema.options

    def is_valid(name, value):
        values = options["width" if name == "size" else name].values.schema()
        is_listed = value in values.get("enum", [value])
        return is_listed and ("maximum" not in values or value <= values["maximum"])

    offered = [
        (name, value)
        for name, values in CROWDING.items()
        if ("width" if name == "size" else name) in options
        for value in values
        if is_valid(name, value)
    ]
    link = dict(chance.sample(offered, 3))
    if "size" in link:
        link = {name: value for name, value in link.items() if name not in ("width", "height")}
    return link | ({"seed": chance.randrange(1000)} if "seed" in options else {"seeds": 1})


def followed(ask, link):
    """The fault, if `link` has one with a remedy, once that has been seen to work."""
    response = ask(link)
    assert response.status_code in (200, 422), response.url
    fault = {} if response.is_success else response.json()["detail"][0]
    if "remedy" not in fault:
        assert "too small" not in fault.get("msg", ""), response.url
        return None
    mended = link | fault["remedy"]
    assert ask(mended).status_code == 200, (response.url, fault)
    if largest := LARGEST.search(fault["msg"]):
        kept, width, height = largest.groups()
        assert (mended["width"], mended["height"]) == (width, height)
        for side in {"width", "height"} - {kept}:
            larger = ask(mended | {side: int(mended[side]) + 1})
            assert larger.status_code == 422, (response.url, fault)
    return fault


def first_page(client, kind):
    """It is laid out as the PDF is, for less work."""
    return lambda link: client.get(f"/api/v1/{kind}.svg", params=link | {"page": 1})


@pytest.mark.parametrize("edition", [1, 2])
def test_a_sheets_remedy_works(client, edition):
    chance = random.Random(edition)
    faults = [
        followed(first_page(client, kind.name), crowded(kind, chance) | {"edition": edition})
        for kind in list(KINDS.values()) * ROUNDS
    ]
    assert sum(map(bool, faults)) >= len(faults) // 3


def class_set(client):
    names = {"names": "Ida Voss, 1\nMaximilian Li, 4"}
    return lambda link: client.post("/api/v1/class-set.pdf", params=link, data=names)


def test_a_class_sets_largest_size_has_the_room_of_the_line_for_a_name(client):
    link = {"sheet": "multiples", "orientation": "landscape", "per_page": 9, "width": 45, "seed": 1}
    assert followed(class_set(client), link)["remedy"] == {"width": "7", "height": "3"}


def test_a_class_sets_remedy_works(client):
    ask, chance, faults = class_set(client), random.Random(1), []
    for name in ["multiples", "picture"] * ROUNDS:
        link = crowded(KINDS[name], chance) | {"sheet": name, "edition": chance.choice([1, 2])}
        faults.append(followed(ask, {k: v for k, v in link.items() if k != "to_level"}))
    assert any(faults)


@pytest.mark.parametrize(
    "part", ["multiples?height=45&to_level=3", "quiz?logo=4B&width=5&per_page=9"]
)
def test_a_parts_remedy_works_on_the_booklets_page(client, part):
    page = client.get(
        "/booklet", params={"part": f"{part}&seed=1", "fold": "true"}, follow_redirects=True
    )
    [mended] = re.findall(r'name="mend"[^>]* data-part="([^"]+)"', page.text)
    link = {"part": html.unescape(mended), "fold": "true"}
    assert client.get("/api/v1/booklet.json", params=link).status_code == 200


NO_LOGO = "There is no room for these block letters. Clear “Block letters in the middle”."


@pytest.mark.parametrize("edition", [1, 2])
def test_the_advice_is_about_what_was_set(client, edition):
    def advice(kind, **link):
        fault = followed(first_page(client, kind), link | {"edition": edition})
        return fault["loc"][-1], fault["msg"].removeprefix(
            "This would be too small to use on A4 paper. "
        )

    assert advice("quiz", shape="shamrock", logo="4B", seed=238) == ("logo", NO_LOGO)
    assert advice("quiz", shape="shamrock", logo="4B", seed=238, size=20) == ("logo", NO_LOGO)
    roomy = {1: "34x21", 2: "35x21"}[edition]
    assert advice("spelling", text="MIA", seed=1) == ("text", f"Make the size {roomy}.")
    largest = {1: "8x28", 2: "8x27"}[edition]
    assert advice("multiples", height=30, seed=5) == (
        "height",
        f"At this width, the largest size that fits is {largest}.",
    )
