import io
import subprocess
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

from PIL import Image, ImageChops, ImageFilter

from tests.support.chromium import chromium
from tests.support.programs import program


def test_it_stands_alone_and_text_stays_text(api):
    title = '</title><script>alert("&amp;")</script>]]>'
    root = ElementTree.fromstring(api("maze.svg", title=f"\x00{title}\x0b\uffff").content)
    assert len(root.get("viewBox").split()) == 4
    assert root.findtext("{http://www.w3.org/2000/svg}title") == title
    assert {each.tag.partition("}")[2] for each in root.iter()} <= {"svg", "title", "defs", "path"}


def test_the_solution_is_the_only_thing_that_solution_adds(api):
    def shapes(**view):
        root = ElementTree.fromstring(api("maze.svg", seed=2, **view).content)
        return {each.get("class"): each.get("d") for each in root.findall(".//{*}path")}

    solved = shapes(solution=True)
    assert solved.pop("solution")
    assert solved == shapes(endpoints=True)
    assert shapes().keys() == {"paper", "walls"}


def test_a_large_maze_takes_at_most_8_bytes_a_cell(api):
    assert len(api("maze.svg", size=50, seed=1, algorithm="kruskal").content) <= 8 * 50 * 50


def in_chromium(svg, size):
    with chromium() as browser:
        page = browser.new_page(viewport={"width": size[0], "height": size[1]})
        page.goto(svg.as_uri())
        return page.screenshot()


def test_it_looks_the_same_in_chromium_and_librsvg(api, tmp_path):
    svg = tmp_path / "maze.svg"
    svg.write_bytes(api("maze.svg", size="14x10", seed=3, solution=True).content)
    drawn = subprocess.check_output([program("rsvg-convert"), svg])
    librsvg = Image.open(io.BytesIO(drawn)).convert("RGB")
    # A thread of its own, as the browser tests may have Playwright running in this one.
    with ThreadPoolExecutor() as thread:
        screenshot = thread.submit(in_chromium, svg, librsvg.size).result()
    browsers = Image.open(io.BytesIO(screenshot)).convert("RGB")
    assert librsvg.convert("L").getextrema() == (0, 255)
    difference = ImageChops.difference(librsvg, browsers).convert("L")
    assert difference.filter(ImageFilter.BoxBlur(1)).getextrema()[1] < 40
