"""The outlines that a maze can take. Links depend on every number.

They are recognisable at 14 by 18 cells, where a cell is ten units. Their holes are drawn
filled, as eyes and windows.
"""

from functools import cache

from mazesheets.core.masks.bitmap import Bitmap
from mazesheets.core.masks.stencil import Oval, Polygon, Stencil
from mazesheets.core.masks.traced import TRACED, Traced
from mazesheets.words import N_

OUTLINES: dict[str, Stencil | Traced] = {
    "circle": Stencil(N_("Circle"), [Oval(0, 0, 70, 70)]),
    "triangle": Stencil(N_("Triangle"), [Polygon("0,-60 70,61 0,61")]),
    "hexagon": Stencil(N_("Hexagon"), [Polygon("0,-81 70,-40 70,40 0,81")]),
    "diamond": Stencil(N_("Diamond"), [Polygon("0,-90 70,0 0,90")]),
    "heart": Stencil(N_("Heart"), [Oval(34, -29, 36, 36), Polygon("0,-30 62,-6 0,65")]),
    "star": Stencil(
        N_("Star"), [Polygon("0,-70 4,-70 22,-27 70,-27 70,-19 37,14 50,66 44,70 0,42")]
    ),
    "tree": Stencil(
        N_("Fir tree"),
        [Polygon("0,-90 42,-40 18,-40 58,10 28,10 70,60 20,60 20,90 0,90")],
    ),
    "egg": Stencil(
        N_("Egg"),
        [Oval(0, 24, 68, 66), Polygon("0,-90 13,-88 26,-80 39,-66 51,-46 61,-20 66,2 68,24 0,24")],
    ),
    "pumpkin": Stencil(
        N_("Pumpkin"),
        [Oval(0, 12, 38, 58), Oval(22, 10, 48, 58), Polygon("0,-70 8,-70 12,-40 0,-40")],
        [Polygon("30,-24 50,0 10,0"), Polygon("0,30 22,28 44,18 30,42 0,50")],
    ),
    "fish": Stencil(
        N_("Fish"),
        [
            Oval(-20, 0, 50, 39),
            Polygon("14,0 60,-40 70,-40 60,0 70,40 60,40"),
            Polygon("-44,-32 -22,-50 2,-50 -4,-30"),
            Polygon("-32,34 -16,50 0,50 -6,30"),
        ],
        [Oval(-45, -5, 7, 7)],
        mirrored=False,
    ),
    "house": Stencil(
        N_("House"),
        [
            Polygon("0,-80 70,-10 70,0 60,0 60,80 -60,80 -60,0 -70,0 -70,-10"),
            Polygon("30,-70 50,-70 50,0 30,0"),
        ],
        [Polygon("-40,30 -10,30 -10,80 -40,80"), Polygon("10,20 40,20 40,50 10,50")],
        mirrored=False,
    ),
    "butterfly": Stencil(
        N_("Butterfly"),
        [
            Oval(0, 0, 10, 55),
            Polygon("0,-12 14,-24 24,-42 38,-64 56,-70 70,-60 70,-24 56,-8 28,2 0,2"),
            Polygon("0,2 28,6 52,16 62,34 57,52 42,62 28,52 16,28 0,14"),
        ],
    ),
    "apple": Stencil(
        N_("Apple"),
        [
            Oval(-30, 10, 40, 48),
            Oval(30, 10, 40, 48),
            Oval(-22, 36, 36, 44),
            Oval(22, 36, 36, 44),
            Polygon("-20,-80 -8,-80 6,-20 -8,-20"),
            Polygon("-4,-48 12,-72 28,-80 48,-80 36,-60 20,-50"),
        ],
        mirrored=False,
    ),
    "snowman": Stencil(
        N_("Snowman"),
        [
            Oval(0, 46, 50, 44),
            Oval(0, -26, 38, 32),
            Polygon("0,-90 20,-90 20,-70 40,-70 40,-60 20,-60 20,-50 0,-50"),
        ],
        [Oval(15, -35, 6, 6), Oval(0, 30, 8, 8), Oval(0, 60, 8, 8)],
    ),
    "shamrock": Stencil(
        N_("Shamrock"),
        [
            Oval(19, -70, 20, 20),
            Polygon("0,-70 34,-57 0,-10"),
            Oval(50, -10, 20, 20),
            Oval(50, 28, 20, 20),
            Polygon("0,2 14,2 38,-26 52,9 38,44 14,16 0,16"),
            Polygon("0,-30 8,-30 8,90 0,90"),
        ],
    ),
    "rocket": Stencil(
        N_("Rocket"),
        [Polygon("0,-90 16,-76 30,-55 38,-30 38,20 60,46 60,90 34,60 20,60 14,80 0,80")],
        [Oval(0, -30, 14, 14)],
    ),
    "cat": Stencil(
        N_("Cat"),
        [
            Oval(-20, -42, 42, 28),
            Polygon("-60,-44 -60,-90 -54,-90 -30,-70 -10,-70 14,-90 20,-90 20,-44"),
            Oval(-20, 45, 50, 62),
            Polygon("0,70 42,70 50,58 50,10 44,-6 56,-10 70,6 70,66 56,90 0,90"),
        ],
        [Polygon("-80,90 80,90 80,100 -80,100"), Oval(-35, -45, 6, 6), Oval(-5, -45, 6, 6)],
        mirrored=False,
    ),
    **TRACED,
}


@cache
def outline(name: str) -> Bitmap:
    return OUTLINES[name].bitmap()
