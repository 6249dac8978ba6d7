"""One sheet of a workbook, in any format. Rows count from 1, and columns from 0."""

from collections import defaultdict
from dataclasses import dataclass, field

MAX_CELLS = 500_000
UNCALCULATED = "#FORMULA!"  # stands for a formula whose result is not in the file

Area = tuple[int, int, int, int]  # top, left, bottom and right


@dataclass
class Grid:
    cells: dict[tuple[int, int], str] = field(default_factory=dict)  # by row and column
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: list[range] = field(default_factory=list)
    merged: list[Area] = field(default_factory=list)

    def put(self, row: int, column: int, text: str) -> None:
        if text := text.strip():
            self.cells[row, column] = text
        if len(self.cells) > MAX_CELLS:
            raise MemoryError

    def area(self) -> int:
        """How many cells lie between the top row's start and the far corner."""
        if not self.cells:
            return 0
        rows, columns = zip(*self.cells, strict=True)
        return int((max(rows) - min(rows) + 1) * (max(columns) + 1))

    def data(self) -> object:
        """The numbered rows, which of them are hidden, and the merged areas.

        A hidden column is left blank, so that the others keep their numbers.
        """
        columns = {column for _, column in self.cells}
        hidden = {x for x in columns if any(x in span for span in self.hidden_columns)}
        width = max(columns - hidden, default=-1) + 1
        rows: dict[int, list[str]] = defaultdict(lambda: [""] * width)
        covered = self._covered()
        for (row, column), text in self.cells.items():
            if column not in hidden and (row, column) not in covered:
                rows[row][column] = text
        return sorted(rows.items()), sorted(self.hidden_rows.intersection(rows)), self.merged

    def _covered(self) -> set[tuple[int, int]]:
        """The places under a merged cell. LibreOffice keeps what they held, unseen."""
        last_row = max((row for row, _ in self.cells), default=0)
        last_column = max((column for _, column in self.cells), default=0)
        return {
            (row, column)
            for top, left, bottom, right in self.merged
            for row in range(top, min(bottom, last_row) + 1)
            for column in range(left, min(right, last_column) + 1)
            if (row, column) != (top, left)
        }
