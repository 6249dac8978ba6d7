"""Pairs of pictures for start and finish, from the Lucide icons (ISC licence)."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple
from zipfile import ZipFile

from fontTools.pens.qu2cuPen import Qu2CuPen
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import SVGPath

from mazesheets.core.grid import Point
from mazesheets.draw.drawing import BLACK, Path, Shape, moved
from mazesheets.words import N_

_ICON_SIZE = 24
_VERBS = {"moveTo": "M", "lineTo": "L", "curveTo": "C", "closePath": "Z"}


class Theme(NamedTuple):
    start: str
    finish: str
    label: str
    title: str
    instructions: str


THEMES = {
    theme.start: theme
    for theme in (
        Theme(
            "rabbit",
            "carrot",
            N_("Rabbit and carrot"),
            N_("The hungry rabbit"),
            N_("Help the rabbit find the carrot."),
        ),
        Theme(
            "dog",
            "bone",
            N_("Dog and bone"),
            N_("Where is the bone?"),
            N_("Help the dog find the bone."),
        ),
        Theme(
            "rocket",
            "earth",
            N_("Rocket and planet"),
            N_("A trip through space"),
            N_("Fly the rocket to the planet."),
        ),
        Theme(
            "cat",
            "fish",
            N_("Cat and fish"),
            N_("The cat’s dinner"),
            N_("Help the cat find the fish."),
        ),
        Theme(
            "squirrel",
            "nut",
            N_("Squirrel and acorn"),
            N_("The lost acorn"),
            N_("Help the squirrel find the acorn."),
        ),
        Theme(
            "bird",
            "birdhouse",
            N_("Bird and birdhouse"),
            N_("Fly home, little bird"),
            N_("Help the bird fly home."),
        ),
        Theme(
            "snail",
            "leaf",
            N_("Snail and leaf"),
            N_("The snail’s lunch"),
            N_("Help the snail reach the leaf."),
        ),
        Theme(
            "bus",
            "school",
            N_("Bus and school"),
            N_("Off to school"),
            N_("Drive the bus to school."),
        ),
        Theme(
            "sailboat",
            "tree-palm",
            N_("Boat and palm"),
            N_("Land ahoy!"),
            N_("Sail the boat to the palm tree."),
        ),
    )
}


def icon(name: str, role: str, centre: Point, size: float) -> Shape:
    scale = size / _ICON_SIZE
    path = moved(_outline(name), scale, (centre[0] - size / 2, centre[1] - size / 2))
    return Shape(role, path, stroke=BLACK, width=1.4 * scale)


def bare_icon(name: str) -> Shape:
    """For a button, which gives it its paint. It fills a square of 24."""
    return Shape(name, _outline(name))


@cache
def _outline(name: str) -> Path:
    pen = RecordingPen()
    with (files("lucide") / "lucide.zip").open("rb") as packed, ZipFile(packed) as icons:
        SVGPath.fromstring(icons.read(f"{name}.svg")).draw(
            Qu2CuPen(pen, max_err=0.01, all_cubic=True)
        )
    return [(_VERBS[verb], sum(points, ())) for verb, points in pen.value if verb != "endPath"]
