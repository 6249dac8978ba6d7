"""A whole page as SVG, copied from the PDF's own layout so that every line breaks alike.

It holds only groups, paths and single lines of text, which slide programs can read too.
"""

import svgwrite
from svgwrite.base import BaseElement

from mazesheets.core.grid import Box
from mazesheets.draw.drawing import BLACK, Shape, ink_on, rectangle, short_number
from mazesheets.draw.svg import PEN, PX_PER_MM, path_element, text_element
from mazesheets.export.marks import Blank, Clip, Illustration, Line
from mazesheets.export.pdf import first_page_marks
from mazesheets.layout.page import Document

# Few who open the file have our font. A line keeps within its box in Arial too.
_FONTS = "Source Sans Pro, Arial, Helvetica, sans-serif"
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
    page.add(path_element(Shape("paper", rectangle(paper), fill=document.paper)))
    layer = page
    for mark in first_page_marks(document):
        match mark:
            case Clip():
                layer = page.add(_window(page, mark.box))
            case Illustration():
                layer.add(_figure(page, mark))
            case Line():
                layer.add(_line(mark))
            case Blank():
                layer.add(
                    path_element(Shape("blank", rectangle(mark.box), fill=ink_on(document.paper)))
                )
    return str(page.tostring())


def _window(page: svgwrite.Drawing, box: Box) -> BaseElement:
    edge = path_element(Shape("edge", rectangle(box), fill=BLACK))
    page.defs.add(page.clipPath(id="window")).add(edge)
    return page.g(clip_path="url(#window)")


def _figure(page: svgwrite.Drawing, figure: Illustration) -> BaseElement:
    box, frame = figure.box, figure.drawing.frame
    scale = box.width / frame.width
    x, y = box.left - frame.left * scale, box.top - frame.top * scale
    group = page.g(transform=f"translate({short_number(x)} {short_number(y)}) scale({scale:.6f})")
    group.set_desc(title=figure.description)
    for shape in figure.drawing.shapes:
        group.add(path_element(shape))
    return group


def _line(line: Line) -> BaseElement:
    # Programs disagree on which end starts a right-to-left line, but not on its middle.
    anchor = "middle" if line.is_rtl else _ANCHORS.get(line.align, "start")
    at = line.left + line.width * _SHARE_OF_WIDTH[anchor], line.baseline
    element = text_element(
        line.text,
        insert=tuple(map(short_number, at)),
        font_size=short_number(line.size),
        font_weight=line.weight,
        fill=line.colour,
        text_anchor=anchor,
    )
    if line.is_rtl:
        element.update({"direction": "rtl", "unicode-bidi": "embed"})
    return element
