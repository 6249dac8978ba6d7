"""The robot and the signs for its steps, each in a square of side 1 about the origin."""

from collections.abc import Iterable

from mazesheets.core.grid import Box, Point
from mazesheets.draw.drawing import (
    BLACK,
    WHITE,
    Path,
    Shape,
    circle,
    joined,
    line,
    moved,
    polygon,
    rounded,
)
from mazesheets.draw.pictures import picture
from mazesheets.puzzles.robot.program import ARROWS, QUARTER_TURNS, Step

GREY, PALE = "#777777", "#e4e4e4"


def placed(shapes: Iterable[Shape], centre: Point, size: float) -> list[Shape]:
    return [s._replace(path=moved(s.path, size, centre), width=s.width * size) for s in shapes]


def sign(step: Step, colour: str = BLACK) -> list[Shape]:
    """A straight arrow, or a bent one for a turn, as on a floor robot's buttons."""
    if side := QUARTER_TURNS.get(step):
        bend = (-0.2 * side, -0.07, -0.13 * side, -0.13, -0.03 * side, -0.13)
        shaft = [*line([(-0.2 * side, 0.31), (-0.2 * side, 0.04)]), ("C", bend)]
        shaft.append(("L", (0.1 * side, -0.13)))
        head = polygon([(0.33 * side, -0.13), (0.09 * side, -0.31), (0.09 * side, 0.05)])
    else:
        heading = ARROWS.index(step) if step in ARROWS else 0
        shaft = _turned(line([(0, 0.31), (0, -0.1)]), heading)
        head = _turned(polygon([(0, -0.34), (-0.19, -0.08), (0.19, -0.08)]), heading)
    return [
        Shape("sign", shaft, stroke=colour, width=0.1),
        Shape("sign", head, colour, colour, 0.03),
    ]


def robot(heading: int | None, pen: float) -> list[Shape]:
    """From above, with a nose and an arrow, if it has a heading. If not, only its face."""
    if heading is None:
        return [shape._replace(name="robot") for shape in picture("robot", (0, 0), 0.82, pen)]
    wheels = joined(rounded(Box(x - 0.08, 0, x + 0.08, 0.34), 0.05) for x in (-0.31, 0.31))
    body: Path = [
        *line([(0, -0.45)]),
        ("C", (0.16, -0.33, 0.29, -0.2, 0.29, -0.02)),
        ("L", (0.29, 0.3)),
        ("C", (0.29, 0.37, 0.25, 0.41, 0.18, 0.41)),
        ("L", (-0.18, 0.41)),
        ("C", (-0.25, 0.41, -0.29, 0.37, -0.29, 0.3)),
        ("L", (-0.29, -0.02)),
        ("C", (-0.29, -0.2, -0.16, -0.33, 0, -0.45)),
        ("Z", ()),
    ]
    shapes = [
        Shape("", wheels, BLACK),
        Shape("", body, WHITE, BLACK, pen),
        Shape("", joined(circle((x, -0.15), 0.085) for x in (-0.1, 0.1)), WHITE, BLACK, pen * 0.7),
        Shape("", joined(circle((x, -0.175), 0.042) for x in (-0.1, 0.1)), BLACK),
        *placed(sign("up"), (0, 0.17), 0.5),
    ]
    return [shape._replace(name="robot", path=_turned(shape.path, heading)) for shape in shapes]


def _turned(path: Path, quarters: int) -> Path:
    """Clockwise about the origin. It has no arcs."""
    for _ in range(quarters):
        path = [
            (verb, tuple(v for x, y in zip(at[::2], at[1::2], strict=True) for v in (-y, x)))
            for verb, at in path
        ]
    return path
