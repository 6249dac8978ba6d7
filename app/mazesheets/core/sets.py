"""Union-find: which cells are joined so far."""

from mazesheets.core.grid import Cell


class Sets:
    """Disjoint sets of cells. At first each cell is alone."""

    def __init__(self, size: int) -> None:
        self._parent = list(range(size))

    def find(self, cell: Cell) -> Cell:
        """The lowest cell in the set of `cell`."""
        parent = self._parent
        while parent[cell] != cell:
            parent[cell] = cell = parent[parent[cell]]
        return cell

    def join(self, a: Cell, b: Cell) -> bool:
        """Merge the sets of two cells, and say whether they were apart."""
        a, b = self.find(a), self.find(b)
        if a < b:
            self._parent[b] = a
        else:
            self._parent[a] = b
        return a != b
