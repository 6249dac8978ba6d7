import re
from html import unescape

import pytest

from mazesheets.core.grids import GRIDS
from mazesheets.core.masks.outlines import OUTLINES


@pytest.mark.parametrize("path", ["/gallery", "/learn"])
def test_every_tile_has_its_picture_and_opens_its_page(client, path):
    tiles = re.findall(r'<a href="([^"]+)">\s*<img src="([^"]+)"', client.get(path).text)
    assert len(tiles) > 20
    for link, picture in dict(tiles).items():
        assert client.get(unescape(picture)).headers["Content-Type"] == "image/svg+xml", picture
        assert client.get(unescape(link), follow_redirects=True).status_code == 200, link


def test_the_gallery_and_the_form_show_every_grid_and_outline(client):
    gallery = client.get("/gallery").text
    for option, values in {"grid": GRIDS, "shape": OUTLINES}.items():
        assert all(f'href="/?{option}={value}&' in gallery for value in values)
        thumbnails = {
            client.get(f"/thumbnails/{option}/{v}.svg").raise_for_status().text for v in values
        }
        assert len(thumbnails) == len(values)
    assert client.get("/thumbnails/grid/heart.svg").status_code == 404
