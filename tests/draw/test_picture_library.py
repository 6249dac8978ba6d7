from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from resvg_py import svg_to_bytes

from mazesheets.core.grid import Box
from mazesheets.draw.drawing import BLACK, Drawing, Shape, rectangle
from mazesheets.draw.pictures import PICTURES, picture, reach
from mazesheets.draw.pictures.names import CHARACTERS
from mazesheets.draw.pictures.own.names import DRAWINGS
from mazesheets.draw.svg import PX_PER_MM, svg

FRAME = Box(-30, -30, 30, 30)


def ink(shapes, px_per_mm):
    png = svg_to_bytes(svg_string=svg(Drawing(FRAME, shapes), "", px_per_mm / PX_PER_MM))
    return np.asarray(Image.open(BytesIO(bytes(png))).convert("L")) < 128


def test_every_picture_fills_its_square_and_stays_in_it():
    assert len(PICTURES) > 450
    for name in CHARACTERS:
        backing, drawn = picture(name, (5, 5), 10, 0.3)
        points = np.array([value for _, values in drawn.path for value in values]).reshape(-1, 2)
        assert backing.path, name
        assert np.ptp(points, axis=0).max() == pytest.approx(10), name
        assert np.abs(points - 5).max() == pytest.approx(5), name


def test_our_own_drawings_fill_their_squares_and_stay_in_reach():
    assert not DRAWINGS.keys() & CHARACTERS.keys()
    for name in DRAWINGS:
        inked = np.argwhere(ink(picture(name, (0, 0), 40, 0.6), 3)) / 3 - 30
        assert np.abs(inked).max() == pytest.approx(19.7, abs=0.7), name
        assert np.hypot(*inked.T).max() <= 40 * reach(name) + 0.3, name


@pytest.mark.parametrize("size", [14, 20, 30, 45])
def test_lines_have_one_width_at_any_size(size):
    across = ink(picture("envelope", (0, 0), size, 0.6), 20)[600]
    assert across[: 600 - 8 * size].sum() / 20 == pytest.approx(0.6, abs=0.06)


def test_a_picture_hides_what_is_behind_it():
    night = Shape("night", rectangle(FRAME), fill=BLACK)
    middle = ink([night, *picture("heart", (0, 0), 40, 0.6)], 2)[50:70, 50:70]
    assert not middle.any()


@pytest.mark.parametrize(("name", "times_closer"), [("dog", 20), ("hen", 10)])
def test_a_flipped_picture_is_its_mirror_image(name, times_closer):
    left, right = (ink(picture(name, (0, 0), 50, 1, flip=flip), 2) for flip in (False, True))
    assert (left != right[:, ::-1]).sum() < (left != right).sum() / times_closer
