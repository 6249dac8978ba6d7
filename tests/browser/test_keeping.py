"""The latest change wins, the page says what it replaced, and Back undoes it."""

import re
from urllib.parse import parse_qsl, urlencode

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
    expect(page.locator("#replaced")).to_contain_text(f"Your change replaced: {words}")
    expect(page.locator("#problem")).to_be_empty()


def undo(page):
    page.locator("#undo-change").click()


def test_an_end_clicked_onto_the_other_takes_its_place(page):
    page.goto(f"{LINK}&start=2,5")
    page.locator("#mover").get_by_label("Finish").check()
    click_cell(page, 2, 5)
    arrives(page, finish="2,5", start=None)
    says(page, "Start.")
    click_cell(page, 3, 3)
    arrives(page, finish="3,3", start=None)


def test_a_click_mends_a_cell_that_is_outside_the_maze(page):
    page.goto(LINK)
    field(page, "start").fill("50,50")
    expect(page.locator("#problem")).to_contain_text("outside the maze")
    click_cell(page, 3, 3)
    arrives(page, start="3,3")


def test_plain_replaces_the_answers_and_only_hides_moved_ends(page):
    page.goto(f"{LINK}&edition=2&start=2,5&finish=7,0&answers=after")
    choose(page, "Plain")
    arrives(page, endpoints="false", answers=None, replaced=None)
    says(page, "Answers (After the puzzles).")
    expect(page.locator("#preview .start")).to_have_count(0)
    page.reload()
    choose(page, "Solution")
    arrives(page, start="2,5", finish="7,0", solution="true")


def test_an_old_link_shows_its_moved_ends_so_plain_replaces_them(page):
    page.goto(f"{LINK.replace('true', 'false')}&start=2,5")
    expect(page.locator("#preview .start")).to_have_count(1)
    choose(page, "Plain")
    says(page, "Start.")
    undo(page)
    arrives(page, start="2,5")


@pytest.mark.parametrize(
    ("link", "name", "earlier", "words"),
    [
        ("/quiz?seed=3", "rows", {"operations": "x", "questions": 5}, "Questions"),
        ("/quiz?seed=3", "rows", {"topic": "times-tables"}, "Topic (Times tables)"),
        (LINK, "text", {"shape": "star"}, "Outline (Star)"),
    ],
)
def test_undo_brings_back_what_typing_replaced(page, link, name, earlier, words):
    page.goto(f"{link}&{urlencode(earlier)}")
    for typed in ("Peru?;Lima;Quito", ";Bern") if name == "rows" else ("A", "B"):
        before = page.url
        field(page, name).press_sequentially(typed)
        expect(page).not_to_have_url(before)
        arrives(page, **dict.fromkeys(earlier))
        expect(page.locator("#replaced")).to_contain_text(words)
    undo(page)
    arrives(page, **earlier, **{name: None})
    expect(field(page, name)).to_have_value("")
    expect(page.locator("#undo-change")).to_be_hidden()


def test_undo_brings_back_words_that_were_replaced_before_they_were_shown(page):
    page.goto(LINK)
    hold(page, "text=LEO")
    with page.expect_request(re.compile("text=LEO")):
        field(page, "text").fill("LEO")
    choose(page, "A surprise")
    says(page, "Your name or number")
    undo(page)
    arrives(page, text="LEO", scene=None)


def test_without_a_script_the_page_says_what_was_replaced(new_page):
    page = new_page(java_script_enabled=False)
    page.goto(f"{LINK}&algorithm=eller")
    field(page, "grid-hex").check()
    button(page, "Update preview").click()
    says(page, "Algorithm (Eller")
    expect(page.get_by_text("Back undoes it")).to_be_visible()


def test_a_click_on_a_picture_moves_an_end_only_when_asked_to(page):
    page.goto(link := "/?seed=3&scene=mixed&level=2&lang=en")
    drawn = page.locator("#preview").inner_html()
    with page.expect_request(re.compile("was=")):
        click_cell(page, 4, 5)
        field(page, "title").fill("Ours")
    arrives(page, title="Ours", start=None)
    page.goto(link)
    page.locator("#mover").get_by_label("Start").check()
    click_cell(page, 4, 5)
    expect(page).to_have_url(re.compile("start="))
    page.get_by_role("button", name="Put start and finish back").click()
    arrives(page, start=None)
    expect(page.locator("#put-back")).to_be_hidden()
    assert page.locator("#preview").inner_html() == drawn


@pytest.mark.parametrize("link", [LINK, "/?seed=3&scene=mixed&level=3", "/?seed=3&text=LEO"])
def test_moved_ends_outlast_a_change_of_language(page, link):
    page.goto(link)
    page.locator("#mover").get_by_label("Start").check()
    click_cell(page, 4, 5)
    expect(page).to_have_url(re.compile("start="))
    start = address(page)["start"]
    field(page, "lang").select_option("es")
    expect(page.locator("html")).to_have_attribute("lang", "es")
    assert address(page)["start"] == start


def test_a_level_keeps_the_number_of_questions(page):
    page.goto("/quiz?seed=3&level=3&questions=5")
    page.locator("#level-4").check()
    arrives(page, level=4, questions=5)


def test_hexagons_replace_an_algorithm_until_she_goes_back(page):
    page.goto(f"{LINK}&algorithm=eller")
    field(page, "grid-hex").check()
    arrives(page, grid="hex", algorithm=None)
    says(page, "Algorithm (Eller")
    page.go_back()
    expect(page.locator("#algorithm")).to_have_value("eller")
    expect(page.locator("#grid-square")).to_be_checked()
    expect(page.locator("#replaced-settings")).to_be_empty()


@pytest.mark.parametrize("earlier", ["algorithm=eller", "grid=polar&rings=6", "weave=50"])
def test_a_picture_wins_over_an_earlier_choice(page, earlier):
    page.goto(f"/?seed=3&{earlier}")
    choose(page, "A surprise")
    arrives(page, scene="mixed", **{earlier.partition("=")[0]: None})
    undo(page)
    arrives(page, scene=None, **dict(parse_qsl(earlier)))


def test_a_pack_has_no_moved_ends(page):
    page.goto(f"{LINK}&start=2,5")
    page.locator("#count").fill("3")
    arrives(page, count=3, start=None)
    says(page, "Start.")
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


def test_undo_on_the_class_page_keeps_the_pupils(page):
    page.goto("/class?seed=3&algorithm=prim")
    page.locator("textarea").first.fill("Ana\nBo")
    expect(page.locator("#preview")).to_contain_text("Ana")
    page.locator("#level-2").check()
    says(page, "Algorithm (Prim")
    undo(page)
    arrives(page, algorithm="prim", level=None)
    expect(page.locator("#algorithm")).to_have_value("prim")
    expect(page.locator("#preview")).to_contain_text("Bo")
