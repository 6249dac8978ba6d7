"""Short text stamped into the middle of a grid, as closed cells that the maze runs around."""

from app.maze.grid import Grid
from app.maze.masks.bitmap import Bitmap
from app.maze.masks.cutting import cut
from app.maze.masks.islands import islands


def stamped(grid: Grid, logo: Bitmap, scale: int, lean: int) -> Grid | None:
    """`grid` around `logo`, whose pixels are `scale` units wide; None if there is no room."""
    width, height = 1000 * scale * logo.width, 1000 * scale * logo.height
    x, y = grid.middle_spot
    # Rounded down to a line of the square grid, so that there each pixel is one whole cell.
    left, top = ((edge + 500) // 1000 * 1000 - 500 for edge in (x - width // 2, y - height // 2))
    box = Bitmap(("#",)).cells_under(grid, left, top, width, height)
    closed = logo.cells_under(grid, left, top, width, height)
    # No part of the border lies under the logo, and it is inside the border, not in a hole.
    if not box.isdisjoint(grid.border) or 10 * len(box) < 8 * scale**2 * logo.width * logo.height:
        return None
    # The holes in letters are pieces of their own, and are closed too.
    outer = [
        piece for piece in islands(grid, set(grid.cells) - closed) if not box.issuperset(piece)
    ]
    if len(outer) != 1:
        return None
    kept = set(outer[0])
    return cut(grid, kept, solid=sorted(set(grid.cells) - kept), lean=lean)
