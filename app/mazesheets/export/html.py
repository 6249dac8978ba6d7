"""A document as HTML. The preview and the PDF share it, so they cannot disagree."""

from collections.abc import Callable
from typing import NamedTuple

from markupsafe import Markup

from mazesheets.draw.drawing import WHITE
from mazesheets.draw.ligatures import spelled_out
from mazesheets.layout.page import Block, Document, Picture, Text, Window, moved
from mazesheets.layout.typeset import MM_PER_POINT, direction
from mazesheets.templating import templates


class SheetHtml(NamedTuple):
    body: Markup
    css: Markup  # where each block stands; it holds numbers only


def sheet_html(
    document: Document, length: Callable[[float], str], figure: Callable[[Picture, str], Markup]
) -> SheetHtml:
    """`length` writes mm in the medium's unit, and `figure` writes a picture with a class."""
    classes: dict[str, str] = {}

    def place(block: Block | Window) -> str:
        box = block.box
        lengths = {"left": box.left, "top": box.top, "width": box.width, "height": box.height}
        if isinstance(block, Text):
            lengths["font-size"] = block.points * MM_PER_POINT
        rule = ";".join(f"{name}:{length(mm)}" for name, mm in lengths.items())
        return classes.setdefault(rule, f"at{len(classes)}")

    template = templates(document.lang).get_template("sheets/pages.html")
    body = template.render(
        document=document,
        is_negative=document.paper != WHITE,
        place=place,
        figure=figure,
        direction=direction,
        moved=moved,
        spelled_out=spelled_out,
    )
    width, height = document.size
    short = round(height - 0.5, 1)  # just under the page, so that rounding adds no page
    backing = "" if document.paper == WHITE else f";background:{document.paper}"
    rules = [
        f"@page{{size:{width}mm {height}mm;margin:0{backing}}}",
        f"@media screen{{.sheet{{aspect-ratio:{width}/{short}}}}}",
        f"@media print{{.sheet{{width:{width}mm;height:{short}mm}}}}",
        *(f".{name}{{{rule}}}" for rule, name in classes.items()),
    ]
    return SheetHtml(Markup(body), Markup("".join(rules)))


def tiled_drawings(document: Document) -> set[int]:
    """The `id` of each drawing that is seen through windows, and so is worth writing only once."""
    seen = (block for page in document.pages if page.window for block in page.window.blocks)
    return {id(block.drawing) for block in seen if isinstance(block, Picture)}
