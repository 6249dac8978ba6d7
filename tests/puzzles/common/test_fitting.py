"""What was not set gives way; what is refused names the field that was set, with a remedy."""

import re

import pytest

from tests.support.codes import maze_of
from tests.support.form import Form, choose
from tests.support.pdf import pages


@pytest.mark.parametrize(
    ("link", "blamed"),
    [
        ("quiz.pdf?per_page=9", "per_page"),
        ("multiples.pdf?text=ANA", "text"),
        ("multiples.pdf?level=4&paper=a5", "paper"),
        ("multiples.pdf?level=4&grid=octagon", "grid"),
        ("multiples.pdf?size=30&start=899", "width"),
        ("multiples.pdf?grid=polar&rings=30", "rings"),
        ("spelling.pdf?size=40x9&shape=heart&paper=a5&per_page=6", "height"),
        ("maze.pdf?size=300", "width"),
        ("maze.pdf?size=100&count=2&answers=after&answers_per_page=9", "width"),
        ("maze.pdf?size=5&logo=42", "logo"),
        ("maze.pdf?grid=hex&algorithm=eller", "algorithm"),
        ("maze.pdf?level=2&to_level=3&count=1", "to_level"),
        ("picture.pdf?grid=hex", "grid"),
        ("boxes.pdf?per_page=9", "per_page"),
        ("tracing.pdf?level=4&per_page=9", "per_page"),
    ],
)
def test_a_refusal_blames_what_was_set_and_its_remedy_gives_a_sheet(client, link, blamed):
    route, query = link.split("?")
    given = dict(part.split("=") for part in query.split("&")) | {"seed": "1"}
    [fault] = client.get(f"/api/v1/{route}", params=given).json()["detail"]
    assert fault["loc"][-1] == blamed
    assert client.get(f"/api/v1/{route}", params=given | fault["remedy"]).status_code == 200


def test_a_size_that_was_not_given_makes_room_and_the_page_says_so(api, client):
    maze = api("maze.json", level=1, logo="42", seed=1).json()
    assert (maze["width"], maze["height"]) == (9, 7)
    assert maze_of(client, maze["code"])["passages"] == maze["passages"]
    assert "The size went up to 9 × 7" in client.get("/?level=1&logo=42&seed=1").text


def test_a_rising_pack_has_a_maze_for_each_level_unless_told(api):
    assert len(pages(api("maze.pdf", level=2, to_level=5, seed=1).content)) == 4


def test_a_levels_large_print_gives_way_unless_it_was_asked_for(api, refusal):
    assert len(pages(api("quiz.pdf", level=2, per_page=6, count=6, seed=1).content)) == 1
    assert "per_page" in refusal("quiz.pdf", level=2, per_page=6, large_print=True, seed=1)


def test_clearing_the_level_on_the_form_ends_the_rise(client):
    form = Form(client.get("/?level=2&to_level=4&seed=1"))
    assert (
        Form(choose(client, "/", form, "level", "")).link.keys().isdisjoint({"level", "to_level"})
    )


def test_a_pack_rises_from_the_first_level_unless_told(api):
    alone, both = ({"to_level": 3, "seed": 1} | more for more in ({}, {"level": 1}))
    assert api("maze.pdf", **alone).content == api("maze.pdf", **both).content
    assert api("logic.json", **alone).json()["level"] == 2


def test_large_keys_get_more_room_unless_told(api):
    assert len(pages(api("maze.pdf", size=100, count=6, answers="only", seed=1).content)) > 1


def test_the_form_disables_what_would_be_too_small(client):
    page = client.get("/multiples?level=4&seed=1")
    assert {("per_page", "4"), ("grid", "octagon"), ("paper", "a5")} <= set(Form(page).disabled)
    assert {("grid", "hex"), ("paper", "a3")} <= set(Form(page).choices)
    assert "Needs a smaller puzzle" in page.text


def test_the_page_names_choices_as_the_form_does_and_offers_the_remedy(client):
    page = client.get("/?grid=hex&algorithm=eller&seed=1").text
    assert "work here: Backtracker, Hunt-and-kill" in page
    [mended] = re.findall(r'id="remedy" href="([^"]+)"', page)
    assert client.get(mended.replace("&amp;", "&")).status_code == 200


NAMES = {"names": "\n".join([*(f"Ida {letter}oss" for letter in "BCDFGHV"), "Žan Li, 1"])}


def test_a_level_gives_up_its_difficulty_in_a_huge_maze_and_says_so(client, refusal):
    assert "the puzzle is of level 7, not 5" in client.get("/?level=5&size=110&seed=1").text
    assert refusal("maze.json", level=7, size=110, difficulty="hard").keys() == {"difficulty"}


@pytest.mark.parametrize("query", ["sheet=quiz&level=4&questions=12", "level=7&initials=true"])
def test_one_pupil_does_not_block_a_class(client, query):
    names = {"names": "Ida Voss, 1\nÇağla Demir\nŽan Li"}
    link = f"/api/v1/class-set.pdf?{query}&seed=1&letters=capitals"
    assert client.post(link, data=names).status_code == 200


def test_a_class_is_told_at_once_whose_sheet_fails_and_what_works(client):
    link = {"sheet": "multiples", "level": "1", "per_page": "4", "seed": "1"}
    names = {"names": NAMES["names"] + "\nOmar Aziz, 5"}
    page = client.post("/class", params=link, data=names).text
    assert "For Omar Aziz: This would be too small to use on A4 paper. Set “Mazes per page”" in page
    [fault] = client.post("/api/v1/class-set.pdf", params=link, data=names).json()["detail"]
    mended = client.post("/api/v1/class-set.pdf", params=link | fault["remedy"], data=names)
    assert (fault["loc"][-1], mended.status_code) == ("per_page", 200)
