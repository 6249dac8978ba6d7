"""Blocks of text as WeasyPrint lays them out, and the lines that it breaks them into."""

from collections.abc import Iterator, Sequence
from typing import Any

import weasyprint
from markupsafe import Markup

from mazesheets.assets import STATIC
from mazesheets.core.grid import Box
from mazesheets.export.html import sheet_html
from mazesheets.export.marks import Blank, Line
from mazesheets.export.weasy.fonts import CONFIGURATION, in_use
from mazesheets.layout.page import Document, Page, Text
from mazesheets.templating import templates

_STYLE = weasyprint.CSS(filename=STATIC / "sheet.css", font_config=CONFIGURATION)
_NO_FETCHING = weasyprint.URLFetcher(allowed_protocols=())
_SIZE_MM = 5000, 5000  # larger than any paper or poster, so that no block is split


def laid_out(texts: Sequence[Text], document: Document) -> tuple[Any, list[Any]]:
    """WeasyPrint's box for a page with only these on it, and its box for each."""
    galley = document._replace(size=_SIZE_MM, pages=[Page(texts)])
    sheets = sheet_html(galley, lambda mm: f"{mm:.3f}mm", lambda _picture, _place: Markup())
    source = templates(document.lang).get_template("sheets/document.html").render(sheets=sheets)
    html = weasyprint.HTML(string=source, url_fetcher=_NO_FETCHING)
    page = html.render(font_config=CONFIGURATION, stylesheets=[_STYLE]).pages[0]._page_box
    [root] = page.children
    [body] = root.children
    [sheet] = body.children
    return page, [placeholder._box for placeholder in sheet.children]


def marks_of(texts: Sequence[Text], document: Document) -> list[list[Line | Blank]]:
    with in_use():
        return [list(_marks(block)) for block in laid_out(texts, document)[1]]


def _marks(block: Any) -> Iterator[Line | Blank]:
    if thickness := block.border_bottom_width:
        left, bottom = block.border_box_x(), block.border_box_y() + block.border_height()
        yield Blank(Box(left, bottom - thickness, left + block.border_width(), bottom))
    yield from (_line(box) for box in block.descendants() if getattr(box, "text", "").strip())


def _line(box: Any) -> Line:
    style = box.style
    return Line(
        box.text.strip(" "),
        left=box.position_x,
        width=box.width,
        baseline=box.position_y + box.baseline,
        size=style["font_size"],
        weight=style["font_weight"],
        colour="#" + bytes(round(255 * share) for share in style["color"].coordinates).hex(),
        align=style["text_align_all"],
        is_rtl=style["direction"] == "rtl",
    )
