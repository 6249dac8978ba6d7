"""Choosing a grid and an outline, and uploading a picture."""

from playwright.sync_api import expect

from mazesheets.core.masks.packing import unpack
from tests.browser.teacher import LINK, address, arrives, choose, download_picture, field
from tests.support.silhouettes import letter_l, saved


def upload(page, content):
    file = {"name": "picture.png", "mimeType": "image/png", "buffer": content}
    field(page, "mask-file").set_input_files(file)


def area(page):
    return unpack(address(page)["mask"]).area


def shows_area(page, cells):
    page.wait_for_url(lambda _: "mask" in address(page) and area(page) == cells)


def test_cells_outlines_and_letters_shape_the_maze(page):
    page.goto(LINK)
    choose(page, "Hexagons")
    arrives(page, grid="hex")
    choose(page, "Heart")
    arrives(page, grid="hex", shape="heart")
    assert download_picture(page, "The puzzle alone: PNG").suggested_filename == "maze-8x10-3.png"
    field(page, "text").fill("Ana")
    arrives(page, text="Ana", shape=None, width=None)
    thumbnails = page.locator(".thumbnails img:visible")
    thumbnails.last.scroll_into_view_if_needed()
    expect(thumbnails.last).not_to_have_js_property("naturalWidth", 0)


def test_a_picture_is_uploaded_touched_up_inverted_and_removed(page):
    page.goto(f"{LINK}&title=Kept&shape=star")
    upload(page, b"not a picture")
    expect(page.locator("#mask-error")).to_contain_text("cannot be read as a picture")
    upload(page, saved(letter_l()))
    shows_area(page, 576)
    arrives(page, title="Kept", shape=None, width=None)
    expect(page.locator("#mask-error")).to_be_hidden()

    canvas = page.locator("#mask-canvas")
    cell = canvas.bounding_box()["width"] / 28
    canvas.click(position={"x": 14.5 * cell, "y": 2.5 * cell})
    shows_area(page, 577)
    assert unpack(address(page)["mask"]).rows[2] == ".." + "#" * 13 + "." * 13
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Space")
    shows_area(page, 578)
    page.get_by_role("button", name="Invert").click()
    shows_area(page, 28 * 40 - 578)
    page.get_by_role("button", name="Remove the picture").click()
    arrives(page, mask=None, title="Kept")
    expect(canvas).to_be_hidden()


def test_a_picture_without_javascript(new_page):
    page = new_page(java_script_enabled=False)
    page.goto(LINK)
    upload(page, saved(letter_l()))
    page.get_by_role("button", name="Upload").click()
    shows_area(page, 576)
    page.get_by_role("button", name="Invert").click()
    shows_area(page, 28 * 40 - 576)


def test_the_first_screen_leads_to_a_quiz_of_her_own(page):
    page.goto("/")
    page.get_by_role("link", name="Quiz", exact=True).click()
    field(page, "rows").fill("Capital of Peru?\tLima\tQuito\n2 + 2\t4\t5")
    expect(page.locator("#preview")).to_contain_text("Capital of Peru?")
    expect(page.locator("#numbers")).to_be_hidden()
