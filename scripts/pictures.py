"""Make the pictures in docs/pictures from real output: `python -m scripts.pictures`."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from PIL import Image, ImageOps
from playwright.sync_api import Browser

from mazesheets.booklets.ready import READY
from mazesheets.options.edition import NEWEST
from tests.support.chromium import chromium
from tests.support.hand import PHONE, Hand
from tests.support.pdf import pages, rasterise
from tests.support.server import running_server

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
BOOKLET = f"booklet.pdf?title=Animal+adventures&{READY[1].query}"
STRIPS = {
    "first": [
        "roads.pdf?story=rabbit&level=1&seed=3",
        "roads.pdf?story=fire-engine&level=4&seed=3",
        "boxes.pdf?topic=time&level=2&seed=3",
        "sorting.pdf?rule=first-sound&sound=s&level=2&seed=3",
    ],
    "booklet": [f"{BOOKLET}#{index}" for index in (0, 2, -3, -1)],
}
SCREENS = {
    "find": "/",
    "page": f"/maze?scene=owl&level=2&seed=3&edition={NEWEST}",
    "class": f"/class?level=3&seed=3&edition={NEWEST}",
}
PLAYED = [
    "maze?scene=whale&level=2&seed=3",
    "quiz?topic=times-tables&level=2&seed=3",
    "boxes?topic=add&level=2&seed=3",
    "sorting?rule=odd&level=2&seed=3",
]
EXAMPLE_LIST = "Ana Example, 2\nBen Example\nČedo Example, 4"
GAP = 16
NEWEST_EDITION = f"&edition={NEWEST}"


def printed(address: str) -> Image.Image:
    """A page of the PDF: the first, or that whose index follows a `#`."""
    link, _, index = address.partition("#")
    file = httpx.get(link + NEWEST_EDITION, timeout=60).raise_for_status()
    return rasterise(pages(file.content)[int(index or 0)], 2)


def half_solved(browser: Browser, address: str) -> Image.Image:
    with browser.new_page(**PHONE) as page:
        hand = Hand(page, address + NEWEST_EDITION)
        hand.by_finger(hand.line(hand.route[: len(hand.route) // 2]))
        page.wait_for_timeout(500)  # for the view to follow the line
        return Image.open(BytesIO(page.screenshot()))


def save_strip(name: str, sheets: list[Image.Image]) -> None:
    framed = [ImageOps.expand(sheet, 1, "#bbb") for sheet in sheets]
    width = max(sheet.width for sheet in framed) + GAP
    picture = Image.new("RGB", (width * len(framed) - GAP, framed[0].height), "white")
    for index, sheet in enumerate(framed):
        picture.paste(sheet, (index * width, 0))
    picture.quantize(64).save(FOLDER / f"{name}.png", optimize=True)


def main() -> None:
    with TemporaryDirectory() as folder, running_server(Path(folder)) as server:
        for name, links in STRIPS.items():
            save_strip(name, [printed(f"{server.url}/api/v1/{link}") for link in links])
        with chromium() as browser:
            save_strip(
                "play", [half_solved(browser, f"{server.url}/play/{link}") for link in PLAYED]
            )
            page = browser.new_page(viewport={"width": 1200, "height": 860})
            for name, path in SCREENS.items():
                page.goto(server.url + path, wait_until="networkidle")
                if name == "class":
                    page.locator("[name=names]").fill(EXAMPLE_LIST)
                    page.locator("#preview").get_by_text("Ben Example").first.wait_for()
                page.screenshot(path=FOLDER / f"{name}.png")


if __name__ == "__main__":
    main()
