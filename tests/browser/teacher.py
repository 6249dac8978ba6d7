"""What a teacher does on the page, and what she sees there."""

import re
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

LINK = "/?width=8&height=10&seed=3&endpoints=true"


def address(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def arrives(page, **parameters):
    """Wait for an address with these parameters; None stands for one that is absent."""
    wanted = "".join(
        f"(?!.*[?&]{name}=)" if text is None else f"(?=.*[?&]{name}={re.escape(str(text))}(&|$))"
        for name, text in parameters.items()
    )
    expect(page).to_have_url(re.compile(f"^{wanted}"))


def button(page, name):
    return page.locator(".actions").get_by_text(name, exact=True)


def choose(page, name):
    radio = page.locator("#settings").get_by_role(
        "radio", name=re.compile(f"^{name}"), include_hidden=True
    )
    field(page, radio.get_attribute("id")).check()


def choose_algorithm(page, name):
    field(page, "algorithm").select_option(name)


def field(page, name):
    """The field of that parameter, unfolded."""
    folded = page.locator(f"details:not([open]):has(#{name}) > summary")
    if folded.count():
        folded.click()
    return page.locator(f"#{name}")


def walls(page):
    return page.locator("#preview .walls").first.get_attribute("d")


def click_cell(page, x, y):
    """Click where the walls' own outline says that the cell is, in the maze of `LINK`."""
    svg = page.locator("#preview svg").first
    svg.scroll_into_view_if_needed()
    box = svg.locator(".walls").evaluate("walls => walls.getBoundingClientRect().toJSON()")
    page.mouse.click(
        box["x"] + box["width"] * (x + 0.5) / 8, box["y"] + box["height"] * (y + 0.5) / 10
    )


def download(page, name):
    with page.expect_download() as started:
        button(page, name).click()
    return started.value


def share(page, name):
    button(page, "Save or share…").click()
    button(page, name).click()


def download_picture(page, name="The puzzle alone: SVG"):
    if not page.locator("#downloads").is_visible():
        button(page, "Save or share…").click()
    with page.expect_download() as started:
        page.get_by_role("link", name=name).click()
    return started.value


def hold(page, pattern):
    """Keep the first request that matches waiting, in the list that this returns."""
    held = []
    page.route(re.compile(pattern), lambda route: held.append(route), times=1)
    return held
