"""A black and white picture, and where it lies on a grid."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from mazesheets.core.grid import Cell, Grid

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

    def inverted(self) -> "Bitmap":
        return Bitmap.of((pixel == OFF for pixel in row) for row in self.rows)

    def cropped(self) -> "Bitmap":
        """Without its blank margins. It must not be all blank."""
        inked = [y for y, row in enumerate(self.rows) if ON in row]
        left = min(self.rows[y].index(ON) for y in inked)
        right = max(self.rows[y].rindex(ON) for y in inked)
        return Bitmap(tuple(row[left : right + 1] for row in self.rows[inked[0] : inked[-1] + 1]))

    def cells_under(self, grid: Grid, left: int, top: int, width: int, height: int) -> set[Cell]:
        """The cells whose centres it covers when spread over that box, in thousandths of a unit."""
        rows, columns, lines = self.rows, self.width, self.height
        return {
            cell
            for cell, (x, y) in enumerate(grid.spots)
            if 0 < x - left < width
            and 0 < y - top < height
            and rows[_pixel(y - top, height, lines)][_pixel(x - left, width, columns)] == ON
        }

    def cells_fitted(self, grid: Grid, width: int, height: int) -> set[Cell]:
        """The cells that it covers when as large as fits `width` by `height` units, centred."""
        across = min(1000 * width, 1000 * height * self.width // self.height)
        down = min(1000 * height, 1000 * width * self.height // self.width)
        # On columns and rows it takes a whole number of each, so that its edges come out crisp.
        step = 1000 if grid.columns else 1
        across, down = (max(step, (side + step // 2) // step * step) for side in (across, down))
        x, y = grid.middle_spot
        left = x - 500 * width + (1000 * width - across) // 2 // step * step
        top = y - 500 * height + (1000 * height - down) // 2 // step * step
        return self.cells_under(grid, left, top, across, down)


def _pixel(offset: int, length: int, pixels: int) -> int:
    """The pixel at `offset`. Between two, the one nearer the middle, which keeps symmetry."""
    return (offset * pixels - (2 * offset > length)) // length


def glyphs(charts: Mapping[str, str]) -> dict[str, list[str]]:
    """Each letter's rows, from charts that show some letters side by side."""
    return {
        letter: chart.split()[column :: len(letters)]
        for letters, chart in charts.items()
        for column, letter in enumerate(letters)
    }
