"""Short text stamped into the middle of a grid, as closed cells that the maze runs around."""

from mazesheets.core.grid import Grid
from mazesheets.core.masks.bitmap import ON, Bitmap
from mazesheets.core.masks.cutting import cut
from mazesheets.core.masks.islands import islands


def stamped(grid: Grid, logo: Bitmap, scale: int, x_weight: int) -> Grid | None:
    """`grid` around `logo`, whose pixels are `scale` units wide; None if there is no room."""
    width, height = 1000 * scale * logo.width, 1000 * scale * logo.height
    x, y = grid.middle_spot
    # Rounded down to a line of the square grid, so that there each pixel is one whole cell.
    left, top = ((side + 500) // 1000 * 1000 - 500 for side in (x - width // 2, y - height // 2))
    box = Bitmap((ON,)).cells_under(grid, left, top, width, height)
    closed = logo.cells_under(grid, left, top, width, height)
    # There must be cells all round it, so it neither touches an edge nor lies in a hole.
    edge = {wall.between[1] for wall in grid.walls if wall.between[0] < 0}
    if not closed or not box.isdisjoint(edge):
        return None
    # Holes in letters are pieces of their own: closed too but left white, so that 0 is not 8.
    outer = [
        piece for piece in islands(grid, set(grid.cells) - closed) if not box.issuperset(piece)
    ]
    if len(outer) != 1:
        return None
    return cut(grid, set(outer[0]), solid=sorted(closed), x_weight=x_weight)
