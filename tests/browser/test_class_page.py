import pytest
from playwright.sync_api import expect

from tests.support.pdf import page_text, pages

LIST = "Class 4B\nNia Okafr\nTom Berg\nLi Wu"


def name(page, number):
    return page.get_by_label(f"Name of pupil {number}", exact=True)


def press(page, words):
    page.get_by_role("button", name=words, exact=True).click()


def downloaded(page):
    with page.expect_download() as download:
        press(page, "Download PDF")
    return [page_text(sheet) for sheet in pages(download.value.path().read_bytes())]


def upload(page, content):
    page.set_input_files("#file", {"name": "4b.csv", "mimeType": "text/csv", "buffer": content})


@pytest.fixture(params=[True, False], ids=["script", "no script"])
def visit(request, new_page):
    """The page, and what brings it up to date: a button, where no script does."""
    page = new_page(tolerate=(413, 422), java_script_enabled=request.param)
    page.goto("/class?level=2&seed=4")
    return page, lambda: request.param or press(page, "Read the list")


def test_paste_correct_a_name_download(visit):
    page, read = visit
    addresses = []
    page.on("request", lambda request: addresses.append(request.url))
    page.get_by_label("Paste your class list").fill(LIST)
    read()
    expect(page.locator("#skipped")).to_contain_text("Row 1: Class 4B")
    name(page, 1).fill("Nia Okafor")
    press(page, "Remove pupil 2")
    expect(name(page, 2)).to_have_value("Li Wu")
    press(page, "Add a pupil")
    expect(name(page, 3)).to_be_focused()
    page.keyboard.type("<b>Ada</b>")
    page.keyboard.press("Enter")
    expect(page.locator("#preview")).to_contain_text("<b>Ada</b>")
    *sheets, key = downloaded(page)
    for pupil, sheet in zip(["Nia Okafor", "Li Wu", "<b>Ada</b>"], sheets, strict=True):
        assert pupil in sheet
        assert pupil in key
    assert not [address for address in addresses if "Nia" in address]


def test_choosing_a_files_columns_and_encoding(visit):
    page, read = visit
    upload(page, "Anić;Iva\nBašić;Đuro".encode("cp1250"))
    read()
    expect(page.locator("#column-error")).to_contain_text("not clear which column")
    page.select_option("#column", "2")
    page.select_option("#second_column", "1")
    page.select_option("#encoding", "cp1250")
    read()
    expect(name(page, 2)).to_have_value("Đuro Bašić")


def test_errors_and_a_changed_list_lose_no_edit(visit):
    page, read = visit
    page.fill("#names", LIST)
    read()
    name(page, 1).fill("N" * 81)
    page.get_by_label("Level of pupil 2").select_option("5")
    page.fill("#seed", "9")
    page.fill("#names", "Ada Roy")
    press(page, "Download PDF")
    expect(page.locator("#pupil-0-error")).to_contain_text("longer than 80")
    upload(page, b"x" * 1_100_000)
    read()
    expect(page.locator("#file-error")).to_contain_text("1 MB")
    expect(name(page, 1)).to_have_value("N" * 81)
    expect(page.get_by_label("Level of pupil 2")).to_have_value("5")
    assert "seed=9" in page.url
    press(page, "Read it again")
    expect(name(page, 1)).to_have_value("Ada Roy")


def test_the_download_shows_that_it_is_busy(page):
    page.goto("/class?level=2&seed=4")
    page.fill("#names", LIST)
    expect(name(page, 3)).to_have_value("Li Wu")
    held = []
    page.route("**/class?*", lambda route: held.append(route))
    with page.expect_request("**/class?*"):
        press(page, "Download PDF")
    expect(page.locator("#download-pdf")).to_have_text("Making the PDF…")
    with page.expect_download():
        held[0].continue_()
    expect(page.locator("#download-pdf")).to_have_text("Download PDF")


def test_names_outlast_going_back_and_another_language(page):
    page.goto("/class?level=2&seed=4")
    page.fill("#names", LIST)
    name(page, 1).fill("Nia Okafor")
    press(page, "New mazes")
    expect(page.locator("#seed")).not_to_have_value("4")
    page.go_back()
    expect(page.locator("#seed")).to_have_value("4")
    page.select_option("#lang", "pt")
    expect(page.locator("html")).to_have_attribute("lang", "pt")
    expect(page.locator("#pupil-0")).to_have_value("Nia Okafor")


def test_a_phone_needs_no_sideways_scrolling(new_page):
    page = new_page(viewport={"width": 320, "height": 640})
    page.goto("/class")
    page.fill("#names", f"{LIST}\n{'W' * 90}")
    expect(page.locator("#skipped")).to_contain_text("longer than 80")
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_only_the_preview_is_styled_as_paper(page):
    page.goto("/class?sheet=quiz&seed=1")
    expect(page.locator("#settings .sheet")).to_have_count(0)
