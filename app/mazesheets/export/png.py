"""A figure or a page as PNG: painted as for the worksheet, then rasterised. Text needs Pango."""

from io import BytesIO
from math import ceil
from threading import Lock

import pydyf

from mazesheets.core.grid import Box
from mazesheets.draw.drawing import Drawing
from mazesheets.export.paint import paint
from mazesheets.export.pdf import pdf
from mazesheets.layout.page import Document, Page, Picture
from mazesheets.layout.typeset import MM_PER_POINT
from mazesheets.options.look import PNG_SIDE
from mazesheets.words import N_, Refusal

USUAL_PIXELS = 2000  # 300 to the inch, across the text of a page
CORRIDOR_PIXELS = 4  # a wall can blur across two, and two stay clear
_ONE_AT_A_TIME = Lock()  # PDFium is not safe in threads


def png(picture: Picture, pixels: int | None) -> bytes:
    """A PNG with `pixels` along its longer side, and a dpi that gives it the SVG's size."""
    drawing, frame = picture.drawing, picture.drawing.frame
    scale = _longer_side(frame.span / drawing.finest, pixels) / frame.span
    page = _with_labels(picture, scale) if drawing.labels else _one_page(drawing, scale)
    return _rasterised(page, 1, dpi=25.4 * scale / picture.unit_mm)


def page_png(document: Document, typed: dict[str, str], pixels: int | None) -> bytes:
    """Its first page, with `pixels` along the longer side, and a dpi that gives its true size."""
    span = max(document.size)
    page = document.pages[0]
    pictures = [block for block in (page.window or page).blocks if isinstance(block, Picture)]
    main = max(pictures, key=lambda picture: picture.box.span, default=None)
    corridors = span / (main.drawing.finest * main.unit_mm) if main else 1
    per_mm = (_longer_side(corridors, pixels) - 0.01) / span  # the rasteriser rounds up
    return _rasterised(pdf(document, typed), per_mm * MM_PER_POINT, dpi=25.4 * per_mm)


def _longer_side(corridors: float, pixels: int | None) -> int:
    """In pixels, for a picture as long as so many of its narrowest corridors are wide."""
    least = ceil(CORRIDOR_PIXELS * corridors)
    if least > PNG_SIDE.most:
        raise Refusal("width", N_("This maze is too fine for a PNG. Make it smaller, or use SVG."))
    if pixels and pixels < least:
        message = N_("The corridors would be too narrow to see. Use at least {least} pixels.")
        raise Refusal("pixels", message, least=least).remedied_by(pixels=least)
    return pixels or max(USUAL_PIXELS, least)


def _rasterised(page: bytes, pixels_per_point: float, dpi: float) -> bytes:
    import pypdfium2  # slow to load, and only a PNG needs it

    file = BytesIO()
    with _ONE_AT_A_TIME, pypdfium2.PdfDocument(page) as document:
        bitmap = document[0].render(scale=pixels_per_point)
        bitmap.to_pil().save(file, "PNG", dpi=(dpi, dpi))
        bitmap.close()
    return file.getvalue()


def _with_labels(picture: Picture, scale: float) -> bytes:
    """A PDF with a point for each pixel, made by WeasyPrint since it has text."""
    frame = picture.drawing.frame
    width, height = (side * scale * MM_PER_POINT for side in (frame.width, frame.height))
    page = Page([picture._replace(box=Box(0, 0, width, height))])
    # Slightly smaller, since the rasteriser rounds a page's size up.
    size = width - 0.01, height - 0.01
    return pdf(Document("", "en", size, [page], paper=picture.drawing.paper), {})


def _one_page(drawing: Drawing, scale: float) -> bytes:
    """A PDF with a point for each pixel."""
    frame = drawing.frame
    width, height = (ceil(side * scale - 1e-6) for side in (frame.width, frame.height))
    y_down = f"1 0 0 -1 0 {height} cm".encode()
    whole = frame._replace(right=frame.left + width / scale, bottom=frame.top + height / scale)
    content = pydyf.Stream([y_down, paint(drawing._replace(frame=whole).on_its_paper(), width)])
    document, file = pydyf.PDF(), BytesIO()
    document.add_object(content)
    page = {
        "Type": "/Page",
        "Parent": document.pages.reference,
        "MediaBox": pydyf.Array([0, 0, width, height]),
        "Contents": content.reference,
    }
    document.add_page(pydyf.Dictionary(page))
    document.write(file)
    return file.getvalue()
