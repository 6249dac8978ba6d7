"""The latest change wins, the page says what gave way, and that comes back when it can."""

import pytest
from playwright.sync_api import expect

from tests.browser.teacher import (
    LINK,
    address,
    arrives,
    button,
    choose,
    click_cell,
    field,
    hold,
)


def says(page, words):
    expect(page.get_by_role("status")).to_contain_text(words)
    expect(page.locator("#problem")).to_be_empty()


def test_an_end_clicked_onto_the_other_takes_its_place(page):
    page.goto(f"{LINK}&start=2,5")
    page.locator("#mover").get_by_label("Finish").check()
    click_cell(page, 2, 5)
    arrives(page, finish="2,5", start=None)
    says(page, "has reset: Start.")
    click_cell(page, 3, 3)
    arrives(page, finish="3,3", start=None)


def test_a_click_mends_a_cell_that_is_outside_the_maze(page):
    page.goto(LINK)
    field(page, "start").fill("50,50")
    expect(page.locator("#problem")).to_contain_text("outside the maze")
    click_cell(page, 3, 3)
    arrives(page, start="3,3")


def test_a_look_at_plain_loses_nothing(page):
    page.goto(f"{LINK}&start=2,5&finish=7,0&answers=after")
    choose(page, "Plain")
    arrives(page, start=None, answers=None, aside=None, dropped=None)
    says(page, "again: Start; Finish; Answers.")
    field(page, "title").fill("Ours")
    arrives(page, title="Ours", start=None)
    page.go_back()
    expect(field(page, "title")).to_have_value("")
    choose(page, "Solution")
    arrives(page, start="2,5", finish="7,0", answers="after")


@pytest.mark.parametrize(
    ("link", "name", "kept"),
    [
        ("/quiz?seed=3&operations=x&questions=5", "rows", {"operations": "x", "questions": 5}),
        ("/quiz?seed=3&topic=times-tables", "rows", {"topic": "times-tables"}),
        (f"{LINK}&shape=star", "text", {"shape": "star", "width": 8}),
    ],
)
def test_typing_and_deleting_loses_nothing(page, link, name, kept):
    page.goto(link)
    for typed in ("Peru?;Lima;Quito", "Peru?;Lima;Bern") if name == "rows" else ("A", "AB"):
        with page.expect_response(
            lambda response: "aside=" in response.url and response.status != 303
        ):
            field(page, name).fill(typed)
        arrives(page, **dict.fromkeys(kept))
    field(page, name).fill("")
    arrives(page, **kept, **{name: None})


def test_a_level_keeps_the_number_of_questions(page):
    page.goto("/quiz?seed=3&level=3&questions=5")
    page.locator("#level-4").check()
    arrives(page, level=4, questions=5)


def test_an_algorithm_gives_way_to_hexagons_and_comes_back(page):
    page.goto(f"{LINK}&algorithm=eller")
    field(page, "grid-hex").check()
    arrives(page, grid="hex", algorithm=None)
    says(page, "again: Algorithm.")
    field(page, "grid-square").check()
    arrives(page, grid=None, algorithm="eller")


@pytest.mark.parametrize("earlier", ["algorithm=eller", "grid=polar&rings=6", "weave=50"])
def test_a_picture_wins_over_an_earlier_choice(page, earlier):
    page.goto(f"/?seed=3&{earlier}")
    choose(page, "A surprise")
    arrives(page, scene="mixed", **{earlier.partition("=")[0]: None})
    says(page, "Set aside")


def test_a_pack_has_no_moved_ends(page):
    page.goto(f"{LINK}&start=2,5")
    page.locator("#count").fill("3")
    arrives(page, count=3, start=None)
    says(page, "has reset: Start.")
    expect(page.locator("#no-mover")).to_be_visible()
    click_cell(page, 3, 3)
    choose(page, "Solution")
    arrives(page, solution="true", start=None)


def test_new_maze_is_not_lost_to_a_later_change(page):
    page.goto(LINK)
    hold(page, "new=1")
    button(page, "New maze").click()
    choose(page, "Solution")
    arrives(page, solution="true")
    seed = address(page)["seed"]
    assert seed != "3"
    choose(page, "Start and finish")
    arrives(page, solution=None, seed=seed)


def test_one_click_gives_a_rising_pack_its_sizes_back(page):
    page.goto(f"{LINK}&level=1")
    expect(page.locator("#fixed-size")).to_be_hidden()
    field(page, "to_level").select_option("4")
    page.get_by_text("Let each level set the size").click()
    arrives(page, to_level=4, width=None, height=None)
    expect(page.locator("#fixed-size")).to_be_hidden()


def test_one_click_gives_pupils_the_sizes_of_their_levels(page):
    page.goto("/class?seed=3&size=8")
    expect(page.locator("#fixed-size")).to_be_hidden()
    page.locator("textarea").first.fill("Name,Level\nAna,1\nBo,4")
    page.get_by_text("Let each level set the size").click()
    arrives(page, width=None, height=None, size=None)
    expect(page.locator("#preview")).to_contain_text("Ana")
