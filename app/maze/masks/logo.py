"""Short text stamped into the middle of a grid, as closed cells that the maze runs around."""

from app.maze.grid import Grid
from app.maze.masks.bitmap import Bitmap
from app.maze.masks.cutting import cut
from app.maze.masks.islands import islands


def stamped(grid: Grid, logo: Bitmap, scale: int) -> Grid | None:
    """`grid` around `logo`, whose pixels are `scale` units wide; None if there is no room for it."""
    width, height = 1000 * scale * logo.width, 1000 * scale * logo.height
    x, y = grid.middle_spot
    # Rounded down to a line of the square grid, so that there each pixel is one whole cell.
    left, top = ((edge + 500) // 1000 * 1000 - 500 for edge in (x - width // 2, y - height // 2))
    box = Bitmap(("#",)).cells_under(grid, left, top, width, height)
    closed = logo.cells_under(grid, left, top, width, height)
    if not closed or not box.isdisjoint(grid.border) or not _holds(grid, left, top, width, height):
        return None
    # The holes in letters are pieces of their own, and are closed too.
    outer = [
        piece for piece in islands(grid, set(grid.cells) - closed) if not box.issuperset(piece)
    ]
    if len(outer) != 1:
        return None
    kept = set(outer[0])
    return cut(grid, kept, solid=sorted(set(grid.cells) - kept))


def _holds(grid: Grid, left: int, top: int, width: int, height: int) -> bool:
    xs, ys = zip(*grid.spots, strict=True)
    return bool(min(xs) < left < max(xs) - width and min(ys) < top < max(ys) - height)
