"""A PDF file. WeasyPrint sets and paints its text, and makes its pages, fonts and bookmarks."""

from collections.abc import Sequence
from typing import Any

import pydyf
import weasyprint
from weasyprint.anchors import gather_anchors
from weasyprint.draw import draw_stacking_context
from weasyprint.pdf import generate_pdf
from weasyprint.pdf.metadata import DocumentMetadata
from weasyprint.pdf.stream import Stream
from weasyprint.stacking import StackingContext

from mazesheets.core.grid import Box
from mazesheets.draw.svg import PX_PER_MM
from mazesheets.export.composing import Composed, Stamp, composed
from mazesheets.export.packing import deflated, packed
from mazesheets.export.tags import Link, Tag, add_tags
from mazesheets.export.weasy.fonts import CONFIGURATION, in_use, undate
from mazesheets.export.weasy.galley import laid_out
from mazesheets.layout.page import Document, Text

_RESOURCES = "ExtGState", "XObject", "Pattern", "Shading"


def written(document: Document) -> tuple[bytes, list[str]]:
    """The PDF, and any characters that no font has."""
    press = _Press(document)
    metadata = DocumentMetadata(document.title, generator="Maze Sheets", lang=document.lang)
    with in_use():
        pages = composed(document, press)
        ready = [_ReadyPage(page, document.size, press) for page in pages]
        file = weasyprint.Document(ready, metadata, None, CONFIGURATION, {}, None)
        file.fonts = press.fonts
        pdf = generate_pdf(file, target=None, zoom=1, **weasyprint.DEFAULT_OPTIONS)
    undate(press.fonts.values(), pdf)
    add_tags(pdf, [page.tags for page in pages])
    _describe(pdf, document, metadata)
    return packed(pdf), [chr(code) for font in press.fonts.values() for code in font.missing]


class _Press:
    """Paints apart from any page, and gathers the fonts and resources that it uses."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self.fonts: dict[object, Any] = {}
        self.images: dict[str, Any] = {}  # of coloured emoji
        self.resources = {name: pydyf.Dictionary() for name in (*_RESOURCES, "ColorSpace")}

    def _stream(self) -> Any:
        whole = 0, 0, *(side * PX_PER_MM for side in self._document.size)
        return Stream(self.fonts, whole, self.resources, self.images, {}, {}, None)

    def stamps(self, texts: Sequence[Text]) -> list[Stamp]:
        page, blocks = laid_out(texts, self._document)
        return [self._stamp(*each, page) for each in zip(texts, blocks, strict=True)]

    def _stamp(self, text: Text, block: Any, page: Any) -> Stamp:
        stream, anchors = self._stream(), list[Any]()
        draw_stacking_context(stream, StackingContext.from_box(block, page))
        if text.link:
            gather_anchors(block, {}, anchors, [], {})
        links = [Link(address, Box(*corners)) for _, address, corners, _ in anchors]
        tag = Tag(block.element_tag.upper().encode(), len(stream._tags), links)
        return Stamp(b" ".join(map(_unnumbered, stream.stream)), tag)

    def form(self, box: Box, operators: bytes) -> bytes:
        form = self._stream().add_group(box.left, box.top, box.width, box.height)
        del form.extra["Group"]  # it needs no transparency
        _fill(form, deflated(operators))
        return f"/{form.id} Do".encode()


def _unnumbered(operator: bytes | str | dict[str, int]) -> bytes:
    if isinstance(operator, dict):
        return b"<</MCID %d>>"
    return operator.encode() if isinstance(operator, str) else operator


def _fill(stream: Any, content: bytes) -> None:
    stream.stream, stream.compress, stream.extra["Filter"] = [content], False, "/FlateDecode"


class _ReadyPage:
    """In place of a `weasyprint.Page`, which would hold a tree of boxes until the end."""

    def __init__(self, page: Composed, size: tuple[float, float], press: _Press) -> None:
        self._page, self._press = page, press
        self.width, self.height = (side * PX_PER_MM for side in size)
        self.bleed = dict.fromkeys(("left", "top", "right", "bottom"), 0)
        self.bookmarks = [(*bookmark, "open") for bookmark in page.bookmarks]
        self.links, self.anchors, self.forms = (), dict[str, Any](), None

    def paint(self, stream: Any, _scale: float) -> None:
        _fill(stream, self._page.deflated)
        stream._images.update(self._press.images)
        for name in _RESOURCES:
            stream._resources[name] = self._press.resources[name]


def _describe(pdf: Any, document: Document, metadata: Any) -> None:
    preferences = {"DisplayDocTitle": "true", "PrintScaling": "/None"}  # print at true size
    if document.is_folded:
        preferences["Duplex"] = "/DuplexFlipShortEdge"
    pdf.catalog["ViewerPreferences"] = pydyf.Dictionary(preferences)
    if document.is_for_the_press:
        pdf.info.clear()
    else:
        metadata.include_in_pdf(pdf, "ua", version=1, conformance=None, compress=True)
