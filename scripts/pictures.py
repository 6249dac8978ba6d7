"""Make the pictures in docs/pictures from real output: `python -m scripts.pictures`."""

from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from PIL import Image, ImageOps

from mazesheets.booklets.ready import READY
from tests.support.chromium import chromium
from tests.support.pdf import pages, rasterise
from tests.support.server import running_server

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
BOOKLET = f"booklet.pdf?title=Animal+adventures&{READY[1].query}"
STRIPS = {
    "scenes": [
        "maze.pdf?scene=owl&level=1&seed=3&orientation=portrait",
        "maze.pdf?scene=rocket&level=2&seed=3&orientation=portrait",
        "maze.pdf?scene=cupcake&level=3&grid=hex&seed=3&orientation=portrait",
        "maze.pdf?scene=snowman&level=4&seed=3&orientation=portrait",
    ],
    "shapes": [
        "maze.pdf?grid=polar&size=18&solution=true&seed=3",
        "maze.pdf?grid=hex&shape=heart&size=22&theme=cat&endpoints=true&seed=3&orientation=portrait",
        "maze.pdf?text=Zoë&letters=as-typed&level=5&seed=3&orientation=portrait",
        "maze.pdf?weave=70&size=12x15&endpoints=true&seed=3",
    ],
    "learning": [
        "boxes.pdf?topic=add-fractions&level=4&seed=3",
        "sorting.pdf?rule=odd&level=2&grid=hex&seed=3",
        "quiz.pdf?topic=times-tables&seed=3&orientation=portrait",
        "picture.pdf?shape=cat&solution=true&seed=3&orientation=portrait",
    ],
    "booklet": [f"{BOOKLET}#{index}" for index in (0, 2, -3, -1)],
    "lessons": [
        "steps.pdf?seed=3&orientation=portrait",
        "steps.pdf?seed=3&algorithm=kruskal&exercise=true&orientation=portrait",
        "compare.pdf?logo=42",
    ],
}
SCREENS = {
    "page": "/?scene=owl&level=2&seed=3",
    "quiz": "/quiz?topic=times-tables&level=3&seed=3",
    "class": "/class?level=3&seed=3",
    "booklet-page": f"/booklet?{READY[2].query}",
}
EXAMPLE_LIST = "Ana Example, 2\nBen Example\nČedo Example, 4"
GAP = 16


def strip(server: str, links: list[str]) -> Image.Image:
    """A page of each PDF, side by side: the first, or that whose index follows a `#`."""
    sheets = []
    for link, _, index in (link.partition("#") for link in links):
        file = httpx.get(f"{server}/api/v1/{link}", timeout=60).raise_for_status()
        sheets.append(
            ImageOps.expand(rasterise(pages(file.content)[int(index or 0)], 2), 1, "#bbb")
        )
    width = max(sheet.width for sheet in sheets) + GAP
    picture = Image.new("RGB", (width * len(sheets) - GAP, sheets[0].height), "white")
    for index, sheet in enumerate(sheets):
        picture.paste(sheet, (index * width, 0))
    return picture


def main() -> None:
    with TemporaryDirectory() as folder, running_server(Path(folder)) as server:
        for name, links in STRIPS.items():
            strip(server.url, links).quantize(64).save(FOLDER / f"{name}.png", optimize=True)
        with chromium() as browser:
            page = browser.new_page(viewport={"width": 1200, "height": 860})
            for name, path in SCREENS.items():
                page.goto(server.url + path, wait_until="networkidle")
                if name == "class":
                    page.locator("[name=names]").fill(EXAMPLE_LIST)
                    page.locator("#preview").get_by_text("Ben Example").first.wait_for()
                page.screenshot(path=FOLDER / f"{name}.png")


if __name__ == "__main__":
    main()
