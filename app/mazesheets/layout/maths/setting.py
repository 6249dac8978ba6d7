"""Set text, and the ways to put settings together: in a row, in a stack, under a root sign."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from mazesheets.core.grid import Point
from mazesheets.draw.diagram import Diagram
from mazesheets.draw.drawing import BLACK, HALF_CAP_HEIGHT, Drawing, Label, Path, Shape, line, moved
from mazesheets.draw.latex import formula
from mazesheets.layout.widths import extent

# All in ems.
RULE = 0.07  # just over 0.75 pt at 11 pt
AXIS = 0.354  # the height of a minus sign, and so of a fraction's bar
CLEAR = 0.16  # between a rule and the text over or under it
OVERHANG = 0.1  # of a rule, past its text
BEARING = 0.08  # beside a rule
ABOVE_A_FIGURE = 0.4
ROOT_SIGN = 0.62  # its width
TALL_BRACKET = 1.8  # its font size
LINE_STEP, LINE_GAP = 1.25, 0.25  # the least between two baselines, and between two lines' ink


class Setting(NamedTuple):
    """In ems, from the left end of its first baseline."""

    width: float
    above: float = 0
    below: float = 0
    shapes: Sequence[Shape] = ()
    labels: Sequence[Label] = ()

    @property
    def height(self) -> float:
        return self.above + self.below

    def at(self, centre: Point, size: float) -> tuple[list[Shape], list[Label]]:
        """Its ink around `centre`, in a drawing where the font's size is `size`."""
        left, top = centre[0] - size * self.width / 2, centre[1] - size * self.height / 2
        origin = left, top + size * self.above
        return [*_placed(self.shapes, size, origin)], [*_written(self.labels, size, origin)]


class _Gathered(Sequence[Shape]):
    """The shapes of several parts, moved only once they are read.

    Fitting a page measures many settings and draws few, and a figure can have thousands of points.
    """

    def __init__(self, parts: Sequence[tuple[Point, Sequence[Shape]]]) -> None:
        self.parts = parts

    @cached_property
    def _shapes(self) -> list[Shape]:
        return [*_placed(self, 1, (0, 0))]

    def __getitem__(self, index: Any) -> Any:
        return self._shapes[index]

    def __len__(self) -> int:
        return len(self._shapes)

    def __bool__(self) -> bool:
        return bool(self.parts)


def _placed(shapes: Sequence[Shape], size: float, origin: Point) -> Iterator[Shape]:
    if type(shapes) is _Gathered:  # `isinstance` is slow for an abstract class
        for (x, y), part in shapes.parts:
            yield from _placed(part, size, (origin[0] + x * size, origin[1] + y * size))
    else:
        for name, path, fill, stroke, width, has_holes in shapes:
            yield Shape(name, moved(path, size, origin), fill, stroke, width * size, has_holes)


def _written(labels: Sequence[Label], size: float, origin: Point) -> Iterator[Label]:
    for (x, y), text, ems in labels:
        yield Label((origin[0] + x * size, origin[1] + y * size), text, ems * size)


def together(parts: Iterable[tuple[Point, Setting]]) -> Setting:
    """Each part with the left end of its baseline at its point."""
    width, above, below, shapes, labels = 0.0, 0.0, 0.0, [], list[Label]()
    for (x, y), part in parts:
        width = max(width, x + part.width)
        above, below = max(above, part.above - y), max(below, part.below + y)
        if part.shapes:
            shapes.append(((x, y), part.shapes))
        labels += _written(part.labels, 1, (x, y))
    return Setting(width, above, below, _Gathered(shapes), labels)


def run(text: str) -> Setting:
    """One label. Spaces at its ends are only room, since SVG and HTML would drop them."""
    whole, words = extent(text), text.strip()
    x = whole.width - extent(text.lstrip()).width + extent(words).width / 2
    return Setting(*whole, labels=[Label((x, -HALF_CAP_HEIGHT), words, 1)] if words else [])


def row(parts: Iterable[Setting]) -> Setting:
    placed, x = [], 0.0
    for part in parts:
        placed.append(((x, 0.0), part))
        x += part.width
    return together(placed)


def stack(lines: Sequence[Setting], align: float) -> Setting:
    """`align` is the share of a short line's spare room that goes to its left."""
    width, placed, y = max(each.width for each in lines), [], 0.0
    for each, following in zip(lines, [*lines[1:], Setting(0)], strict=True):
        placed.append((((width - each.width) * align, y), each))
        y += max(LINE_STEP, each.below + LINE_GAP + following.above)
    return together(placed)


def fraction(top: Setting, bottom: Setting) -> Setting:
    width = max(top.width, bottom.width) + 2 * (OVERHANG + BEARING)
    bar = line([(BEARING, -AXIS), (width - BEARING, -AXIS)])
    return together(
        [
            (((width - top.width) / 2, -AXIS - CLEAR - top.below), top),
            (((width - bottom.width) / 2, -AXIS + CLEAR + bottom.above), bottom),
            ((0, 0), Setting(width, shapes=[_rule("fraction", bar)])),
        ]
    )


def root(inside: Setting, index: str) -> Setting:
    """`index` is a superscript, or empty for a square root."""
    raised = run(index)
    left = max(BEARING, raised.width - 0.3)
    start, top, foot = left + ROOT_SIGN, -inside.above - CLEAR, inside.below + 0.04
    end = start + inside.width + OVERHANG
    tick = [(left, foot - 0.32), (left + 0.12, foot - 0.38), (left + 0.3, foot)]
    sign = _rule("root", line([*tick, (start - 0.06, top), (end, top)]))
    drawn = Setting(end + BEARING, RULE / 2 - top, foot + RULE / 2, [sign])
    return together([((0, foot - 0.2), raised), ((0, 0), drawn), ((start, 0), inside)])


def bracketed(inside: Setting, power: str) -> Setting:
    """In brackets that are tall enough for a fraction."""

    def bracket(sign: str) -> Setting:
        width, above, below = (TALL_BRACKET * length for length in extent(sign))
        drop = (above - below) / 2 - AXIS
        label = Label((width / 2, drop - TALL_BRACKET * HALF_CAP_HEIGHT), sign, TALL_BRACKET)
        return Setting(width, above - drop, below + drop, labels=[label])

    return row([bracket("("), inside, bracket(")"), together([((0, -0.55), run(power))])])


def typeset(latex: str) -> Setting:
    shapes, box = formula(latex)
    return _drawn(Drawing(box, shapes))


def illustrated(text: Setting, figure: Diagram | None, align: float) -> Setting:
    """With a question's figure under it, if it has one."""
    if not figure:
        return text
    ink = _drawn(figure.drawing, baseline=figure.drawing.frame.top)
    width, parts = max(text.width, ink.width), [(0, text), (text.below + ABOVE_A_FIGURE, ink)]
    return together((((width - part.width) * align, y), part) for y, part in parts)


def _drawn(drawing: Drawing, baseline: float = 0) -> Setting:
    left, top, right, bottom = drawing.frame
    ink = Setting(right, -top, bottom, drawing.shapes, drawing.labels)
    return row([together([((BEARING - left, -baseline), ink)]), Setting(BEARING)])


def _rule(name: str, path: Path) -> Shape:
    return Shape(name, path, stroke=BLACK, width=RULE)
