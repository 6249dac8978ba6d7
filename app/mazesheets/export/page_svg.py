"""A whole page as SVG, copied from the PDF's own layout so that every line breaks alike.

It holds only groups, paths and single lines of text, which slide programs can read too.
"""

from collections.abc import Iterator
from typing import Any

import svgwrite
from svgwrite.base import BaseElement

from mazesheets.core.grid import Box
from mazesheets.draw.drawing import BLACK, WHITE, Drawing, Shape, rectangle, short_number
from mazesheets.draw.svg import PEN, PX_PER_MM, path_element, text_element
from mazesheets.export.pdf import first_page_boxes
from mazesheets.layout.page import Document

# Few who open the file have Andika. Arial is as narrow, so a line keeps within its box.
_FONTS = "Andika, Arial, Helvetica, sans-serif"
_ANCHORS = {"center": "middle", "right": "end"}
_SHARE_OF_WIDTH = {"start": 0, "middle": 0.5, "end": 1}


def page_svg(document: Document) -> str:
    """Its first page, at true size. Lengths inside are CSS pixels, as WeasyPrint's are."""
    paper = Box(0, 0, *(side * PX_PER_MM for side in document.size))
    page = svgwrite.Drawing(
        size=[f"{short_number(side)}mm" for side in document.size],
        viewBox=" ".join(map(short_number, paper)),
        font_family=_FONTS,
        debug=False,
    )
    page.update(PEN | {"xml:lang": document.lang})
    page.set_desc(title=document.title)
    page.add(path_element(Shape("paper", rectangle(paper), fill=WHITE)))
    layer = page
    for box in first_page_boxes(document):
        if box.element_tag == "div" and box.style["overflow"] == "hidden":
            layer = page.add(_window(page, box))  # all that follows is seen through it
        for element in _elements(page, box):
            layer.add(element)
    return str(page.tostring())


def _window(page: svgwrite.Drawing, box: Any) -> BaseElement:
    left, top = box.content_box_x(), box.content_box_y()
    edge = rectangle(Box(left, top, left + box.width, top + box.height))
    page.defs.add(page.clipPath(id="window")).add(path_element(Shape("edge", edge, fill=BLACK)))
    return page.g(clip_path="url(#window)")


def _elements(page: svgwrite.Drawing, box: Any) -> Iterator[BaseElement]:
    if hasattr(box, "replacement"):
        yield _figure(page, box, box.replacement.drawing)
    elif getattr(box, "text", "").strip():
        yield _line(box)
    elif thickness := getattr(box, "border_bottom_width", 0):  # a line to write on
        left, bottom = box.border_box_x(), box.border_box_y() + box.border_height()
        rule = Box(left, bottom - thickness, left + box.border_width(), bottom)
        yield path_element(Shape("blank", rectangle(rule), fill=BLACK))


def _figure(page: svgwrite.Drawing, box: Any, drawing: Drawing) -> BaseElement:
    frame, scale = drawing.frame, box.width / drawing.frame.width
    x, y = box.content_box_x() - frame.left * scale, box.content_box_y() - frame.top * scale
    group = page.g(transform=f"translate({short_number(x)} {short_number(y)}) scale({scale:.6f})")
    group.set_desc(title=box.element.get("alt"))
    for shape in drawing.shapes:
        group.add(path_element(shape))
    return group


def _line(box: Any) -> BaseElement:
    style, is_rtl = box.style, box.style["direction"] == "rtl"
    # Programs disagree on which end starts a right-to-left line, but not on its middle.
    anchor = "middle" if is_rtl else _ANCHORS.get(style["text_align_all"], "start")
    at = box.position_x + box.width * _SHARE_OF_WIDTH[anchor], box.position_y + box.baseline
    line = text_element(
        box.text.strip(" "),
        insert=tuple(map(short_number, at)),
        font_size=short_number(style["font_size"]),
        font_weight=style["font_weight"],
        fill="#" + bytes(round(255 * share) for share in style["color"].coordinates).hex(),
        text_anchor=anchor,
    )
    if is_rtl:
        line.update({"direction": "rtl", "unicode-bidi": "embed"})
    return line
