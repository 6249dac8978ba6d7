import pytest
from playwright.sync_api import expect

from tests.browser.class_teacher import LINK, downloaded, file_from, name, press, shows, upload
from tests.browser.teacher import address, arrives, field

LIST = "Class 4B\nNia Okafr\nTom Berg\nLi Wu"


@pytest.fixture(params=[True, False], ids=["script", "no script"])
def visit(request, new_page):
    """The page, and what brings it up to date: a button, where no script does."""
    page = new_page(tolerate=(413, 422), java_script_enabled=request.param)
    page.goto(LINK)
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
    expect(page.locator("#encoding-error")).to_contain_text("Aniæ")
    page.select_option("#encoding", "cp1250")
    read()
    expect(page.locator("#column-error")).to_contain_text("not clear which column")
    page.select_option("#column", "2")
    page.select_option("#second_column", "1")
    read()
    expect(name(page, 2)).to_have_value("Đuro Bašić")


def test_two_pupils_to_a_line(page):
    page.goto(LINK)
    page.fill("#names", "Nia Okafor, Tom Berg\nLi Wu, Eva Roth")
    expect(page.locator("#column-error")).to_contain_text("more than one name")
    page.select_option("#column", "all")
    shows(page, "Nia Okafor", "Tom Berg", "Li Wu", "Eva Roth")


def test_errors_and_a_changed_list_lose_no_edit(visit):
    page, read = visit
    page.fill("#names", LIST)
    read()
    name(page, 1).fill("N" * 81)
    page.get_by_label("Level of pupil 2").select_option("5")
    field(page, "seed").fill("9")
    page.fill("#names", f"{LIST}\nAda Roy")
    press(page, "Download PDF")
    expect(page.locator("#pupil-0-error")).to_contain_text("longer than 80")
    expect(page.locator("[aria-busy=true]")).to_have_count(0)  # the download's answer has come
    upload(page, b"x" * 1_100_000)
    read()
    expect(page.locator("#file-error")).to_contain_text("1 MB")
    expect(name(page, 1)).to_have_value("N" * 81)
    expect(page.get_by_label("Level of pupil 2")).to_have_value("5")
    assert "seed=9" in page.url
    expect(name(page, 4)).to_have_value("Ada Roy")


def test_the_download_has_both_the_edits_and_a_name_added_to_the_list(visit):
    page, read = visit
    page.fill("#names", "Nia Okafr\nTom Berg\nLi Wu")
    read()
    name(page, 1).fill("Nia Okafor")
    press(page, "Remove pupil 2")
    page.fill("#names", "Nia Okafr\nTom Berg\nLi Wu\nAda Roy")
    *sheets, _ = downloaded(page)
    for pupil, sheet in zip(["Nia Okafor", "Li Wu", "Ada Roy"], sheets, strict=True):
        assert pupil in sheet


def test_another_file_replaces_the_class_and_takes_its_pupils_when_removed(visit):
    page, read = visit
    upload(page, b"Ana Roy\nTom Berg\nLi Wu")
    read()
    press(page, "Remove pupil 1")
    upload(page, b"Ana Roy\nIda Voss\nEva Kos")
    read()
    shows(page, "Ana Roy", "Ida Voss", "Eva Kos")
    name(page, 2).fill("Ida Vos")
    press(page, "Remove the file")
    shows(page)


def test_a_column_choice_lasts_as_long_as_its_list(visit):
    page, read = visit
    table = "Name\tFriend\nNia Okafor\tTom Berg\nLi Wu\tIda Voss"
    page.fill("#names", table)
    read()
    page.locator("#reading-fold summary").click()
    page.select_option("#column", "2")
    page.fill("#names", f"{table}\nAda Roy\tMei Tan")
    read()
    shows(page, "Tom Berg", "Ida Voss", "Mei Tan")
    page.fill("#names", "Eva Kos\nLuka Horvat")
    read()
    shows(page, "Eva Kos", "Luka Horvat")


def test_levels_say_where_they_came_from_and_one_click_clears_them(visit):
    page, read = visit
    page.fill("#names", "Nombre,Nivel\nNia Okafor,6\nTom Berg,6")
    read()
    expect(page.locator("#levels-notice")).to_contain_text("the column “Nivel”")
    expect(page.locator("#list-notes")).to_contain_text("school years or ages")
    press(page, "Clear the levels")
    read()
    expect(page.locator("#list-notes")).to_be_empty()
    expect(page.locator("#levels-notice")).to_be_hidden()
    expect(page.get_by_label("Level of pupil 2")).to_have_value("")


def test_doubtful_names_are_flagged_until_they_are_corrected(visit):
    page, read = visit
    page.fill("#names", "?ukasz Nowak\nLi Wu\nLi Wu")
    read()
    expect(page.locator("#pupil-0-doubt")).to_contain_text("lost or damaged")
    expect(page.locator("#pupil-2-doubt")).to_contain_text("more than once")
    expect(page.locator("#head-count")).to_contain_text("To check: 3")
    name(page, 1).fill("Łukasz Nowak")
    read()
    expect(page.locator("#pupil-0-doubt")).to_be_empty()


def test_a_namesake_keeps_her_maze_when_the_other_leaves(visit):
    page, read = visit
    page.fill("#names", "Li Wu\nLi Wu")
    read()
    first, second, _ = downloaded(page)
    press(page, "Remove pupil 1")
    assert downloaded(page)[0] == second != first


def test_a_namesake_keeps_her_maze_when_the_other_joins_her_level(page):
    page.goto(LINK)
    page.fill("#names", "Name,Level\nLi Wu,1\nLi Wu,2")
    hers = downloaded(page)[1]
    page.get_by_label("Level of pupil 1").select_option("2")
    first, second, _ = downloaded(page)
    assert first != second == hers


def test_a_rows_own_sheet_is_that_of_the_whole_set(visit):
    page, read = visit
    page.goto("/class?level=1&seed=2&scene=animals")
    page.fill("#names", "\n".join(f"{letter}na Roy" for letter in "AEIOUY"))
    read()
    whole = downloaded(page)
    for number in (4, 5, 6):
        assert downloaded(page, f"Only the sheet of pupil {number}") == [whole[number - 1]]


def test_a_row_shows_what_is_drawn_and_takes_another_word(visit):
    page, read = visit
    page.goto("/class?sheet=picture&first_names=true&seed=1")
    page.fill("#names", "José María Ruiz\nМария Иванова")
    read()
    expect(page.locator("#pupil-0-drawn")).to_have_text("Drawn: JOSÉ")
    expect(page.locator("#pupil-1-drawn")).to_contain_text("Cannot be drawn")
    before = page.locator("#preview svg").first.inner_html()
    page.get_by_label("Word to draw for pupil 1").fill("José María")
    page.get_by_label("Word to draw for pupil 2").fill("Masha")
    read()
    expect(page.locator("#pupil-0-drawn")).to_have_text("Drawn: JOSÉ MARÍA")
    expect(page.locator("#pupil-1-drawn")).to_have_text("Drawn: MASHA")
    assert page.locator("#preview svg").first.inner_html() != before


def test_a_saved_class_comes_back_whole(visit):
    page, read = visit
    page.goto("/class?sheet=picture&first_names=true&seed=007&title=Ours&lang=en")
    page.fill("#names", "Li Wu\nLi Wu\nTom Berg\nIda Voss")
    read()
    press(page, "Remove pupil 1")
    name(page, 2).fill("=1+1")
    name(page, 3).fill("007")
    page.get_by_label("Level of pupil 2").select_option("4")
    page.get_by_label("Word to draw for pupil 2").fill("Two")
    saved = file_from(page, "Save class")
    link, walls = address(page), page.locator("#preview .walls").first
    read()
    maze = walls.get_attribute("d")

    page = page.context.new_page()
    page.goto(LINK)
    upload(page, saved)
    if page.get_by_role("button", name="Read the list").is_visible():
        press(page, "Read the list")
    shows(page, "Li Wu", "=1+1", "007")
    arrives(page, **link)
    expect(page.get_by_label("Level of pupil 2")).to_have_value("4")
    expect(page.get_by_label("Word to draw for pupil 2")).to_have_value("Two")
    expect(page.locator("#preview .walls").first).to_have_attribute("d", maze)


def test_another_language_does_not_reread_a_file(page):
    page.goto(f"{LINK}&lang=hr")
    upload(page, "Đuro Bašić\nIva Anić".encode("cp1250"))
    shows(page, "Đuro Bašić", "Iva Anić")
    field(page, "lang").select_option("es")
    expect(page.locator("html")).to_have_attribute("lang", "es")
    shows(page, "Đuro Bašić", "Iva Anić")


EXCEL = 'Name\tNotes\tLevel\r\nNia Okafor\t"Sits in front\nof Tom"\t2\r\n"Tom ""TJ"" Berg"\t\t3\r\n'
SHEETS = 'Name\tNotes\tLevel\n"Nia\nOkafor"\t"Glasses,\n""always"""\t2\nTom "TJ" Berg\t\t3'


@pytest.mark.parametrize("cells", [EXCEL, SHEETS], ids=["Excel", "Google Sheets"])
def test_cells_pasted_from_the_clipboard(new_page, cells):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto(LINK)
    copy = """(cells) => navigator.clipboard.write([new ClipboardItem({
        "text/plain": new Blob([cells], {type: "text/plain"}),
        "text/html": new Blob(["<table><tr><td>Name</td></tr></table>"], {type: "text/html"}),
    })])"""
    page.evaluate(copy, cells)
    page.locator("#names").press("ControlOrMeta+v")
    shows(page, "Nia Okafor", 'Tom "TJ" Berg')
    expect(page.get_by_label("Level of pupil 2")).to_have_value("3")


def test_the_download_shows_that_it_is_busy(page):
    page.goto(LINK)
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
    page.goto(LINK)
    page.fill("#names", LIST)
    name(page, 1).fill("Nia Okafor")
    press(page, "New mazes")
    page.wait_for_url(lambda url: "seed=4&" not in f"{url}&")
    page.go_back()
    expect(page.locator("#seed")).to_have_value("4")
    field(page, "lang").select_option("pt")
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
