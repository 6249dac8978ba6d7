import struct
import subprocess
import zlib
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageDraw, ImageOps

from mazesheets.core.masks.bitmap import Bitmap
from mazesheets.core.masks.packing import pack, unpack
from tests.support.server import COMMAND
from tests.support.silhouettes import letter_l, saved

BLANK = ["." * 28] * 2
LETTER_L = (*BLANK, *[".." + "#" * 12 + "." * 14] * 24, *[".." + "#" * 24 + ".."] * 12, *BLANK)
SVG = """<?xml version="1.0"?>
<svg xmlns="http://www.w3.org/2000/svg" width="80mm" height="80mm" viewBox="0 0 800 800">
<path d="M80 80h120v240h120v120H80z"/>{}</svg>"""


def upload(client, content, **query):
    return client.post("/api/v1/mask", files={"file": ("picture", content)}, params=query)


def sideways():
    exif = Image.Exif()
    exif[0x0112] = 6  # shown after a quarter turn clockwise
    return saved(letter_l().rotate(90, expand=True), "JPEG", exif=exif)


def odd_exif():
    """Turned, and with its resolution as text where a fraction belongs."""
    tags = struct.pack(">HHIHH", 0x0112, 3, 1, 6, 0) + struct.pack(">HHI4s", 0x011A, 2, 3, b"72")
    exif = b"Exif\0\0MM\0*" + struct.pack(">IH", 8, 2) + tags + bytes(4)
    return saved(letter_l().rotate(90, expand=True), "JPEG", exif=exif)


def enlarged(image):
    return ImageOps.contain(image, (2400, 2400), Image.Resampling.NEAREST)


def with_speck():
    image = letter_l()
    image.putpixel((3, 3), (0, 0, 0))
    return saved(image)


def bordered(*borders):
    """The letter on white paper, inside each of these widths and colours in turn."""
    image = letter_l().convert("RGBA")
    for width, colour in borders:
        image = ImageOps.expand(image, width, colour)
    return saved(image)


PICTURES = {
    "in a clear margin": lambda: bordered((40, "#0000")),
    "in a hairline frame": lambda: bordered((1, "black")),
    "in a thick frame": lambda: bordered((25, "navy")),
    "framed, with paper around": lambda: bordered((2, "grey"), (30, "white")),
    "framed, in a clear margin": lambda: bordered((2, "black"), (30, "#0000")),
    "large, in colour": lambda: saved(enlarged(letter_l("navy", "#fed"))),
    "large, on transparent": lambda: saved(enlarged(letter_l("white", "#ffffff00", "RGBA"))),
    "avif": lambda: saved(letter_l(), "AVIF"),
    "heic": Path(__file__).with_name("letter_l.heic").read_bytes,  # Pillow cannot write one
    "bmp": lambda: saved(letter_l(), "BMP"),
    "tiff": lambda: saved(letter_l(), "TIFF", compression="tiff_lzw"),
    "black on white": lambda: saved(letter_l()),
    "white on black": lambda: saved(letter_l("white", "black")),
    "yellow on white": lambda: saved(letter_l("yellow")),
    "pencil on grey paper": lambda: saved(letter_l("#666", "#c8c4b8"), "JPEG"),
    "black on transparent": lambda: saved(letter_l("black", (0, 0, 0, 0), "RGBA")),
    "white on transparent": lambda: saved(letter_l("white", "#ffffff00", "RGBA"), "WEBP"),
    "palette": lambda: saved(letter_l(1, 0, "P"), transparency=0),
    "sixteen bits": lambda: saved(letter_l(9000, 60000, "I;16")),
    "sixteen bits, one of them clear": lambda: saved(letter_l(900, 800, "I;16"), transparency=800),
    "gif": lambda: saved(letter_l(), "GIF"),
    "svg": lambda: SVG.format("").encode(),
    "grey, cropped tight": lambda: saved(letter_l("#888", margin=0)),
    "odd exif": odd_exif,
    "broken exif": lambda: saved(letter_l(), exif=b"Exif\0\0nonsense"),
    "cmyk": lambda: saved(letter_l().convert("CMYK"), "JPEG"),
    "cropped tight": lambda: saved(letter_l(margin=0)),
    "turned by exif": sideways,
    "with a speck": with_speck,
}


@pytest.mark.parametrize("kind", PICTURES)
def test_a_silhouette_gives_the_same_mask_however_it_was_saved(client, kind):
    mask = upload(client, PICTURES[kind]()).raise_for_status().json()["mask"]
    assert unpack(mask).rows == LETTER_L


def test_the_mask_shapes_a_maze_and_can_be_inverted_and_resized(client, api):
    picture = saved(letter_l())
    mask, inverse = (upload(client, picture, invert=i).json()["mask"] for i in (False, True))
    cells = [{*map(tuple, api("maze.json", mask=m).json()["cells"])} for m in (mask, inverse)]
    assert (len(cells[0]), len(cells[0] | cells[1])) == (24 * 24, 28 * 40)
    assert upload(client, picture, cells=100).json()["mask"].startswith("68x100.")


def png_header(width, height):
    """All that a PNG says before its pixels."""
    real, header = (
        saved(Image.new("L", (1, 1))),
        struct.pack(">4sII5B", b"IHDR", width, height, 8, 0, 0, 0, 0),
    )
    return real[:12] + header + struct.pack(">I", zlib.crc32(header)) + real[33:]


def open_curve():
    image = Image.new("L", (600, 600), "white")
    ImageDraw.Draw(image).arc((20, 20, 580, 580), 0, 200, "black", width=2)
    return saved(image)


@pytest.mark.parametrize(
    ("make", "status", "advice"),
    [
        (lambda: saved(Image.new("RGB", (50, 50), "white")), 422, "blank or all one colour"),
        (lambda: saved(Image.new("RGB", (50, 50), "black")), 422, "blank or all one colour"),
        (lambda: saved(Image.new("RGBA", (50, 50))), 422, "blank or all one colour"),
        (open_curve, 422, "Close the gaps"),
        (lambda: saved(letter_l().resize((600, 10))), 422, "too thin for a maze with choices"),
        (lambda: saved(letter_l(), "PCX"), 422, "PNG, JPEG or SVG"),
        (lambda: saved(letter_l())[:200], 422, "PNG, JPEG or SVG"),
        (lambda: saved(enlarged(letter_l()))[:9000], 422, "PNG, JPEG or SVG"),
        (lambda: png_header(7100, 7100), 413, "50 megapixels"),
        (lambda: png_header(99_000, 99_000), 413, "50 megapixels"),
        (lambda: saved(letter_l()).ljust(10 * 2**20 + 1), 413, "10 MB"),
    ],
)
def test_a_picture_that_cannot_be_used_gets_advice(client, make, status, advice):
    response = upload(client, make())
    assert response.status_code == status
    assert advice in response.json()["detail"][0]["msg"]


def test_the_page_says_what_was_joined_and_dropped(client):
    image = Image.new("L", (360, 100), "white")
    for box in (0, 0, 99, 99), (260, 0, 359, 99), (170, 0, 179, 9):
        ImageDraw.Draw(image).rectangle(box, "black")
    mask = upload(client, saved(image)).json()["mask"]
    page = client.get("/", params={"mask": mask, "seed": 1}).text
    assert "Islands joined by bridges</dt><dd>1<" in page
    assert "Specks dropped</dt><dd>1<" in page


def test_the_command_prints_the_mask():
    printed = subprocess.check_output([COMMAND, "mask", "-"], input=saved(letter_l()))
    assert unpack(printed.decode().strip()).rows == LETTER_L


def test_a_thread_is_too_long_for_a_random_walk(api, refusal):
    ends = {1: 99, 3: 0}
    thread = pack(
        Bitmap.of([y % 4 not in ends or x == ends[y % 4] for x in range(100)] for y in range(100))
    )
    assert "long and thin" in refusal("maze.json", mask=thread, algorithm="wilson")["algorithm"]
    assert api("maze.json", mask=thread).json()["stats"]["dead_ends"] == 2


@pytest.mark.parametrize(
    "element",
    [
        '<image href="{}" width="800" height="800"/>',
        '<filter id="f"><feImage href="{}"/></filter><rect width="9" height="9" filter="url(#f)"/>',
    ],
)
def test_an_svg_that_links_to_a_picture_is_refused(client, tmp_path, element):
    Image.new("L", (9, 9)).save(other := tmp_path / "black.png")
    response = upload(client, SVG.format(element.format(other)).encode())
    assert "links to another picture" in response.json()["detail"][0]["msg"]


def test_an_svg_takes_nothing_from_other_files(client, tmp_path):
    square = '<rect xmlns="http://www.w3.org/2000/svg" id="r" width="800" height="800"/>'
    (other := tmp_path / "square.svg").write_text(square)
    used = upload(client, SVG.format(f'<use href="{other}#r"/>').encode())
    assert unpack(used.json()["mask"]).rows == LETTER_L
    entity = f'<!DOCTYPE svg [<!ENTITY other SYSTEM "{other}">]><svg '
    assert (
        upload(client, SVG.format("&other;").replace("<svg ", entity).encode()).status_code == 422
    )


def test_a_crop_is_measured_on_the_upright_picture(client):
    foot = upload(client, sideways(), crop="55, 50, 100, 100").json()["mask"]
    assert unpack(foot).cropped().area == unpack(foot).area == 31 * 36
    command = [COMMAND, "mask", "-", "--crop", "55,50,100,100"]
    assert subprocess.check_output(command, input=sideways()).decode().strip() == foot


@pytest.mark.parametrize(
    ("format", "orientation"), [*(("PNG", n) for n in range(2, 9)), ("TIFF", 6)]
)
def test_a_picture_is_turned_and_cropped_as_it_is_shown(client, format, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    stored = letter_l("navy").convert("RGB").resize((200, 300))
    content = saved(stored, format, exif=exif)
    shown = saved(ImageOps.exif_transpose(Image.open(BytesIO(content))))
    masks = [upload(client, each, crop="0,4,80,100").json()["mask"] for each in (content, shown)]
    assert masks[0] == masks[1]


@pytest.mark.parametrize("crop", ["1,2,3", "50,0,50,100", "0,0,640,480", "left"])
def test_a_crop_that_is_no_box_is_explained(client, crop):
    assert "in percent" in upload(client, sideways(), crop=crop).json()["detail"][0]["msg"]
