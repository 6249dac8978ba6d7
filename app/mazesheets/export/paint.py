"""A drawing as PDF operators: the twin of draw/svg.py."""

from functools import lru_cache

from mazesheets.draw.arcs import without_arcs
from mazesheets.draw.drawing import Command, Drawing, Shape, short_number

_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}


def paint(drawing: Drawing, width: float) -> bytes:
    """Operators that paint `drawing` at `width`, from the origin, with y running down."""
    frame = drawing.frame
    scale = width / frame.width
    origin = f"{-frame.left * scale:.4f} {-frame.top * scale:.4f}"
    setting = f"{scale:.6f} 0 0 {scale:.6f} {origin} cm 1 J 1 j"
    return "\n".join([setting, *map(_shape, drawing.shapes)]).encode()


def _shape(shape: Shape) -> str:
    lines = []
    if shape.fill:
        lines.append(f"{_rgb(shape.fill)} rg")
    if shape.stroke:
        lines.append(f"{_rgb(shape.stroke)} RG {shape.width:.3f} w")
    lines += map(_operator, without_arcs(shape.path))
    operator = "B" if shape.fill and shape.stroke else "f" if shape.fill else "S"
    lines.append(operator + "*" * shape.has_holes)
    return "\n".join(lines)


@lru_cache(maxsize=16_384)  # the mazes of a pack share their corners
def _operator(command: Command) -> str:
    verb, values = command
    return " ".join([*map(short_number, values), _OPERATORS[verb]])


def _rgb(colour: str) -> str:
    return " ".join(f"{channel / 255:.3f}" for channel in bytes.fromhex(colour[1:]))
