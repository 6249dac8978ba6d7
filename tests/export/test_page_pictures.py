"""Whole pages as PNG and SVG, and a pack's figures as a ZIP."""

from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
import resvg_py
from fontTools.ttLib import TTFont
from PIL import Image, ImageChops, ImageFilter

from mazesheets.fonts import FONTS
from mazesheets.kinds import KINDS
from tests.support.pdf import ENLARGED, page_size, pages

SVG = "{http://www.w3.org/2000/svg}"
PACK = {"size": 6, "seed": 3, "count": 3, "answers": "after"}


def ink(image):
    return image.convert("L").point(lambda grey: 255 * (grey < 160))


def stray_ink(image, page):
    """The share of either's ink that has none of the other's within two pixels."""
    printed = ink(page.render(scale=image.width / page.get_width()).to_pil().resize(image.size))
    shares = []
    for one, other in (ink(image), printed), (printed, ink(image)):
        stray = ImageChops.subtract(one, other.filter(ImageFilter.MaxFilter(5)))
        shares.append(stray.histogram()[255] / one.histogram()[255])
    return max(shares)


def opened(content):
    return Image.open(BytesIO(content))


@pytest.fixture(scope="module")
def drawn(tmp_path_factory):
    """Draws an SVG in our font, with the size and the letter forms that a PDF gives it."""
    files = [str(tmp_path_factory.mktemp("font") / "font.ttf") for _ in range(2)]
    for weight, file in zip(("Regular", "Bold"), files, strict=True):
        font = TTFont(FONTS[f"SourceSansPro-{weight}"])
        font["head"].unitsPerEm = round(1000 / ENLARGED)
        for table in font["cmap"].tables:
            table.cmap |= {ord(letter): f"{letter}.a" for letter in "agI"}
        font.save(file)
    settings = {"width": 1200, "dpi": 96, "font_files": files, "skip_system_fonts": True}
    return lambda svg: opened(bytes(resvg_py.svg_to_bytes(svg_string=svg, **settings)))


def lines_of(svg):
    return [text.text for text in ElementTree.fromstring(svg).iter(f"{SVG}text")]


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_a_page_is_that_of_the_pdf(drawn, api, kind):
    page = pages(api(f"{kind.name}.pdf?{kind.sample}").content)[0]
    png = opened(api(f"{kind.name}.png?{kind.sample}&page=1").content)
    assert max(png.size) == 2000
    assert png.convert("RGBA").getpixel((0, 0)) == (255,) * 4
    assert png.width / png.info["dpi"][0] * 25.4 == pytest.approx(page_size(page)[0], abs=0.3)
    assert stray_ink(png, page) < 0.002
    svg = api(f"{kind.name}.svg?{kind.sample}&page=1").text
    assert "foreignObject" not in svg
    assert stray_ink(drawn(svg), page) < 0.01


def test_each_page_is_its_own(drawn, api):
    printed = pages(api("maze.pdf", **PACK).content)
    for number in 2, 4:
        response = api("maze.svg", **PACK, page=number)
        assert f"maze-6x6-3-page-{number}.svg" in response.headers["Content-Disposition"]
        assert stray_ink(drawn(response.text), printed[number - 1]) < 0.01
        assert stray_ink(drawn(response.text), printed[0]) > 0.1


@pytest.mark.parametrize("format", ["png", "svg"])
def test_a_page_past_the_last_is_refused(refusal, format):
    assert refusal(f"maze.{format}", **PACK, page=5) == {"page": "The last page is number 4."}
    assert "page" in refusal(f"maze.{format}", **PACK, page=0)


def test_text_stays_text_and_breaks_as_in_the_pdf(api):
    words = {"title": "<b>&amp; Šuma", "instructions": "Find the long way home, quickly. " * 8}
    printed = pages(api("maze.pdf", seed=3, **words).content)[0].get_textpage().get_text_range()
    lines = lines_of(api("maze.svg", seed=3, page=1, **words).text)
    wrapped = [line for line in lines if "home" in line]
    assert words["title"] in lines
    assert len(wrapped) > 2
    assert wrapped == [line.strip() for line in printed.splitlines() if "home" in line]


def test_right_to_left_text_keeps_its_order(api):
    words = {"seed": 3, "size": 2, "title": "מבוך מספר 12!"}
    svg = api("maze.svg", **words, page=1).text
    (title,) = ElementTree.fromstring(svg).findall(f"{SVG}text[@direction='rtl']")
    assert title.text == words["title"]
    assert float(title.get("x")) == pytest.approx(105 * 96 / 25.4, abs=1)


def files_in(response):
    archive = ZipFile(BytesIO(response.content))
    return {name: archive.read(name) for name in archive.namelist()}


@pytest.mark.parametrize("format", ["png", "svg"])
def test_a_zip_has_each_maze_of_the_pdf_and_its_solution(api, client, format):
    response = api("maze.zip", **PACK, figures=format)
    files = files_in(response)
    assert list(files) == [f"maze-{n}{view}.{format}" for n in "123" for view in ("", "-solution")]
    for number, page in enumerate(pages(api("maze.pdf", **PACK).content)[:3], 1):
        code = page.get_textpage().get_text_range().split()[-1]
        link = client.get("/reprint", params={"code": code}).next_request.url.params
        for view, solved in ("", False), ("-solution", True):
            alone = api(f"maze.{format}", **{**link, "solution": solved})
            assert files[f"maze-{number}{view}.{format}"] == alone.content
    assert {each.date_time[0] for each in ZipFile(BytesIO(response.content)).infolist()} == {1980}


def test_names_in_a_zip_sort_in_order_and_stay_in_their_folder(api):
    files = files_in(api("tracing.zip", seed=1, count=10, figures="svg", title="../Šuma/"))
    assert list(files) == [f"Šuma-{number:02}.svg" for number in range(1, 11)]


def test_too_many_pixels_for_one_job_are_refused(refusal):
    assert "60 PNG" in refusal("maze.zip", count=31, answers="after")["count"]
    assert "2828" in refusal("maze.zip", count=30, pixels=4000)["pixels"]
