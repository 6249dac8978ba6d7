"""The menu of a sheet's pictures."""

from playwright.sync_api import expect

from tests.browser.teacher import LINK, button, download_picture, field

PACK = f"{LINK}&count=3"


def test_the_menu_follows_a_sheet_that_becomes_a_pack(page, api):
    page.goto(LINK)
    assert download_picture(page, "The whole page: PNG").suggested_filename.endswith("page-1.png")
    expect(page.locator("#all-figures")).to_have_attribute("hidden", "")
    field(page, "count").fill("3")
    button(page, "Save or share…").click()
    expect(page.locator("#downloads")).to_contain_text("Only the first puzzle")
    page.locator("#page-number").select_option("3")
    third = download_picture(page, "The whole page: SVG").path().read_bytes()
    assert third == api(f"maze.svg{PACK[1:]}&page=3").content
    archive = download_picture(page, "Every puzzle, in one ZIP: SVG")
    assert archive.suggested_filename == "maze-8x10-3-pack-of-3-svg.zip"


def test_the_whole_page_is_the_puzzle_after_answers_are_added(page):
    page.goto(LINK)
    field(page, "answers").select_option("after")
    expect(page.locator("#page-number option")).to_have_count(2)
    assert download_picture(page, "The whole page: PNG").suggested_filename.endswith("page-1.png")


def test_by_keyboard(page):
    page.goto(LINK)
    button(page, "Save or share…").press("Enter")
    page.keyboard.press("Tab")
    with page.expect_download() as started:
        page.keyboard.press("Enter")
    assert started.value.suggested_filename == "maze-8x10-3.png"
    expect(button(page, "Save or share…")).to_be_focused()


def test_on_a_phone_without_script(new_page):
    page = new_page(java_script_enabled=False, viewport={"width": 320, "height": 640})
    page.goto(f"{PACK}&page=2")
    assert download_picture(page, "Page 3: PNG").suggested_filename == "maze-8x10-3-page-3.png"
    assert download_picture(page).suggested_filename == "maze-8x10-3.svg"
    box = page.locator("#downloads").bounding_box()
    assert box["x"] >= 0
    assert box["x"] + box["width"] <= 320
