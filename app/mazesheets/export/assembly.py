"""A poster as its preview shows it: its pages cut, and laid over each other as they are glued."""

from collections.abc import Iterator
from itertools import cycle

from mazesheets.layout.page import Document
from mazesheets.layout.tiling import Tiling
from mazesheets.options.tiles import Tiles


def assembly_css(document: Document, tiles: Tiles) -> str:
    """For a screen alone, so the browser still prints the pages one by one."""
    return f"@media screen{{{''.join(_rules(document, Tiling(document.size, tiles)))}}}"


def _rules(document: Document, tiling: Tiling) -> Iterator[str]:
    """Each poster, or other page, takes one cell of the grid that `form/maker.css` makes."""
    (width, height), (dx, dy), (across, down) = tiling.paper, tiling.step, tiling.tiles
    whole = width + (across - 1) * dx
    yield f"#preview{{--aspect:{whole / (height + (down - 1) * dy):.3f}}}"
    places, cell = cycle(tiling.places()), 0
    for number, page in enumerate(document.pages, 1):
        if page.window:
            column, row = next(places)
            cell += column == row == 0
            left, top = tiling.window.left * (column > 0), tiling.window.top * (row > 0)
            style = (
                f"grid-area:1/{cell};width:{width / whole:.3%};"
                f"margin:{row * dy / whole:.3%} 0 0 {column * dx / whole:.3%};"
                f"clip-path:inset({top / height:.3%} 0 0 {left / width:.3%})"
            )
        elif page.blocks:
            cell += 1
            style = f"grid-area:1/{cell}"
        else:
            style = "display:none"  # the back of a tile
        yield f"#preview>:nth-child({number}){{{style}}}"
