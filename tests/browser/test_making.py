"""The teacher's way from the bare address to a sheet in her hand."""

import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.browser.teacher import (
    LINK,
    address,
    arrives,
    button,
    choose,
    choose_algorithm,
    click_cell,
    download,
    download_picture,
    field,
    share,
    walls,
)


def test_the_menus_link_opens_a_ready_puzzle(page):
    page.goto("/maze")
    assert {"seed", "level", "scene"} <= address(page).keys()
    expect(page.locator("#preview .start-picture").first).to_be_attached()
    expect(page.locator("#preview .finish-picture").first).to_be_attached()
    expect(page.locator("#preview .solution")).to_have_count(0)


def test_the_whole_way_without_a_reload(new_page, api):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto(LINK)
    page.evaluate("window.print = () => (document.body.dataset.printed = 'yes')")
    page.get_by_label("Width").fill("12")
    page.get_by_label("Seed").fill("7")
    choose_algorithm(page, "wilson")
    field(page, "title").fill("Šuma <b>")
    field(page, "answers").select_option("after")
    arrives(page, width=12, seed=7, algorithm="wilson", answers="after")
    expect(page.locator("#preview .sheet")).to_have_count(2)
    expect(page.locator("#preview .title").first).to_have_text("Šuma <b>")
    expect(page).to_have_title("Šuma <b> · Maze Sheets")

    pdf, svg = download(page, "Download PDF"), download_picture(page)
    assert pdf.suggested_filename == "Šuma-b-12x10-7.pdf"
    assert len(pypdfium2.PdfDocument(pdf.path())) == 2
    assert svg.suggested_filename == "Šuma-b-12x10-7.svg"
    assert svg.path().read_bytes() == api("maze.svg", **address(page)).content
    assert walls(page) in svg.path().read_text()

    share(page, "Copy link")
    expect(page.get_by_role("status")).to_have_text("Link copied.")
    assert page.evaluate("navigator.clipboard.readText()") == page.url
    button(page, "Print").click()
    expect(page.locator("body")).to_have_attribute("data-printed", "yes")


def test_new_maze_changes_only_the_seed_and_edition(page):
    page.goto(LINK)
    before, old_walls = address(page), walls(page)
    button(page, "New maze").click()
    expect(page.get_by_label("Seed")).not_to_have_value("3")
    assert address(page) == before | {
        "seed": page.get_by_label("Seed").input_value(),
        "edition": "2",
    }
    assert walls(page) != old_walls


def test_the_three_views(page):
    page.goto(LINK)
    marks = page.locator("#preview :is(.start, .finish, .solution)")
    for view, count in [("Solution", 3), ("Plain", 0), ("Start and finish", 2)]:
        choose(page, view)
        expect(marks).to_have_count(count)
        assert address(page)["seed"] == "3"


def test_an_algorithms_own_setting_comes_and_goes_with_it(page):
    page.goto(LINK)
    expect(page.locator("#pick")).to_be_hidden()
    choose_algorithm(page, "growing-tree")
    field(page, "pick").select_option("oldest")
    arrives(page, pick="oldest")
    choose_algorithm(page, "prim")
    arrives(page, algorithm="prim", pick=None)
    expect(page.locator("#pick")).to_be_hidden()


@pytest.mark.parametrize("link", [LINK, "/?width=8&height=10&seed=3"])
def test_clicks_move_start_and_finish(page, link):
    page.goto(link)
    click_cell(page, 2, 5)
    arrives(page, start="2,5", seed=3)
    page.locator("#mover").get_by_label("Finish").check()
    click_cell(page, 7, 0)
    arrives(page, start="2,5", finish="7,0")
    dot = page.locator("#preview .start").evaluate(
        "dot => { const b = dot.getBBox(); return [b.x + b.width / 2, b.y + b.height / 2] }"
    )
    assert dot == pytest.approx([2, 5], abs=0.01)


def test_a_new_size_lets_go_of_chosen_cells_and_says_so(page):
    page.goto(f"{LINK}&start=7,7")
    page.get_by_label("Width").fill("5")
    arrives(page, width=5, start=None)
    expect(page.locator("#replaced")).to_contain_text("replaced: Start.")
