"""Errors stand beside their field, and nothing typed is lost."""

import pytest
from playwright.sync_api import expect

from tests.browser.teacher import (
    LINK,
    arrives,
    button,
    choose_algorithm,
    download_picture,
    field,
)


@pytest.mark.parametrize(
    ("name", "wrong", "sentence", "right"),
    [
        ("width", "ten", "from 2 to 500", "10"),
        ("start", "50,50", "50,50 is outside", "1,1"),
        ("title", "x" * 121, "at most 120", "Short"),
    ],
    ids=["width", "start", "title"],
)
def test_a_fault_is_shown_kept_and_mended(page, name, wrong, sentence, right):
    page.goto(LINK)
    field(page, name).fill(wrong)
    error = page.locator(f"#{name}-error")
    expect(error).to_contain_text(sentence)
    choose_algorithm(page, "prim")
    arrives(page, algorithm="prim")
    for _ in ("live", "reloaded"):
        expect(error).to_be_visible()
        expect(page.locator(f"#{name}")).to_have_value(wrong)
        expect(page.locator(f"#{name}")).to_have_attribute("aria-invalid", "true")
        expect(page.locator("#problem")).to_contain_text(f"{name.title()}: ")
        expect(button(page, "Print")).to_be_disabled()
        assert button(page, "Download PDF").get_attribute("href") is None
        page.reload()
    field(page, name).fill(right)
    expect(error).to_be_hidden()
    expect(page.locator("#problem")).to_be_hidden()
    expect(page.locator("#preview .footer")).to_contain_text("Prim")
    expect(button(page, "Print")).to_be_enabled()


def test_a_fault_opens_its_fold(page):
    page.goto(LINK)
    page.locator("#finish").evaluate("""field => {
        field.value = "50,50";
        field.dispatchEvent(new Event("input", { bubbles: true }));
    }""")
    expect(page.locator("#finish-error")).to_be_visible()
    expect(page.locator("#finish-error")).to_contain_text("outside the maze")


def test_an_unknown_choice_in_a_link_is_not_swapped_silently(page):
    page.goto(f"{LINK}&paper=b5")
    choose_algorithm(page, "prim")
    arrives(page, algorithm="prim", paper="b5")
    field(page, "paper").select_option("a4")
    arrives(page, paper="a4")
    expect(page.locator("#preview .sheet")).to_be_visible()


def test_choosing_the_algorithm_that_a_setting_needs_keeps_the_setting(page):
    page.goto(f"{LINK}&hunt_after=4")
    expect(page.locator("#hunt_after-error")).to_be_visible()
    choose_algorithm(page, "hunt-and-kill")
    arrives(page, algorithm="hunt-and-kill", hunt_after=4)


def test_a_maze_too_dense_for_paper_is_still_an_svg(page):
    page.goto(LINK)
    page.get_by_label("Width").fill("400")
    expect(page.locator("#width-error")).to_contain_text("largest size that fits")
    expect(page.locator("#preview svg")).to_be_visible()
    expect(button(page, "Print")).to_be_disabled()
    assert button(page, "Download PDF").get_attribute("href") is None
    assert download_picture(page).suggested_filename == "maze-400x10-3.svg"
