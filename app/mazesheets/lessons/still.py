"""One moment of an algorithm, as a picture: cells by state, standing walls, and what is held."""

from dataclasses import dataclass, field
from itertools import chain
from math import dist

from mazesheets.core.grid import Box, Cell, Grid, Pair, Point
from mazesheets.draw.drawing import (
    BLACK,
    WHITE,
    Drawing,
    Label,
    Path,
    Shape,
    circle,
    joined,
    line,
    rectangle,
)
from mazesheets.draw.pen import region, strokes
from mazesheets.lessons.inks import FAINT, FILLS, MARK, TRAIL, WALL, dashed_box, dashes
from mazesheets.lessons.pile import Entry, draw_pile


@dataclass
class Still:
    gaps: set[Pair] = field(default_factory=set)
    states: dict[Cell, str] = field(default_factory=dict)
    numbers: dict[Cell, int] = field(default_factory=dict)
    marked: list[Pair] = field(default_factory=list)  # walls that the algorithm holds or looks at
    trail: list[Cell] = field(default_factory=list)
    pile: list[Cell] | None = None  # the stack or list, drawn beside the grid from the bottom up
    taken: tuple[int, Cell] | None = None  # the cell that just left the pile, and from where
    came_from: dict[Cell, Cell] = field(default_factory=dict)
    finish: Cell | None = None
    is_blank: bool = False  # faint walls, for a pupil to draw over
    is_pile_blank: bool = False


def has_columns(grid: Grid) -> bool:
    return isinstance(grid.centres[0][0], int)


def cell_name(grid: Grid, cell: Cell) -> str:
    return "{},{}".format(*grid.centres[cell]) if has_columns(grid) else str(cell)


def draw_still(grid: Grid, still: Still, ends: tuple[str, str], pile_rows: int) -> Drawing:
    """`ends` are the words for the first and the last of the pile."""
    size = min(1, grid.corridor * 1.25)  # of what is drawn in a cell
    shapes = [
        shape
        for state in FILLS
        if (cells := [cell for cell, own in still.states.items() if own == state])
        for shape in _cells(grid, state, cells, size)
    ]
    if len(still.trail) > 1:
        points = [grid.centres[cell] for cell in still.trail]
        shapes.append(Shape("trail", line(points), stroke=TRAIL, width=0.1 * size))
    if beads := [grid.centres[cell] for cell, own in still.states.items() if own == "route"]:
        shapes.append(_beads(beads, size * (0.3 if has_columns(grid) else 0.42)))
    backward = [(grid.centres[a], grid.centres[b]) for a, b in still.came_from.items()]
    arrows = joined(_arrow(start, end, 0.13 * size) for start, end in backward)
    shapes.append(Shape("arrow", arrows, stroke=BLACK, width=0.05 * size))
    if still.finish is not None:
        x, y = grid.centres[still.finish]
        flag = rectangle(Box(x, y, x, y).grown(0.34 * size))
        shapes.append(Shape("finish", flag, stroke=BLACK, width=0.06 * size))
    shapes += _walls(grid, still)
    labels = [
        Label(grid.centres[cell], str(number), 0.42 * size)
        for cell, number in still.numbers.items()
    ]
    frame = grid.bounds.grown(0.1)
    if has_columns(grid):
        frame = frame._replace(left=frame.left - 0.45, top=frame.top - 0.45)
        labels += _axes(grid)
    else:
        labels = _with_cell_names(labels, grid, size, shares=bool(labels) or still.pile is not None)
    if still.pile is not None:
        entries = None if still.is_pile_blank else _entries(grid, still)
        pile = draw_pile(entries, ends, grid.bounds, pile_rows)
        frame, shapes = frame.joined(pile.frame), [*shapes, *pile.shapes]
        labels += pile.labels
    return Drawing(frame, [shape for shape in shapes if shape.path], 0.5 * size, labels)


def swatch(grid: Grid, key: str) -> Drawing:
    """What a legend shows for `key`, on a grid of one cell."""
    marks = {
        "marked": Shape("marked", dashes((0, -0.4), (0, 0.4)), stroke=MARK, width=0.16),
        "taken": Shape("taken", dashed_box(Box(-0.5, -0.3, 0.5, 0.3)), stroke=BLACK, width=0.06),
        "finish": Shape("finish", rectangle(grid.bounds.grown(-0.1)), stroke=BLACK, width=0.1),
        "arrow": Shape("arrow", _arrow((1, 0), (-1, 0), 0.3), stroke=BLACK, width=0.1),
    }
    edge = Shape("edge", rectangle(grid.bounds), stroke=WALL, width=0.05)
    shapes = [marks[key]] if key in marks else [*_cells(grid, key, [0], 1), edge]
    if key == "route":
        shapes += (
            Shape("trail", line([(-0.5, 0), (0.5, 0)]), stroke=TRAIL, width=0.14),
            _beads([(0, 0)], 0.26),
        )
    return Drawing(grid.bounds.grown(0.05), shapes)


def _beads(centres: list[Point], radius: float) -> Shape:
    """Discs along a route's line, which keep its numbers clear."""
    return Shape(
        "beads", joined(circle(centre, radius) for centre in centres), WHITE, TRAIL, radius / 4
    )


def _cells(grid: Grid, state: str, cells: list[Cell], size: float) -> list[Shape]:
    floor = Shape(
        state, joined(map(region, grid.outlines(cells))), FILLS[state], FILLS[state], 0.02
    )
    centres, r = [grid.centres[cell] for cell in cells], 0.2 * size
    ring = size * (0.36 if has_columns(grid) else 0.44)  # around a name as well as a number
    signs = {
        "current": [circle(centre, ring) for centre in centres],
        "scanned": [line([(x - r, y), (x + r, y)]) for x, y in centres],
        "erased": [line([(x - r, y - d), (x + r, y + d)]) for x, y in centres for d in (r, -r)],
    }
    if state not in signs:
        return [floor]
    return [floor, Shape(f"{state}-sign", joined(signs[state]), stroke=BLACK, width=0.045 * size)]


def _walls(grid: Grid, still: Still) -> list[Shape]:
    marked = {tuple(sorted(wall)) for wall in still.marked} - still.gaps
    outer = [wall for wall in grid.walls if wall.between[0] < 0]
    inner = [w for w in grid.walls if w.between[0] >= 0 and w.between not in still.gaps | marked]
    dashed = [dashes(wall.start, wall.end) for wall in grid.walls if wall.between in marked]
    colour, width = (FAINT, 0.03) if still.is_blank else (WALL, 0.07)
    return [
        Shape("logo", region(chain.from_iterable(grid.solid)), fill=WALL, has_holes=True),
        Shape("walls", strokes(inner), stroke=colour, width=width),
        Shape("marked", joined(dashed), stroke=MARK, width=0.13),
        Shape("border", strokes(outer), stroke=WALL, width=0.08),
    ]


def _axes(grid: Grid) -> list[Label]:
    left, top = grid.bounds.left - 0.3, grid.bounds.top - 0.3
    xs, ys = ({centre[axis] for centre in grid.centres} for axis in (0, 1))
    places = [((x, top), x) for x in sorted(xs)] + [((left, y), y) for y in sorted(ys)]
    return [Label(place, str(number), 0.42) for place, number in places]


def _with_cell_names(numbers: list[Label], grid: Grid, size: float, shares: bool) -> list[Label]:
    """Names are small and high in their cells if any frame also puts numbers there (`shares`)."""
    names = [Label(centre, str(cell), 0.4 * size) for cell, centre in enumerate(grid.centres)]
    if not shares:
        return names
    above = [_lowered(name._replace(size=0.26 * size), -0.19 * size) for name in names]
    return [_lowered(number, 0.13 * size) for number in numbers] + above


def _lowered(label: Label, by: float) -> Label:
    return label._replace(centre=(label.centre[0], label.centre[1] + by))


def _entries(grid: Grid, still: Still) -> list[Entry]:
    entries = [
        Entry(cell_name(grid, cell), "current" if still.states[cell] == "current" else "active")
        for cell in still.pile or ()
    ]
    if still.taken:
        entries.insert(still.taken[0], Entry(cell_name(grid, still.taken[1]), "taken"))
    return entries


def _arrow(start: Point, end: Point, size: float) -> Path:
    """An arrowhead halfway from `start` to `end`."""
    x, y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    dx, dy = ((b - a) * size / dist(start, end) for a, b in zip(start, end, strict=True))
    return line(
        [
            (x - dx / 2 - dy, y - dy / 2 + dx),
            (x + dx / 2, y + dy / 2),
            (x - dx / 2 + dy, y - dy / 2 - dx),
        ]
    )
