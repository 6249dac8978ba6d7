"""Drawings and photos give the mask of the clean silhouette."""

import pytest
from PIL import Image, ImageDraw, ImageFont

from mazesheets.core.masks.packing import unpack
from tests.support.drawings import on_desk, outlined, photographed, shaded, sheet, solid
from tests.support.silhouettes import saved

BLUE, PENCIL = "#a8c4e4", "#808084"
HAND = (800, 250), (480, 300), (470, 420), (800, 560)
PHOTOS = {
    "outline": outlined,
    "marker": lambda: outlined(width=18),
    "small gaps": lambda: outlined(gap=16),
    "wide gaps": lambda: outlined(gap=40, seed=2),
    "faint pencil": lambda: outlined(ink="#aaa", width=2, gap=8),
    "chalk": lambda: outlined(Image.new("RGB", (800, 600), "#243"), "white", gap=16),
    "lined paper": lambda: outlined(sheet(BLUE), PENCIL, 3, gap=16),
    "grey lines": lambda: outlined(sheet("#bbb"), "#666", 3),
    "squared paper": lambda: outlined(sheet(BLUE, (25, 25)), PENCIL, 3),
    "solid on lined paper": lambda: solid(sheet("#8ab")),
    "dark desk": lambda: on_desk(solid(), "#543"),
    "pine desk": lambda: on_desk(outlined(), "#d8b888", -14, 0.65),
    "pale desk": lambda: on_desk(outlined(ink=PENCIL), "#dcdcdc", grain=1),
    "corners out of sight": lambda: on_desk(solid(), "#543", 4, 1),
    "lined paper on a desk": lambda: on_desk(outlined(sheet(BLUE), PENCIL, gap=8), "#333"),
    "soft shadow": lambda: shaded(solid(), 60, 90),
    "hard shadow": lambda: shaded(solid(), 2),
    "pencil in a hard shadow": lambda: shaded(outlined(ink=PENCIL), 4),
    "shadow of a hand": lambda: shaded(outlined(ink=PENCIL), 12, shadow=HAND),
    "shadow on a desk": lambda: shaded(on_desk(solid(), "#654"), 25),
    "hard shadow on a pale desk": lambda: shaded(on_desk(outlined(), "#cba"), 4),
    "everything": lambda: shaded(on_desk(outlined(sheet(BLUE), PENCIL, gap=16), "#654"), 40),
}


def cells(client, content):
    response = client.post("/api/v1/mask", files={"file": ("picture", content)})
    rows = unpack(response.raise_for_status().json()["mask"]).rows
    return {(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "#"}


@pytest.fixture(scope="module")
def clean(client):
    return cells(client, saved(solid()))


@pytest.mark.parametrize("kind", PHOTOS)
def test_a_photo_of_a_drawing_gives_its_shape(client, clean, kind):
    found = cells(client, saved(photographed(PHOTOS[kind]()), "JPEG"))
    assert len(clean & found) / len(clean | found) >= 0.85


@pytest.mark.parametrize("photo", [lambda image: image, lambda image: shaded(image, 40)])
def test_a_silhouette_keeps_its_holes(client, photo):
    holed = solid()
    ImageDraw.Draw(holed).ellipse((360, 260, 440, 340), "#f4f2ec")
    hole = cells(client, saved(photo(solid()))) - cells(client, saved(photo(holed)))
    assert 24 <= len(hole) <= 32


@pytest.mark.parametrize(("ink", "paper"), [("black", "white"), ("white", "black")])
def test_a_broad_ring_is_no_outline(client, ink, paper):
    image = Image.new("L", (400, 400), paper)
    ImageDraw.Draw(image).ellipse((20, 20, 380, 380), outline=ink, width=45)
    assert (20, 20) not in cells(client, saved(image))


def test_a_grey_shape_that_touches_the_frame_is_no_shadow(client):
    grey, black = (solid(ink=ink).crop((160, 110, 640, 490)) for ink in ("#999", "black"))
    assert cells(client, saved(grey)) == cells(client, saved(black))


def test_letters_keep_their_loops(client):
    image = Image.new("L", (700, 300), "white")
    ImageDraw.Draw(image).text((30, 10), "BOB", 0, ImageFont.load_default(260), stroke_width=6)
    found = cells(client, saved(image))
    assert (20, 2) in found
    assert (20, 8) not in found
