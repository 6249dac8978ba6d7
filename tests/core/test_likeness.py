"""At a low level, an upload takes the cells that its shape needs."""

import pytest

import mazesheets
from mazesheets.core.masks.bitmap import Bitmap
from mazesheets.core.masks.packing import pack

SQUARE = Bitmap(("#" * 40,) * 40)
COMB = Bitmap((("###..." * 7)[:39],) * 24 + ("#" * 39,) * 16)


def size_of(picture, **link):
    data = mazesheets.maze(level=2, mask=pack(picture), seed=1, **link).data()
    return data["width"], data["height"]


def test_a_plain_shape_keeps_the_size_of_its_level():
    assert size_of(SQUARE) == size_of(SQUARE, edition=1) == (8, 8)


@pytest.mark.parametrize(("edition", "has_every_tooth"), [(1, False), (2, True)])
def test_a_comb_gets_a_cell_for_each_tooth_and_gap(edition, has_every_tooth):
    assert (size_of(COMB, edition=edition)[0] >= 13) == has_every_tooth
