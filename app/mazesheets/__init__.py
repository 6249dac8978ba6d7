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
from pkgutil import resolve_name
from typing import TYPE_CHECKING, cast

from mazesheets.kinds import KINDS

if TYPE_CHECKING:
    from mazesheets.export.pdf import PdfUnavailable
    from mazesheets.public.booklet import Booklet, booklet
    from mazesheets.public.class_set import ClassSet, class_set
    from mazesheets.public.sheet import Sheet
    from mazesheets.words import Refusal

__all__ = ["Booklet", "ClassSet", "PdfUnavailable", "Refusal", "Sheet", "booklet", "class_set"]
__all__ += KINDS  # a function for each kind of sheet: `maze`, `quiz`, `steps` and so on

_HOMES = {
    "Booklet": "public.booklet",
    "booklet": "public.booklet",
    "ClassSet": "public.class_set",
    "class_set": "public.class_set",
    "Sheet": "public.sheet",
    "PdfUnavailable": "export.pdf",
    "Refusal": "words",
}


def __getattr__(name: str) -> "Callable[..., Sheet]":
    """Imports each name when it is first used, so that a program loads only what it needs."""
    if name in KINDS:
        found = resolve_name(f"{__name__}.public.sheet:sheet_function")(KINDS[name])
    elif name in _HOMES:
        found = resolve_name(f"{__name__}.{_HOMES[name]}:{name}")
    else:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = found
    return cast("Callable[..., Sheet]", found)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
