"""What the first release kept in a browser opens whole, and gives the same puzzles."""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.class_teacher import downloaded, file_from, press, shows
from tests.browser.teacher import arrives
from tests.support.booklets import CODE
from tests.support.stored import CLASSES, digest, sheets_of, stored

FILL = """([store, items]) => Object.entries(items).forEach(
    ([key, text]) => window[store].setItem(key.replace("ORIGIN", origin), text))"""


def holding(page, name, *stores):
    old = stored(name)
    page.goto("/reprint")
    for store in stores:
        page.evaluate(FILL, [store, old[store]])
    return old


def kept(page, store, key):
    return json.loads(page.evaluate(f"(key) => {store}.getItem(key)", f"mazesheets.{key}"))


@pytest.mark.parametrize("name", CLASSES)
def test_a_remembered_class(page, client, name):
    sheets = holding(page, name, "localStorage")["sheets"]
    page.goto("/class")
    press(page, name)
    shows(page, *(sheet["name"] for sheet in sheets))
    arrives(page, edition=1)
    assert sheets_of(client, file_from(page, "Save class"), urlsplit(page.url).query) == sheets
    press(page, "Remember this class on this device")
    expect(page.locator("#status")).to_contain_text("Remembered")
    assert "edition=1" in kept(page, "localStorage", f"remembered.{name}")["link"]


def test_a_restored_tabs_class_prints_as_it_did_and_keeps_its_levels(page):
    old = holding(page, "animals", "sessionStorage")
    page.goto(old["address"])
    codes = [sheet["code"] for sheet in old["sheets"]]
    assert CODE.findall(" ".join(downloaded(page)))[: len(codes)] == codes
    page.fill("#names", page.input_value("#names").replace("Tom Berg", "Tom Bergh"))
    expect(page.locator("#pupil-1")).to_have_value("Tom Bergh")
    expect(page.locator("#pupil-1-level")).to_have_value("1")


def test_a_booklet_and_its_pupils(page, client):
    old = holding(page, "booklet", "localStorage", "sessionStorage")
    page.goto("/")
    page.get_by_role("link", name="Booklet 3").click()
    shows(page, "Ida Voss", "Tom Berg", "Tom Berg")
    assert CODE.findall(" ".join(downloaded(page))) == old["pupils_codes"]
    query = kept(page, "localStorage", "booklet")["query"]
    assert "&edition=1&" in f"&{query}"
    puzzles = client.get(f"/api/v1/booklet.json?{query}").json()["puzzles"]
    assert [digest(client.get(each["url"]).json()) for each in puzzles] == old["mazes"]

    page.goto(old["address"])
    expect(page.locator("#part-count")).to_contain_text("3")
    expect(page.locator("#not-mine")).to_be_hidden()


def test_questions_with_an_edit_that_no_link_held_yet(page, client):
    old = holding(page, "questions", "sessionStorage")
    query = urlsplit(old["address"]).query
    assert digest(client.get(f"/api/v1/quiz.json?{query}").json()) == old["maze"]
    page.goto(old["address"])
    expect(page.locator("#preview")).to_contain_text("Lima, on the coast")
    arrives(page, seed=8187421, edition=1)
