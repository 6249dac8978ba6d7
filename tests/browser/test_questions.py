"""A teacher's own questions: pasted or uploaded, shown as a table, edited, and never lost."""

import re
from json import dumps
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from mazesheets.content.question import Question
from mazesheets.links.packed_questions import pack
from tests.browser.teacher import address, button, download_picture, field
from tests.browser.test_axe import violations

QUIZ = "/quiz?seed=3&lang=en"
PERU, SUM = ["Capital of Peru?", "Lima", "Quito"], ["2 + 2", "4", "5"]
TWO = "Capital of Peru?\tLima\tQuito\n2 + 2\t4\t5"
UNCLEAR = "Word\tTranslation\tWrong\tNote\nperro\tdog\tcat\teasy\ngato\tcat\tcow\thard"
LATENCY = """const send = fetch;
    window.fetch = (...all) => new Promise((go) => setTimeout(go, 400)).then(() => send(...all));"""
BLOCK_SITE_DATA = """for (const store of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, store, {get() { throw new DOMException("", "SecurityError") }})"""


@pytest.fixture
def page(new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.add_init_script(LATENCY)
    return page


def paste(page, text):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.locator("#rows").focus()
    page.keyboard.press("Control+A")
    page.keyboard.press("Control+V")


def shows(page, *rows):
    cells = page.locator("#questions-table textarea")
    wanted = [cell for row in rows for cell in row]
    expect(cells).to_have_count(len(wanted))
    for place, text in enumerate(wanted):
        expect(cells.nth(place)).to_have_value(text)


def links(page, *rows):
    plain = pack([Question(text, right, tuple(wrong)) for text, right, *wrong in rows])
    rows_in_link = re.escape(urlencode({"rows": plain}, safe=","))
    expect(page).to_have_url(re.compile(f"{rows_in_link}(&|$)"))


def cell(page, label):
    return page.get_by_label(label, exact=True)


def opened(page, link=QUIZ):
    page.goto(link)
    paste(page, TWO)
    links(page, PERU, SUM)


@pytest.mark.parametrize(("end", "last"), [("\r\n", "\r\n"), ("\n", "")], ids=["Excel", "Sheets"])
def test_cells_copied_from_a_spreadsheet(page, end, last):
    page.goto(QUIZ)
    copied = [
        "Question\tRight answer\tWrong answer\tWrong answer",
        '"Who said ""Eureka"",\nand ran?"\tArchimedes\tPlato\t',
        '1,000 + 1\t1,001\t"2,000\n"\t<b>11',
    ]
    paste(page, end.join(copied) + last)
    rows = ['Who said "Eureka", and ran?', "Archimedes", "Plato"], ["1,000 + 1", "1,001", "2,000"]
    shows(page, rows[0], [*rows[1], "<b>11"])
    expect(cell(page, "Right answer to question 1")).to_have_value("Archimedes")
    expect(page.locator("#preview")).to_contain_text('Who said "Eureka", and ran?')
    page.context.new_page().goto(page.url)
    shows(page.context.pages[-1], rows[0], [*rows[1], "<b>11"])


@pytest.mark.parametrize("link", [QUIZ, "/class?seed=3&sheet=quiz"])
def test_no_edit_waits_for_a_reply(page, link):
    opened(page, link)
    cell(page, "Remove question 1").click()
    page.get_by_role("button", name="Add a question").click()
    page.keyboard.type("Red and blue?\nPurple\nGreen", delay=45)
    cell(page, "Add a wrong answer to question 1").click()
    page.wait_for_timeout(500)  # so that a reply is on its way
    page.keyboard.type("twenty-two", delay=45)
    cell(page, "Remove this wrong answer to question 1").first.click()
    rows = ["2 + 2", "4", "twenty-two"], ["Red and blue?", "Purple", "Green"]
    links(page, *rows)
    shows(page, *rows)
    expect(page.locator("#preview")).to_contain_text("Red and blue?")


def test_edits_in_the_table_outlast_more_typing_in_the_box(page):
    opened(page)
    page.locator("#rows").press("Control+End")
    page.keyboard.insert_text("\n3 + 3\t6\t7")
    cell(page, "Right answer to question 2").fill("four")
    cell(page, "Remove question 1").click()
    links(page, ["2 + 2", "four", "5"], ["3 + 3", "6", "7"])
    expect(page.locator("#rows")).to_have_value(f"{TWO}\n3 + 3\t6\t7")


def test_reload_and_back_lose_nothing(page):
    opened(page)
    page.get_by_role("button", name="Add a question").click()
    page.keyboard.type("Half done")
    page.reload()
    unfinished = ["Half done", "", ""]
    shows(page, PERU, SUM, unfinished)
    expect(page.locator("#rows-error")).to_contain_text("Row 3")
    expect(page.locator(".faulty th")).to_have_text("3")
    page.get_by_role("button", name="Remove all questions").click()
    expect(page).not_to_have_url(re.compile("rows="))
    page.go_back()
    shows(page, PERU, SUM, unfinished)
    paste(page, UNCLEAR)
    page.goto("/")
    page.go_back()
    expect(page.locator("#rows")).to_have_value(UNCLEAR)


def test_a_download_has_what_was_pasted_a_moment_ago(page):
    page.goto(QUIZ)
    paste(page, TWO)
    assert "Capital of Peru?" in download_picture(page).path().read_text()


def test_an_unclear_layout_is_asked_about(page):
    page.goto(QUIZ)
    paste(page, UNCLEAR)
    expect(cell(page, "Column 1")).to_be_visible()
    button(page, "Download PDF").click()
    expect(page.locator("#status")).to_have_text(page.locator("#questions-fault").inner_text())
    assert not violations(page)
    for number, role in enumerate(["question", "right", "wrong", "ignore"], 1):
        cell(page, f"Column {number}").select_option(role)
    cell(page, "The first row is headings").check()
    links(page, ["perro", "dog", "cat"], ["gato", "cat", "cow"])
    paste(page, TWO)
    links(page, PERU, SUM)


def test_a_file_with_a_row_that_is_skipped(page):
    page.goto(QUIZ)
    text = "Question,Right answer,Wrong answer\nCapital of Peru?,Lima,Quito\nWhy?,,\n2 + 2,4,5\n"
    file = {"name": "quiz.csv", "mimeType": "text/csv", "buffer": text.encode()}
    page.locator("#questions-file").set_input_files(file)
    links(page, PERU, SUM)
    page.reload()
    shows(page, PERU, SUM)
    expect(page.locator("#questions-skipped li")).to_contain_text(["Row 3"])
    assert not violations(page)


def test_a_lost_question_holds_the_download_until_she_decides(page):
    page.set_viewport_size({"width": 375, "height": 667})
    page.goto(QUIZ)
    paste(page, f"Question\tRight\tWrong\n{TWO}\nWhy?\t\tNo")
    notice = page.locator("#questions-missing")
    expect(notice).to_contain_text("missing from the sheet: 1.")
    expect(notice).to_be_in_viewport(ratio=1)
    button(page, "Download PDF").click()
    expect(page.locator("#status")).to_contain_text("Mend the skipped questions")
    page.emulate_media(media="print")
    expect(page.locator("#preview")).to_be_hidden()
    expect(notice).to_be_visible()
    page.emulate_media(media="screen")
    notice.get_by_role("button", name="See which").click()
    expect(page.locator("#questions-skipped li", has_text="Row 4")).to_be_in_viewport()
    notice.get_by_role("button", name="Leave out").click()
    links(page, PERU, SUM)
    page.reload()
    assert "Capital of Peru?" in download_picture(page).path().read_text()
    expect(notice).to_be_hidden()


def test_a_title_above_the_questions_holds_nothing_up(page):
    page.goto(QUIZ)
    paste(page, f"Our quiz\nQuestion\tRight\tWrong\n{TWO}")
    assert "Capital of Peru?" in download_picture(page).path().read_text()


def test_the_next_list_has_nothing_of_the_last_and_back_has_all(page):
    opened(page)
    cell(page, "Right answer to question 2").fill("four")
    page.get_by_role("button", name="Add a question").click()
    page.keyboard.type("Red?\nYes\nNo")
    edited = PERU, ["2 + 2", "four", "5"], ["Red?", "Yes", "No"]
    links(page, *edited)
    paste(page, "2 + 2\t4\t5\n3 + 3\t6\t7")
    links(page, SUM, ["3 + 3", "6", "7"])
    page.go_back()
    shows(page, *edited)
    links(page, *edited)


def test_an_edited_question_goes_with_its_row_in_the_box(page):
    opened(page)
    cell(page, "Right answer to question 2").fill("four")
    page.locator("#rows").press("Control+End")
    page.keyboard.press("Shift+Home")
    page.keyboard.insert_text("3 + 3\t6\t7")
    links(page, PERU, ["3 + 3", "6", "7"])


@pytest.mark.parametrize("pressed", ["Try again", "Download PDF"])
def test_questions_that_the_server_missed_are_sent_again(new_page, pressed):
    page = new_page(tolerate=[502])
    page.goto(QUIZ)
    page.route("**/questions?*", lambda route: route.fulfill(status=502, body="Away"), times=1)
    page.fill("#rows", TWO)
    expect(page.locator("#status")).to_contain_text("did not answer")
    page.locator(".dock").get_by_text(pressed, exact=True).click()
    links(page, PERU, SUM)
    expect(page.locator("#questions-fault")).to_be_empty()


def test_a_quiz_downloads_with_site_data_blocked(page):
    page.add_init_script(BLOCK_SITE_DATA)
    opened(page)
    assert "Capital of Peru?" in download_picture(page).path().read_text()
    page.reload()
    shows(page, PERU, SUM)


def test_questions_that_waited_in_a_tab_before_editions_still_open(page, server):
    old = f"{server.url}{QUIZ}&" + urlencode({"rows": "Question\tRight\tWrong\n2 + 2\t4\t5"})
    origin = '["2 + 2","4",0]'
    edited = {"text": "2 + 2", "right": "four", "wrong": ["5"], "origin": origin, "isEdited": True}
    draft = {"text": TWO, "choices": {}, "reading": None, "questions": [edited]}
    draft |= {"removed": [], "origins": [origin]}
    page.goto("/healthz")
    page.evaluate("([k, v]) => sessionStorage.setItem(k, v)", [f"questions {old}", dumps(draft)])
    page.goto(old)
    links(page, PERU, ["2 + 2", "four", "5"])
    expect(page.locator("#rows")).to_have_value(TWO)


def test_a_class_set_keeps_the_questions_while_it_is_of_another_kind(page):
    opened(page, "/class?seed=3&sheet=quiz")
    page.locator("#sheet").select_option("maze")
    expect(page).not_to_have_url(re.compile("rows="))
    page.locator("#sheet").select_option("quiz")
    links(page, PERU, SUM)


@pytest.mark.parametrize("link", [QUIZ, "/boxes?seed=3&lang=en"])
def test_a_link_holds_twenty_long_questions(new_page, link):
    page = new_page(java_script_enabled=False)
    page.goto(link)
    expect(page.locator("#questions-file")).to_be_hidden()
    question, answer = "Which of these, if any, is it? " * 3, "the one that is on the left " * 2
    rows = [
        [f"{n} {question}"[:79] + "?", *(f"{c}{n} {answer}"[:39] + "." for c in "abc")]
        for n in range(10, 30)
    ]
    text = "\n".join(map("\t".join, rows))
    page.fill("#rows", text)
    button(page, "Update preview").click()
    field(page, "seed").fill("4")
    button(page, "Update preview").click()
    packed = pack(Question(asked, right, tuple(wrong)) for asked, right, *wrong in rows)
    assert (address(page)["seed"], address(page)["rows"]) == ("4", packed)
    expect(page.locator("#rows")).to_have_value(f"Question\tRight\tWrong\n{text}")
    expect(page.locator("#rows-error")).to_be_empty()
    expect(page.locator("#preview")).to_contain_text("Which of these")


def test_rows_too_long_for_any_link_stay_in_the_box(new_page):
    page = new_page(java_script_enabled=False)
    page.goto(QUIZ)
    page.fill("#rows", text := "\n".join([f"{'Why?' * 5000}\tYes\tNo"] * 4))
    button(page, "Update preview").click()
    expect(page.locator("#rows-error")).not_to_be_empty()
    expect(page.locator("#rows")).to_have_value(text)


@pytest.mark.parametrize("link", [QUIZ, "/boxes?seed=3&lang=en", "/class?seed=3&sheet=quiz"])
def test_the_page_says_when_wrong_answers_are_left_out(page, link):
    def sums(wrong):
        rows = ([f"{n} + 0", *(str(n + 10 * k) for k in range(wrong + 1))] for n in range(2, 10))
        return urlencode({"rows": "\n".join(map("\t".join, rows))})

    page.goto(f"{link}&{sums(wrong=4)}")
    note = "wrong answers are left out" if link.startswith("/boxes") else "not all are used"
    expect(page.locator("#notes p")).to_contain_text([note])
    page.goto(f"{link}&{sums(wrong=1)}")
    expect(page.locator("#preview")).to_contain_text("2 + 0")
    expect(page.locator("#notes")).to_be_empty()
