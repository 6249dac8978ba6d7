"""Columns and rows. A cell's centre is its column and row."""

from app.maze.grid import OUTSIDE, Cell, Grid, Wall, pair


def square(width: int, height: int) -> Grid:
    rows = [list(range(y * width, (y + 1) * width)) for y in range(height)]
    xs, ys = [x - 0.5 for x in range(width + 1)], [y - 0.5 for y in range(height + 1)]
    corner = [[(x, y) for x in xs] for y in ys]

    def at(x: int, y: int) -> Cell:
        return rows[y][x] if 0 <= x < width and 0 <= y < height else OUTSIDE

    def beside(x: int, y: int) -> tuple[Cell, ...]:
        north_east_south_west = at(x, y - 1), at(x + 1, y), at(x, y + 1), at(x - 1, y)
        return tuple(cell for cell in north_east_south_west if cell != OUTSIDE)

    across = [
        Wall(pair(at(x, y - 1), at(x, y)), corner[y][x], corner[y][x + 1])
        for y in range(height + 1)
        for x in range(width)
    ]
    down = [
        Wall(pair(at(x - 1, y), at(x, y)), corner[y][x], corner[y + 1][x])
        for x in range(width + 1)
        for y in range(height)
    ]
    places = tuple((x, y) for y in range(height) for x in range(width))
    return Grid(
        centres=places,
        neighbours=tuple(beside(x, y) for x, y in places),
        walls=(*across, *down),
        corners=(0, len(places) - 1),
    )
