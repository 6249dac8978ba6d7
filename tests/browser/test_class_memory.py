"""The class page loses nothing: to a slow line, a reload, or the end of the day."""

import pytest
from playwright.sync_api import expect

from tests.browser.class_teacher import (
    LINK,
    block_site_data,
    downloaded,
    name,
    press,
    shows,
    upload,
)
from tests.browser.teacher import arrives, field
from tests.browser.test_axe import violations

LIST = "Nia Okafr\nTom Berg\nLi Wu\nIda Voss"
EDITED = ("Nia Okafor", "Li Wu", "Ida Voss")


@pytest.fixture
def listed(page):
    page.goto(LINK)
    page.fill("#names", LIST)
    shows(page, *LIST.split("\n"))
    return page


@pytest.fixture
def edited(listed):
    name(listed, 1).fill("Nia Okafor")
    press(listed, "Remove pupil 2")
    listed.get_by_label("Level of pupil 2").select_option("5")
    return listed


@pytest.fixture
def slow(listed):
    network = listed.context.new_cdp_session(listed)
    network.send("Network.enable")
    line = {"offline": False, "latency": 400, "downloadThroughput": -1, "uploadThroughput": -1}
    network.send("Network.emulateNetworkConditions", line)
    return listed


def is_as_edited(page):
    shows(page, *EDITED)
    expect(page.locator("#pupil-1-level")).to_have_value("5")
    expect(page.locator("#preview")).to_contain_text("Nia Okafor")


def test_no_edit_waits_for_a_reply(slow):
    press(slow, "Remove pupil 2")
    press(slow, "Remove pupil 2")
    press(slow, "New mazes")
    name(slow, 1).fill("Nia Okafor")
    press(slow, "Add a pupil")
    slow.keyboard.type("Ada May Roy", delay=150)
    *sheets, _ = downloaded(slow)
    pupils = ["Nia Okafor", "Ida Voss", "Ada May Roy"]
    shows(slow, *pupils)
    expect(slow.locator("#seed")).not_to_have_value("4")
    for pupil, sheet in zip(pupils, sheets, strict=True):
        assert pupil in sheet


def test_typing_goes_on_while_a_changed_list_arrives(slow):
    slow.fill("#names", f"Ada Roy\n{LIST}")
    name(slow, 2).fill("Thomas ")
    expect(name(slow, 5)).to_be_visible()
    slow.keyboard.type("Berg")
    shows(slow, "Ada Roy", "Nia Okafr", "Thomas Berg", "Li Wu", "Ida Voss")


def test_the_list_outlasts_a_reload_and_other_pages(edited):
    edited.reload()
    is_as_edited(edited)
    edited.get_by_role("link", name="Reprint").first.click()
    edited.go_back()
    is_as_edited(edited)
    edited.get_by_role("link", name="Reprint").first.click()
    edited.get_by_role("link", name="Class set").first.click()
    arrives(edited, level=2, seed=4)
    is_as_edited(edited)


def test_a_reload_after_a_change_of_language_keeps_later_edits(listed):
    field(listed, "lang").select_option("pt")
    expect(listed.locator("html")).to_have_attribute("lang", "pt")
    listed.wait_for_load_state()
    listed.locator("#pupil-1-remove").click()
    listed.reload()
    shows(listed, "Nia Okafr", "Li Wu", "Ida Voss")


def test_a_file_and_its_columns_outlast_a_reload(page):
    page.goto(LINK)
    upload(page, b"Roy;Ada\nBerg;Tom")
    page.select_option("#column", "2")
    shows(page, "Ada", "Tom")
    page.reload()
    expect(page.locator("#kept-file")).to_contain_text("4b.csv")
    shows(page, "Ada", "Tom")
    expect(page.locator("#column")).to_have_value("2")


def test_a_class_is_remembered_only_when_asked_and_until_forgotten(edited):
    assert edited.evaluate("localStorage.length") == 0
    edited.get_by_label("Name of the class").fill("4B <i>")
    press(edited, "Remember this class on this device")
    expect(edited.locator("#remembered")).to_contain_text("4B <i>")

    tomorrow = edited.context.new_page()
    tomorrow.goto("/class")
    shows(tomorrow)
    press(tomorrow, "4B <i>")
    arrives(tomorrow, level=2, seed=4)
    is_as_edited(tomorrow)
    assert downloaded(tomorrow) == downloaded(edited)
    press(tomorrow, "Forget 4B <i>")
    expect(edited.locator("#remembered")).to_be_empty()
    assert tomorrow.evaluate("localStorage.length") == 0


def remember(page, class_name):
    page.get_by_label("Name of the class").fill(class_name)
    press(page, "Remember this class on this device")


def shelf(page):
    return expect(page.locator("#remembered .button"))


def test_remember_updates_its_own_class_and_no_other(edited):
    remember(edited, "4B")
    shelf(edited).to_have_text(["4B"])
    press(edited, "Remove pupil 3")
    shows(edited, *EDITED[:2])
    remember(edited, "4B")
    edited.fill("#names", "Eva Kos\nLuka Horvat\nLi Wu\nMax Orr")
    press(edited, "Remember this class on this device")
    expect(edited.locator("#status")).to_contain_text("remembered as 4B (2)")
    shelf(edited).to_have_text(["4B", "4B (2)"])
    press(edited, "4B")
    shows(edited, *EDITED[:2])


def test_forgetting_a_class_can_be_undone(edited):
    remember(edited, "4B")
    press(edited, "Forget 4B")
    shelf(edited).to_have_count(0)
    edited.keyboard.press("Enter")  # on Undo
    tomorrow = edited.context.new_page()
    tomorrow.goto("/class")
    press(tomorrow, "4B")
    is_as_edited(tomorrow)


def test_opening_a_class_over_an_unremembered_list_can_be_undone(edited):
    remember(edited, "4B")
    shelf(edited).to_have_text(["4B"])
    edited.fill("#names", "Eva Kos\nLuka Horvat")
    shows(edited, "Eva Kos", "Luka Horvat")
    press(edited, "4B")
    is_as_edited(edited)
    press(edited, "Undo")
    shows(edited, "Eva Kos", "Luka Horvat")


def test_removed_pupils_come_back_in_their_places_with_their_sheets(edited):
    before = downloaded(edited)
    press(edited, "Remove pupil 2")
    press(edited, "Remove pupil 2")
    shows(edited, "Nia Okafor")
    expect(edited.locator("#undo-row")).to_contain_text("Removed: Ida Voss")
    press(edited, "Undo")
    press(edited, "Undo")
    assert downloaded(edited) == before


def test_levels_outlast_emptying_the_list_and_pasting_it_again(edited):
    edited.fill("#names", "")
    shows(edited)
    assert "Okaf" not in edited.evaluate("JSON.stringify(sessionStorage)")
    edited.fill("#names", "\n".join(EDITED))
    is_as_edited(edited)


def test_with_site_data_blocked_the_class_prints_and_remember_says_why_not(page):
    block_site_data(page)
    page.goto("/class")
    page.fill("#names", LIST)
    press(page, "Remove pupil 2")
    remember(page, "4B")
    expect(page.locator("#status")).to_contain_text("site data is blocked")
    assert "Li Wu" in downloaded(page)[1]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_with_every_part_showing(new_page, scheme):
    page = new_page(color_scheme=scheme)
    page.goto("/class?sheet=picture&first_names=true&seed=1")
    page.fill("#names", "Name,Level\nLi Wu,2\nLi Wu,2\nМария,3")
    page.get_by_label("Name of the class").fill("4B")
    page.keyboard.press("Enter")
    expect(page.locator("#remembered")).to_contain_text("4B")
    press(page, "Remove pupil 1")
    press(page, "Add a pupil")
    expect(page.locator("#preview")).to_have_attribute("aria-busy", "false")
    expect(page.locator("#preview .sheet").first).to_have_css("opacity", "1")
    assert not violations(page)
