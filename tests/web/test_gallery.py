import re
from html import unescape

import pytest

from mazesheets.content.scenes import SCENES
from mazesheets.core.grids import GRIDS
from mazesheets.web.form.choices import GEOMETRIC
from mazesheets.web.pages.gallery.ready_sheets import SHELVES


@pytest.mark.parametrize("path", ["/gallery", "/learn"])
def test_every_tile_has_its_picture_and_opens_its_page(client, path):
    tiles = re.findall(r'<a href="([^"]+)">\s*<img src="([^"]+)"', client.get(path).text)
    assert len(tiles) > 20
    for link, picture in dict(tiles).items():
        assert client.get(unescape(picture)).headers["Content-Type"] == "image/svg+xml", picture
        assert client.get(unescape(link), follow_redirects=True).status_code == 200, link


def test_a_ready_sheet_is_one_click_from_its_pdf_and_one_from_its_form(client):
    gallery = unescape(client.get("/gallery?lang=es&paper=letter").text)
    pattern = r'class="pdf" href="(.+?)">\s*<img src="(.+?)".*?class="change" href="(.+?)"'
    sheets = re.findall(pattern, gallery.partition('id="booklets"')[0], re.DOTALL)
    assert len(sheets) == sum(map(len, SHELVES.values()))
    for pdf, picture, form in sheets:
        assert "lang=es&paper=letter" in pdf
        printed = client.get(pdf).raise_for_status()
        assert printed.content.startswith(b"%PDF"), pdf
        assert client.get(picture).text == client.get(picture.replace("gallery", "api/v1")).text
        page = unescape(client.get(form).raise_for_status().text)
        assert f'href="{printed.headers["Content-Location"]}"' in page


def test_the_gallery_keeps_only_its_own_pictures(client):
    assert client.get("/gallery/maze.svg?size=500&seed=1").status_code == 404


def test_every_ready_sheet_says_whom_it_suits():
    assert all(sheet.suits for shelf in SHELVES.values() for sheet in shelf)


def test_the_gallery_and_the_form_show_every_grid_shape_and_scene(client):
    gallery = client.get("/gallery").text
    for option, values in {"grid": GRIDS, "shape": GEOMETRIC[1:], "scene": SCENES}.items():
        assert all(f'href="/?{option}={value}&' in gallery for value in values)
        thumbnails = {
            client.get(f"/thumbnails/{option}/{v}.svg").raise_for_status().text for v in values
        }
        assert len(thumbnails) == len(values)
    assert client.get("/thumbnails/grid/heart.svg").status_code == 404
