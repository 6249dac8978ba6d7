"""A drawing as PDF operators: the twin of draw/svg.py."""

from functools import lru_cache

from mazesheets.draw.arcs import without_arcs
from mazesheets.draw.drawing import Command, Drawing, Shape

_OPERATORS = {"M": "%.3f %.3f m", "L": "%.3f %.3f l", "C": "%.3f " * 6 + "c", "Z": "h"}


def paint(drawing: Drawing, width: float) -> bytes:
    """Operators that paint `drawing` at `width`, from the origin, with y running down."""
    frame = drawing.frame
    scale = width / frame.width
    origin = f"{-frame.left * scale:.4f} {-frame.top * scale:.4f}"
    setting = f"{scale:.6f} 0 0 {scale:.6f} {origin} cm 1 J 1 j"
    return "\n".join([setting, *map(_shape, drawing.shapes)]).encode()


def _shape(shape: Shape) -> str:
    before, after = _paint(*shape[2:])
    return "\n".join([before, *map(_operator, without_arcs(shape.path)), after])


@lru_cache(maxsize=1024)
def _paint(fill: str | None, stroke: str | None, width: float, has_holes: bool) -> tuple[str, str]:
    """The operators before a path and after it."""
    settings = [f"{_rgb(fill)} rg"] if fill else []
    settings += [f"{_rgb(stroke)} RG {width:.3f} w"] if stroke else []
    operator = "B" if fill and stroke else "f" if fill else "S"
    return " ".join(settings), operator + "*" * has_holes


@lru_cache(maxsize=16_384)  # the mazes of a pack share their corners
def _operator(command: Command) -> str:
    verb, values = command
    return (_OPERATORS[verb] % values).replace("00 ", " ")


def _rgb(colour: str) -> str:
    return " ".join(f"{channel / 255:.3f}" for channel in bytes.fromhex(colour[1:]))
