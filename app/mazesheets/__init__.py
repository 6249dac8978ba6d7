"""Printable mazes from Python.

    import mazesheets

    sheet = mazesheets.maze(width=20, height=15, seed=3, solution=True)
    sheet.save("maze.pdf")
    mazesheets.booklet([sheet, "maze?level=3&count=4"], title="Holiday").save("booklet.pdf")
    mazesheets.class_set(["Ida", "Tom"], level=2).save("class.pdf")

Keywords are the REST API's parameters, and give the same mazes. Without a `seed`, a fresh one is
drawn and kept.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from mazesheets.export.pdf import PdfUnavailable
from mazesheets.kinds import KINDS
from mazesheets.links.editions import first as _first  # noqa: F401 (it fills in edition 1)
from mazesheets.public.booklet import Booklet, booklet
from mazesheets.public.class_set import ClassSet, class_set
from mazesheets.public.sheet import Sheet, sheet_function
from mazesheets.words import Refusal

# A function for each kind of sheet: `maze`, `quiz`, `steps` and so on.
globals().update({name: sheet_function(kind) for name, kind in KINDS.items()})
__all__ = ["Booklet", "ClassSet", "PdfUnavailable", "Refusal", "Sheet", "booklet", "class_set"]
__all__ += KINDS

if TYPE_CHECKING:

    def __getattr__(name: str) -> Callable[..., Sheet]: ...
