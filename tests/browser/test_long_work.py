"""Work that takes a while: its progress, and Cancel."""

import re

from playwright.sync_api import expect

NAMES = "\n".join(f"Pupil {a}{b}" for a in "ABCDEFGH" for b in "abcdefghijklmnopqrstuvwxy")


def test_a_long_download_shows_its_progress_and_can_be_cancelled_and_asked_again(page):
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    page.goto("/class?seed=1&level=7")
    page.locator("#names").fill(NAMES)
    button, panel = page.locator("[data-file][value=download]"), page.locator("#progress")
    button.click()
    expect(panel).to_contain_text(re.compile(r"Making puzzles: \d+ of 200"))
    panel.get_by_role("button", name="Cancel").click()
    expect(page.locator("#status")).to_have_text("Cancelled.")
    expect(panel).to_be_hidden()
    expect(page.locator("#names")).to_have_value(NAMES)
    assert not downloads
    with page.expect_download(timeout=300_000):
        button.click()
    expect(panel).to_be_hidden()


def test_a_cancelled_preview_keeps_the_form_and_follows_the_next_change(page):
    page.goto("/?seed=1&level=7&count=2")
    page.locator("#count").fill("200")
    page.locator("#progress").get_by_role("button", name="Cancel").click()
    expect(page.locator("#preview")).to_have_class(re.compile("stale"))
    expect(page.locator("#count")).to_have_value("200")
    page.locator("#count").fill("3")
    expect(page.locator("#preview .sheet")).to_have_count(3)
