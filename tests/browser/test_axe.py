"""axe-core finds nothing on any page, with every fold open."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from mazesheets.kinds import KINDS
from mazesheets.puzzles.table import PUZZLES

PAGES = [
    *(f"/{name}?lang=en" for name in KINDS),
    "/?seed=1&width=1&mask=4x4.__8",
    *("/", "/?q=rhymez&age=14%2B", "/learn", "/learn/backtracker", "/learn/breadth-first"),
    *("/reprint", "/reprint?code=1"),
    *(f"/play/{name}" for name in PUZZLES),
    *("/play", "/play?code=1", "/play/maze?seed=1&width=1", "/board/maze?seed=1&level=2"),
]
# To preload an imported style sheet, axe would add an inline style, which the policy forbids.
AXE = {"resultTypes": ["violations"], "preload": False}


def violations(page):
    page.locator("details").evaluate_all("folds => folds.forEach((fold) => fold.open = true)")
    found = Axe().run(page, options=AXE).response["violations"]
    return {each["id"]: [node["html"] for node in each["nodes"]] for each in found}


@pytest.mark.parametrize("path", PAGES)
def test_page(page, path):
    page.goto(path)
    assert not violations(page)


@pytest.mark.parametrize("path", ["/?seed=1&width=1&lang=hr", "/learn/prim", "/?lang=hr"])
def test_page_on_a_dark_phone(new_page, path):
    page = new_page(color_scheme="dark", viewport={"width": 360, "height": 740})
    page.goto(path)
    for menu in page.locator("[popovertarget]:visible").all()[-1:]:
        menu.click()
    assert not violations(page)


def test_the_menu_of_pictures(page):
    page.goto("/maze")
    page.get_by_role("button", name="More pictures").click()
    assert not violations(page)


def test_the_class_page_with_a_list(page):
    page.goto("/class")
    page.locator("[name=names]").fill("Name,Level\nIda Voss,3\nTotal,\nTom Berg,9")
    expect(page.locator("[name=pupil]")).to_have_count(2)
    assert not violations(page)


def test_the_api_reference_in_use(page):
    page.goto("/docs")
    page.get_by_role("button", name="GET /api/v1/maze.svg SVG").click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text("<svg")
    assert not violations(page)
