"""From the first screen to a sheet, and from a sheet to more of it."""

import pytest
from playwright.sync_api import expect

from tests.browser import class_teacher
from tests.browser.teacher import arrives, button, download, field, share
from tests.browser.test_first_screen import LAPTOP, PHONE, out_of_sight
from tests.support.pdf import page_text, pages


@pytest.mark.parametrize("script", [True, False], ids=["script", "no script"])
def test_she_types_chooses_an_age_opens_a_sheet_and_comes_back(new_page, script):
    page = new_page(java_script_enabled=script, **PHONE)
    page.goto("/")
    expect(page.locator(".sheets img").first).to_be_in_viewport(ratio=1)
    page.get_by_role("searchbox").fill("x7")
    page.get_by_role("button", name="9–10").click()
    page.get_by_role("link", name="Times tables for 7").first.click()
    arrives(page, topic="times-tables", of=7, level=4, paper="letter")
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("x7")
    page.reload()
    expect(page.get_by_role("searchbox")).to_have_value("x7")
    expect(page.get_by_role("button", name="9–10", pressed=True)).to_be_visible()


def test_size_algorithm_and_seed_are_on_the_first_screen(new_page):
    page = new_page(**LAPTOP)
    page.goto("/?lang=hr")
    assert not out_of_sight(page, "#q, .chip, #width, #height, #seed, #algorithm")
    page.select_option("#algorithm", "prim")
    page.fill("#width", "9")
    page.fill("#seed", "3")
    page.keyboard.press("Enter")
    arrives(page, width=9, seed=3, algorithm="prim", lang="hr")


def test_three_levels_have_what_she_has_just_typed(page):
    page.goto("/roads?level=2&seed=3")
    field(page, "title").fill("Friday")
    sheets = pages(download(page, "Three levels").path().read_bytes())
    assert all("Friday" in page_text(each) for each in sheets[:3])


def test_a_remembered_class_gets_the_sheet_that_she_came_from(page):
    page.goto(class_teacher.LINK)
    page.fill("#names", "Ida Voss\nTom Berg")
    class_teacher.shows(page, "Ida Voss", "Tom Berg")
    page.fill("#class-name", "4B")
    page.keyboard.press("Enter")
    expect(page.locator("#remembered")).to_contain_text("4B")
    for tab in page, page.context.new_page():
        tab.goto("/boxes?topic=time&level=3&seed=5")
        button(tab, "One for each pupil").click()
        if tab is not page:
            tab.get_by_role("button", name="4B", exact=True).click()
        class_teacher.shows(tab, "Ida Voss", "Tom Berg")
        arrives(tab, sheet="boxes", topic="time", level=3)


def test_a_booklet_of_a_sheet_leaves_her_draft_alone(page):
    page.goto("/?level=2&scene=fish&seed=3")
    share(page, "Add to booklet")
    expect(page.locator("#added")).to_be_visible()
    page.goto("/logic?level=3&seed=3")
    button(page, "Make a booklet").click()
    expect(page.locator("#preview .sheet")).to_have_count(12)
    page.get_by_role("link", name="Booklet 1").click()
    expect(page.locator("#parts")).to_contain_text("Fish")
