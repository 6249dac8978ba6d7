"""Cropping an uploaded picture, and drawing in its cells."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from mazesheets.core.masks.packing import unpack
from tests.browser.teacher import LINK, address, field
from tests.browser.test_axe import AXE
from tests.support.silhouettes import letter_l, saved


@pytest.fixture
def uploaded(page):
    page.goto(LINK)
    file = {"name": "l.gif", "mimeType": "image/gif", "buffer": saved(letter_l(), "GIF")}
    field(page, "mask-file").set_input_files(file)
    shows(page, lambda mask: mask.area == 576)
    return page


def shows(page, is_wanted):
    page.wait_for_url(
        lambda _: "mask" in address(page) and is_wanted(unpack(address(page)["mask"]))
    )


def drag(page, canvas, start, end):
    """In one jump, between points given as shares of the canvas."""
    canvas.scroll_into_view_if_needed()
    box = canvas.bounding_box()
    for (x, y), press in ((start, page.mouse.down), (end, page.mouse.up)):
        page.mouse.move(box["x"] + x * box["width"], box["y"] + y * box["height"])
        press()


def is_block(mask):
    return "." not in "".join(mask.cropped().rows)


def test_a_dragged_box_crops_and_can_be_undone(uploaded):
    uploaded.get_by_text("Crop", exact=True).click()
    picture = uploaded.get_by_role("img", name="The uploaded picture")
    drag(uploaded, picture, (0.95, 0.55), (0.05, 0.05))
    shows(uploaded, is_block)
    expect(uploaded.get_by_label("Bottom edge")).to_have_value("55")
    assert not Axe().run(uploaded, context=".crop", options=AXE).violations_count
    uploaded.get_by_role("button", name="Use the whole picture").click()
    shows(uploaded, lambda mask: mask.area == 576)
    uploaded.get_by_role("button", name="Remove the picture").click()
    expect(picture).to_be_hidden()


def test_the_crop_follows_back_and_forward(uploaded):
    uploaded.get_by_text("Crop", exact=True).click()
    picture, bottom = uploaded.locator(".crop canvas"), uploaded.get_by_label("Bottom edge")
    drag(uploaded, picture, (0.95, 0.55), (0.05, 0.05))
    shows(uploaded, is_block)
    uploaded.go_back()
    expect(bottom).to_have_value("100")
    uploaded.go_back()
    expect(picture).to_be_hidden()
    uploaded.evaluate("history.go(2)")
    expect(bottom).to_have_value("55")
    expect(picture).to_be_visible()


@pytest.mark.parametrize("earlier", ["scene=mixed&level=2", "text=LEO", "shape=star"])
def test_an_upload_wins_over_an_earlier_choice(page, earlier):
    page.goto(f"/?seed=3&{earlier}")
    file = {"name": "l.gif", "mimeType": "image/gif", "buffer": saved(letter_l(), "GIF")}
    page.locator("#mask-file").set_input_files(file)
    shows(page, lambda mask: mask.area == 576)
    expect(page.locator("#problem")).to_be_empty()
    expect(page.locator("#replaced")).not_to_contain_text("Your own picture")
    page.locator("#undo-change").click()
    expect(page).to_have_url(re.compile(earlier.partition("&")[0]))


def test_the_keyboard_crops_and_a_blank_part_is_explained(uploaded):
    uploaded.get_by_text("Crop", exact=True).press("Enter")
    uploaded.get_by_label("Bottom edge").press("Home")
    expect(uploaded.locator("#mask-error")).to_contain_text("blank")
    for _ in range(5):
        uploaded.keyboard.press("PageUp")
    shows(uploaded, is_block)
    expect(uploaded.get_by_label("Bottom edge")).to_be_focused()
    expect(uploaded.locator("#mask-error")).to_be_hidden()


def test_a_fast_drag_draws_a_joined_line(uploaded):
    drag(uploaded, uploaded.locator("#mask-canvas"), (15.5 / 28, 12.5 / 40), (25.5 / 28, 18.5 / 40))
    shows(uploaded, lambda mask: mask.area == 576 + 1 + 10 + 6)
