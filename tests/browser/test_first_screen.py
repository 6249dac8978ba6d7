"""What a teacher sees before she scrolls or unfolds anything, on a laptop and on a phone."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from mazesheets.content.scenes import SCENES
from mazesheets.i18n import LANGUAGES
from tests.browser.teacher import LINK, arrives, button, field

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
ESSENTIALS = """[name=level], input[name=scene], [popovertarget=all-scenes].card, #count, #answers,
    #more > summary, #download-pdf"""
OF_PLAIN_MAZE = "[name=view], #width, #height, #seed, #algorithm"
# Those that are off the screen, or whose lower edge has something else on top of it.
OUT_OF_SIGHT = """(controls) => controls.filter((control) => {
    const box = control.getBoundingClientRect();
    return !control.contains(document.elementFromPoint(box.x + box.width / 2, box.bottom - 2));
}).map((control) => control.outerHTML)"""
# A stop's place is where it would be if nothing were sticky.
PLACE_OF_FOCUS = """() => {
    const stop = document.activeElement;
    if (!stop.closest("main")) return null;
    for (const each of document.querySelectorAll(".dock, .stage, .preview"))
        each.style.position = "static";
    const box = stop.getBoundingClientRect();
    return {id: stop.id, left: box.left, right: box.right,
        top: box.top + scrollY, bottom: box.bottom + scrollY};
}"""


def out_of_sight(page, selector):
    page.evaluate("document.fonts.ready")
    assert page.locator(selector).count()
    return page.locator(selector).evaluate_all(OUT_OF_SIGHT)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("path", ["/maze", "/class"])
def test_a_laptop_shows_the_essentials_with_no_scrolling(new_page, path, lang):
    page = new_page(**LAPTOP)
    page.goto(f"{path}?lang={lang}")
    assert not out_of_sight(page, ESSENTIALS)
    assert path == "/class" or not out_of_sight(page, OF_PLAIN_MAZE)
    expect(page.locator("#preview .sheet").first).to_be_in_viewport(ratio=0.99)
    expect(page.locator("details[open]")).to_have_count(0)


@pytest.mark.parametrize("script", [True, False], ids=["script", "no script"])
@pytest.mark.parametrize("path", ["/maze", "/class"])
def test_any_picture_is_two_clicks_away_and_then_stands_in_the_row(new_page, path, script):
    page = new_page(java_script_enabled=script, **LAPTOP)
    page.goto(f"{path}?level=2&seed=3&scene=mixed")
    page.get_by_role("button", name="More pictures").click()
    menu = page.locator("#all-scenes")
    offered = {each.get_attribute("value") for each in menu.locator("[name=scene]").all()}
    assert offered >= SCENES.keys()
    menu.get_by_role("button", name="Snowman").click()
    arrives(page, scene="snowman", level=2, seed=3)
    expect(menu).to_be_hidden()
    expect(page.get_by_role("radio", name="Snowman")).to_be_checked()


def test_the_picture_can_be_left_out(page):
    page.goto("/maze")
    page.locator("#scene-").check()
    arrives(page, scene=None, level=2)


@pytest.mark.parametrize(
    ("link", "pictures"),
    [
        ("/?seed=3", []),
        ("/?seed=3&shape=cat", ["cat"]),
        ("/class?seed=3", []),
        ("/picture?seed=3", ["fish", "cat"]),
        ("/class?seed=3&sheet=picture", ["fish", "cat"]),
    ],
)
def test_outlines_that_are_pictures_give_way_to_scenes(page, link, pictures):
    page.goto(link)
    expect(field(page, "shape-star")).to_be_visible()
    shown = [name for name in ("fish", "cat") if page.locator(f"#shape-{name}").is_visible()]
    assert shown == pictures


def test_more_says_what_is_changed_inside_it(page):
    page.goto(f"{LINK}&grid=hex&title=<b>Ours")
    expect(page.locator("#more-set small")).to_have_text(["Title: <b>Ours", "Cells: Hexagons"])
    field(page, "large_print").check()
    expect(page.locator("#more-set")).to_contain_text("Large print")
    expect(page.locator("#more [data-changed]")).to_have_count(3)


def test_levels_are_named_with_their_ages(page):
    page.goto("/?seed=3&level=1&count=2&to_level=2")
    expect(page.get_by_role("radio", name="2 Ages 5–6")).to_be_visible()
    expect(page.locator("#to_level [value='2']")).to_have_text("2 · Ages 5–6")
    page.goto("/class")
    page.fill("#names", "Ida Voss")
    expect(page.locator("#pupil-0-level [value='2']")).to_have_text("2 · Ages 5–6")


@pytest.mark.parametrize("path", ["/maze", "/quiz", "/class"])
def test_the_sheet_and_download_stay_in_sight_on_a_phone(new_page, path):
    page = new_page(**PHONE)
    page.goto(path)
    sheet = page.locator("#preview .sheet").first
    for name in ("title", "lang", "level-3"):
        field(page, name).focus()
        assert not out_of_sight(page, f"#download-pdf, #{name}"), name
        expect(sheet).to_be_in_viewport(ratio=0.99)
    page.set_viewport_size({"width": 390, "height": 400})  # what a keyboard leaves
    field(page, "instructions").focus()
    assert not out_of_sight(page, "#instructions")
    expect(sheet).to_be_in_viewport(ratio=0.99)


def test_an_error_shows_beside_the_control_that_caused_it(new_page):
    page = new_page(**PHONE)
    page.goto(f"{LINK}&scene=cat")
    page.fill("#width", "1")
    expect(page.locator("#width-error")).to_contain_text("from 2 to 500")
    expect(page.locator("#width-error")).to_be_in_viewport()
    expect(button(page, "Print")).to_be_disabled()
    page.fill("#width", "9")
    expect(page.locator(".error:visible")).to_have_count(0)


@pytest.mark.parametrize("screen", [LAPTOP, PHONE], ids=["laptop", "phone"])
@pytest.mark.parametrize("path", ["/?level=2&count=3&seed=3", "/class"])
def test_tab_follows_the_eye(new_page, path, screen):
    page = new_page(**screen)
    page.goto(path)
    page.locator("#preview").focus()
    stops = []
    while stop := page.evaluate(PLACE_OF_FOCUS):
        stops.append(stop)
        page.keyboard.press("Tab")
    assert {"answers", "download-pdf"} <= {stop["id"] for stop in stops}
    for before, after in pairwise(stops):
        is_below = after["top"] >= before["bottom"] - 1
        is_beside = after["left"] >= before["right"] - 1
        assert is_below or is_beside, (before, after)
