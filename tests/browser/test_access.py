"""Without JavaScript, without a mouse, and on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.teacher import LINK, address, arrives, button, choose, download, field


def test_without_javascript(new_page):
    page = new_page(java_script_enabled=False)
    page.goto(LINK)
    expect(button(page, "Print")).to_be_hidden()
    choose(page, "Solution")
    field(page, "title").fill("Šuma")
    page.get_by_label("Width").fill("1")
    page.get_by_role("button", name="Update preview").click()
    expect(page.locator("#width-error")).to_contain_text("from 2 to 500")
    page.get_by_label("Width").fill("6")
    page.keyboard.press("Enter")
    arrives(page, width=6, seed=3, solution="true")
    expect(page.locator("#preview .solution")).to_be_visible()
    assert download(page, "Download PDF").suggested_filename == "Šuma-6x10-3-solution.pdf"
    button(page, "New maze").click()
    expect(page.get_by_label("Seed")).not_to_have_value("3")
    assert address(page)["title"] == "Šuma"


def tab_to(page, selector):
    for _ in range(80):
        page.keyboard.press("Tab")
        if page.locator(f"{selector}:focus").count():
            return
    pytest.fail(f"Tab never reaches {selector}")


def test_by_keyboard_alone(page):
    page.goto(LINK)
    tab_to(page, "#width")
    page.keyboard.type("6\n")
    arrives(page, width=6, seed=3)  # Enter is not New maze
    tab_to(page, "[name=algorithm]")
    page.keyboard.press("ArrowDown")
    arrives(page, algorithm="hunt-and-kill")
    expect(page.locator("#algorithm")).to_be_focused()
    tab_to(page, "#more > summary")
    page.keyboard.press("Enter")
    tab_to(page, "#start")
    page.keyboard.type("2,3")
    arrives(page, start="2,3")
    tab_to(page, "#download-pdf")
    with page.expect_download() as started:
        page.keyboard.press("Enter")
    assert started.value.suggested_filename == "maze-6x10-3.pdf"


def test_a_phone_never_scrolls_sideways(new_page):
    page = new_page(viewport={"width": 320, "height": 640}, is_mobile=True, has_touch=True)
    for query in (
        f"size=8&answers=after&orientation=landscape&title={'W' * 120}",
        "size=400x4",
        f"size=1&paper={'W' * 120}&start=x",
    ):
        page.goto(f"/?seed=3&{query}")
        page.locator("details").evaluate_all("folds => folds.forEach((fold) => fold.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth") == 320, query
