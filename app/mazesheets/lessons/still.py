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

# Their greys lie well apart, and the three that are close in grey carry a sign as well.
FILLS = {
    "unvisited": WHITE,
    "active": "#bfdcf8",
    "current": "#ffa033",
    "done": "#63b070",
    "scanned": "#fff6c2",
    "erased": WHITE,
}
WALL, FAINT, MARK, TRAIL = "#1c1c1c", "#b4b4b4", "#c2185b", "#2f6fb0"
PILE_ROWS, PILE_COLUMNS = 10, 2


@dataclass
class Still:
    gaps: set[Pair] = field(default_factory=set)
    states: dict[Cell, str] = field(default_factory=dict)
    numbers: dict[Cell, int] = field(default_factory=dict)
    marked: list[Pair] = field(default_factory=list)  # walls that the algorithm holds or looks at
    trail: list[Cell] = field(default_factory=list)
    pile: list[Cell] | None = None  # the stack or list, drawn beside the grid from the bottom up
    taken: tuple[int, Cell] | None = None  # the cell that just left the pile, and from where
    finish: Cell | None = None
    is_blank: bool = False  # faint walls, for a pupil to draw over


def has_columns(grid: Grid) -> bool:
    return isinstance(grid.centres[0][0], int)


def cell_name(grid: Grid, cell: Cell) -> str:
    return "{},{}".format(*grid.centres[cell]) if has_columns(grid) else str(cell)


def draw_still(grid: Grid, still: Still) -> Drawing:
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
        frame = frame._replace(left=frame.left - 0.4, top=frame.top - 0.4)
        labels += _axes(grid)
    else:
        labels = _with_cell_names(labels, grid, size, shares=bool(labels) or still.pile is not None)
    if still.pile is not None:
        pile = _pile(grid, still)
        frame, shapes = frame.joined(pile.frame), shapes + pile.shapes
        labels += pile.labels
    return Drawing(frame, [shape for shape in shapes if shape.path], 0.5 * size, labels)


def swatch(grid: Grid, key: str) -> Drawing:
    """What a legend shows for `key`, on a grid of one cell."""
    marks = {
        "marked": Shape("marked", _dashes((0, -0.4), (0, 0.4)), stroke=MARK, width=0.16),
        "taken": Shape("taken", _dashed_box(Box(-0.5, -0.3, 0.5, 0.3)), stroke=BLACK, width=0.06),
        "finish": Shape("finish", rectangle(grid.bounds.grown(-0.1)), stroke=BLACK, width=0.1),
    }
    edge = Shape("edge", rectangle(grid.bounds), stroke=WALL, width=0.05)
    shapes = [marks[key]] if key in marks else [*_cells(grid, key, [0], 1), edge]
    return Drawing(grid.bounds.grown(0.05), shapes)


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
    dashes = [_dashes(wall.start, wall.end) for wall in grid.walls if wall.between in marked]
    colour, width = (FAINT, 0.03) if still.is_blank else (WALL, 0.07)
    return [
        Shape("logo", region(chain.from_iterable(grid.solid)), fill=WALL, has_holes=True),
        Shape("walls", strokes(inner), stroke=colour, width=width),
        Shape("marked", joined(dashes), stroke=MARK, width=0.13),
        Shape("border", strokes(outer), stroke=WALL, width=0.08),
    ]


def _axes(grid: Grid) -> list[Label]:
    left, top = grid.bounds.left - 0.28, grid.bounds.top - 0.28
    xs, ys = ({centre[axis] for centre in grid.centres} for axis in (0, 1))
    places = [((x, top), x) for x in sorted(xs)] + [((left, y), y) for y in sorted(ys)]
    return [Label(place, str(number), 0.3) for place, number in places]


def _with_cell_names(numbers: list[Label], grid: Grid, size: float, shares: bool) -> list[Label]:
    """Names are small and high in their cells if any frame also puts numbers there (`shares`)."""
    names = [Label(centre, str(cell), 0.4 * size) for cell, centre in enumerate(grid.centres)]
    if not shares:
        return names
    above = [_lowered(name._replace(size=0.26 * size), -0.19 * size) for name in names]
    return [_lowered(number, 0.13 * size) for number in numbers] + above


def _lowered(label: Label, by: float) -> Label:
    return label._replace(centre=(label.centre[0], label.centre[1] + by))


def _pile(grid: Grid, still: Still) -> Drawing:
    """Two columns, each filled from the bottom. A higher pile shows the part that last changed."""
    bounds = grid.bounds
    height = max(bounds.height, 0.6 * bounds.width, 3) / PILE_ROWS
    width, left = 2.5 * height, bounds.right + height

    def slot(index: int) -> Box:
        column, row = divmod(index, PILE_ROWS)
        x, y = left + column * (width + height / 3), bounds.bottom - row * height
        return Box(x, y - height, x + width, y)

    entries = [(cell_name(grid, cell), still.states.get(cell)) for cell in still.pile or ()]
    if still.taken:
        entries.insert(still.taken[0], (cell_name(grid, still.taken[1]), "taken"))
    room = PILE_ROWS * PILE_COLUMNS
    if len(entries) > room:
        gap = [("…", None)]
        from_bottom = still.taken is not None and still.taken[0] < room - 1
        entries = entries[: room - 1] + gap if from_bottom else gap + entries[1 - room :]
    base = [(left, bounds.bottom), (slot(0).right, bounds.bottom)]
    shapes = [Shape("pile", line(base), stroke=WALL, width=height / 8)]
    for index, (_, state) in enumerate(entries):
        box = slot(index)
        if state == "taken":
            shapes.append(Shape("taken", _dashed_box(box), stroke=BLACK, width=height / 12))
        else:
            shapes.append(
                Shape("pile", rectangle(box), FILLS[state or "unvisited"], WALL, height / 20)
            )
    labels = [Label(slot(i).centre, name, 0.75 * height) for i, (name, _) in enumerate(entries)]
    return Drawing(slot(0).joined(slot(room - 1)).grown(0.05), shapes, labels=labels)


def _dashes(start: Point, end: Point, period: float = 0.3) -> Path:
    count = max(2, round(dist(start, end) / period))

    def at(share: float) -> Point:
        return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share

    return joined(line([at((i + 0.35) / count), at((i + 0.65) / count)]) for i in range(count))


def _dashed_box(box: Box) -> Path:
    corners = [box[:2], (box.right, box.top), box[2:], (box.left, box.bottom)]
    sides = zip(corners, corners[1:] + corners[:1], strict=True)
    return joined(_dashes(start, end, period=box.height / 2.5) for start, end in sides)
