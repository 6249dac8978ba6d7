"""A black and white picture, and where it lies on a grid."""

from collections.abc import Iterable
from dataclasses import dataclass

from app.maze.grid import Cell, Grid

ON, OFF = "#", "."


@dataclass(frozen=True)
class Bitmap:
    rows: tuple[str, ...]  # of ON and OFF, all as long

    @classmethod
    def of(cls, rows: Iterable[Iterable[object]]) -> "Bitmap":
        return cls(tuple("".join(ON if pixel else OFF for pixel in row) for row in rows))

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    @property
    def area(self) -> int:
        return sum(row.count(ON) for row in self.rows)

    def cells_under(self, grid: Grid, left: int, top: int, width: int, height: int) -> set[Cell]:
        """The cells whose centres it covers when spread over that box, in thousandths of a unit."""
        rows, columns, lines = self.rows, self.width, self.height
        return {
            cell
            for cell, (x, y) in enumerate(grid.spots)
            if 0 <= x - left < width
            and 0 <= y - top < height
            and rows[(y - top) * lines // height][(x - left) * columns // width] == ON
        }

    def cells_fitted(self, grid: Grid, width: int, height: int) -> set[Cell]:
        """The cells that it covers when as large as fits `width` by `height` units, centred."""
        across = min(1000 * width, 1000 * height * self.width // self.height)
        down = min(1000 * height, 1000 * width * self.height // self.width)
        x, y = grid.middle_spot
        return self.cells_under(grid, x - across // 2, y - down // 2, across, down)
