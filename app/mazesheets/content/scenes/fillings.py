"""How each scene is reshaped to fill a page. Links depend on every number but the sizes."""

from functools import cache

from mazesheets.content.scenes import SCENES
from mazesheets.content.scenes.reshaping import Filling, Stretch, reshaped, taller
from mazesheets.draw.scene import Scene

_FILLINGS = {
    "cat": Filling(*taller(129), (-438, -214, 200), (458, 626, 190)),
    "elephant": Filling(*taller(130), (-382, 374, 210), (542, -452, 190)),
    "dinosaur": Filling(*taller(130), (-480, 276, 220), (542, 416, 190)),
    "owl": Filling(*taller(130), (-466, 458, 190), (430, 528, 190)),
    "snail": Filling(*taller(122), (-242, -564, 190), (570, 276, 190)),
    "butterfly": Filling(*taller(115), (-452, -634, 210), (486, 556, 210)),
    "fish": Filling(*taller(130), (-242, -564, 210), (318, 444, 190)),
    "turtle": Filling(*taller(128), (-368, -438, 220), (528, -424, 190)),
    "whale": Filling(*taller(140), (-550, -452, 210), (458, 458, 190)),
    "car": Filling(*taller(125), (-522, -438, 210), (514, -256, 190)),
    "rocket": Filling(*taller(115), (-424, -438, 220), (458, 94, 210)),
    "sailboat": Filling(*taller(127), (-438, -480, 200), (570, 486, 220)),
    "bus": Filling(Stretch(100, 85), Stretch(240, 100, 195), (-662, -60, 220), (668, 94, 220)),
    "train": Filling(*taller(132), (-648, -382, 210), (486, -312, 190)),
    "apple": Filling(*taller(115), (-326, -508, 220), (430, 514, 200)),
    "ice-cream": Filling(*taller(115), (-354, -606, 210), (492, 256, 210)),
    "cupcake": Filling(*taller(125), (-354, -522, 210), (470, 316, 200)),
    "strawberry": Filling(*taller(115), (-452, -452, 210), (332, 542, 200)),
    "pencil": Filling(Stretch(125, 85), Stretch(110, 85), (-484, -340, 220), (490, 220, 200)),
    "backpack": Filling(*taller(115), (-396, -452, 220), (416, 612, 190)),
    "schoolhouse": Filling(*taller(115), (-606, -18, 220), (374, 682, 210)),
    "pumpkin": Filling(*taller(115), (-396, -494, 200), (374, 570, 210)),
    "snowman": Filling(*taller(122), (-438, -4, 220), (458, 584, 190)),
    "umbrella": Filling(*taller(132), (-410, -564, 210), (206, 332, 220)),
    "flower": Filling(*taller(115), (-396, -480, 220), (472, 472, 200)),
    "sun": Filling(*taller(112), (-354, -452, 200), (360, 472, 200)),
    "christmas-tree": Filling(*taller(117), (-290, -500, 220), (458, 584, 190)),
    "easter-egg": Filling(*taller(115), (-410, -452, 240), (444, 472, 200)),
    "lantern": Filling(*taller(115), (-424, -494, 220), (388, 430, 190)),
    "diya": Filling(*taller(140), (-466, 654, 240), (458, 612, 210)),
    "dreidel": Filling(*taller(115), (-494, -438, 210), (-340, 584, 190)),
    "crescent": Filling(*taller(115), (-466, -522, 220), (416, 584, 190)),
}


@cache
def filling_its_page(name: str) -> Scene:
    """A scene that is not in the table was drawn to fill its page."""
    return reshaped(SCENES[name], _FILLINGS[name]) if name in _FILLINGS else SCENES[name]
