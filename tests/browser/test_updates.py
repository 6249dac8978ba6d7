"""History, typing, and a server that is slow or away."""

import re

from playwright.sync_api import expect

from tests.browser.teacher import (
    LINK,
    address,
    arrives,
    button,
    choose,
    choose_algorithm,
    click_cell,
    download_picture,
    field,
    hold,
    walls,
)


def test_back_and_forward_restore_form_and_preview(page):
    page.goto(LINK)
    first = walls(page)
    choose_algorithm(page, "prim")
    arrives(page, algorithm="prim")
    second = walls(page)
    for width in (9, 11):  # typing on in one field is one step
        page.get_by_label("Width").fill(str(width))
        arrives(page, width=width)
    shown = page.locator("#preview .walls")
    page.go_back()
    expect(shown).to_have_attribute("d", second)
    expect(page.get_by_label("Width")).to_have_value("8")
    page.go_back()
    expect(shown).to_have_attribute("d", first)
    expect(page.locator("#algorithm")).to_have_value("backtracker")
    page.go_forward()
    expect(shown).to_have_attribute("d", second)


def test_a_slow_answer_never_overwrites_a_newer_one(page):
    page.goto(LINK)
    held = hold(page, "algorithm=prim")
    choose_algorithm(page, "prim")
    expect(page.get_by_role("status")).to_have_text("Working…")
    choose_algorithm(page, "wilson")
    arrives(page, algorithm="wilson")
    held[0].fulfill(response=held[0].fetch())
    page.wait_for_timeout(300)
    assert address(page)["algorithm"] == "wilson"
    expect(page.locator("#preview .footer")).to_contain_text("Wilson")


def test_a_slow_click_never_overwrites_a_newer_one(page):
    page.goto(LINK)
    held = hold(page, r"maze\.json")
    click_cell(page, 1, 1)
    click_cell(page, 4, 4)
    expect(page.get_by_role("status")).to_have_text("Working…")
    held[0].continue_()
    arrives(page, start="4,4")
    page.wait_for_timeout(300)
    assert address(page)["start"] == "4,4"


def test_an_update_leaves_the_typist_alone(page):
    page.goto(LINK)
    field(page, "title").press_sequentially("Our ")
    arrives(page, title="Our")
    page.keyboard.type("maze")
    arrives(page, title="Our+maze")


def test_an_emptied_seed_is_drawn_only_once(page):
    page.goto(LINK)
    page.get_by_label("Seed").fill("")
    expect(page).not_to_have_url(re.compile("seed=3&"))
    drawn = address(page)["seed"]
    choose(page, "Solution")
    arrives(page, solution="true", seed=drawn)


def test_a_download_has_what_was_typed_a_moment_ago(page):
    page.goto(LINK)
    page.get_by_label("Seed").fill("41")
    assert download_picture(page).suggested_filename == "maze-8x10-41.svg"


def test_a_lost_update_is_told_and_made_good_before_a_download(new_page):
    page = new_page(tolerate=[502])
    page.goto(LINK)
    page.route(re.compile("was="), lambda route: route.fulfill(status=502, body="Away"), times=1)
    page.get_by_label("Seed").fill("41")
    expect(page.get_by_role("status")).to_contain_text("did not answer")
    assert download_picture(page).suggested_filename == "maze-8x10-41.svg"


def test_a_busy_server_is_asked_again(new_page):
    page = new_page(tolerate=[503])
    page.goto(LINK)
    page.route(re.compile("was="), lambda route: route.fulfill(status=503), times=1)
    button(page, "New maze").click()
    expect(page.get_by_label("Seed")).not_to_have_value("3")


def test_of_two_quick_changes_that_conflict_the_later_wins(page):
    page.goto("/quiz?seed=3")
    page.evaluate("""() => {
        for (const [id, text] of [["questions", "5"], ["rows", "Capital of Peru?;Lima;Quito"]]) {
            document.getElementById(id).value = text;
            document.getElementById(id).dispatchEvent(new Event("input", { bubbles: true }));
        }
    }""")
    expect(page.locator("#preview")).to_contain_text("Capital of Peru?")
    arrives(page, questions=None)


def test_what_is_typed_before_the_script_arrives_is_shown(page):
    held = hold(page, "form.js")
    with page.expect_request(re.compile("form.js")):
        page.goto(LINK, wait_until="commit")
    page.get_by_label("Width").fill("6")
    held[0].continue_()
    arrives(page, width=6)
