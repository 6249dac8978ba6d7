"""The outlines that a maze can take. Links depend on every number.

They are drawn to be known at 14 by 18 cells, where a cell is ten units.
"""

from functools import cache

from app.maze.masks.bitmap import Bitmap
from app.maze.masks.stencil import Oval, Polygon, Stencil
from app.words import N_

OUTLINES = {
    "circle": Stencil(N_("Circle"), [Oval(0, 0, 70, 70)]),
    "triangle": Stencil(N_("Triangle"), [Polygon("0,-60 70,61 0,61")]),
    "hexagon": Stencil(N_("Hexagon"), [Polygon("0,-81 70,-40 70,40 0,81")]),
    "diamond": Stencil(N_("Diamond"), [Polygon("0,-90 70,0 0,90")]),
    "heart": Stencil(N_("Heart"), [Oval(34, -29, 36, 36), Polygon("0,-30 62,-6 0,65")]),
    "star": Stencil(N_("Star"), [Polygon("0,-70 21,-25 70,-19 34,15 43,63 0,40")]),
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
        [Oval(0, 12, 35, 58), Oval(28, 10, 42, 60), Polygon("0,-70 10,-70 12,-40 0,-40")],
        [Polygon("30,-22 44,0 16,0"), Polygon("0,30 30,30 30,20 42,20 28,42 0,42")],
    ),
    "fish": Stencil(
        N_("Fish"),
        [
            Oval(-22, 0, 48, 36),
            Polygon("14,0 70,-46 60,0 70,46"),
            Polygon("-40,-30 0,-50 0,50 -40,30"),
        ],
        [Oval(-45, -7, 7, 7)],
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
            Oval(0, 5, 11, 45),
            Polygon(
                "0,0 22,-38 45,-58 62,-60 70,-50 70,-25 58,-5 36,6 55,18 61,38 54,56 36,60 22,46 10,20"
            ),
        ],
    ),
    "apple": Stencil(
        N_("Apple"),
        [
            Oval(-28, 12, 42, 52),
            Oval(28, 12, 42, 52),
            Oval(-20, 40, 32, 40),
            Oval(20, 40, 32, 40),
            Polygon("-10,-70 2,-70 8,-20 -8,-20"),
            Polygon("0,-50 14,-74 44,-80 34,-56"),
        ],
        mirrored=False,
    ),
    "snowman": Stencil(
        N_("Snowman"),
        [
            Oval(0, 45, 56, 45),
            Oval(0, -25, 35, 32),
            Polygon("0,-90 20,-90 20,-70 40,-70 40,-60 20,-60 20,-50 0,-50"),
        ],
    ),
    "shamrock": Stencil(
        N_("Shamrock"),
        [
            Oval(15, -59, 21, 21),
            Polygon("0,-60 33,-48 0,5"),
            Oval(49, -7, 21, 19),
            Oval(49, 23, 21, 19),
            Polygon("0,-4 42,-24 42,40 0,16"),
            Polygon("0,-20 10,-20 10,80 0,80"),
        ],
    ),
    "rocket": Stencil(
        N_("Rocket"),
        [Polygon("0,-90 18,-70 30,-45 32,20 60,50 60,90 30,60 18,60 18,80 0,80")],
        [Oval(0, -30, 12, 12)],
    ),
    "cat": Stencil(
        N_("Cat"),
        [
            Oval(-20, -40, 40, 30),
            Polygon("-60,-40 -58,-90 -30,-66 -10,-66 18,-90 20,-40"),
            Oval(-20, 45, 50, 60),
            Polygon("0,70 42,68 50,55 50,0 70,0 70,62 56,90 0,90"),
        ],
        [Polygon("-80,90 80,90 80,100 -80,100")],
        mirrored=False,
    ),
}


@cache
def outline(name: str) -> Bitmap:
    return OUTLINES[name].bitmap()
