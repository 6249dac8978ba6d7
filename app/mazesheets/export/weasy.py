"""WeasyPrint. Importing this needs Pango, so only `pdf.py` does, and only when a PDF is wanted."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from logging import LogRecord
from threading import Lock, get_ident
from typing import Any, NoReturn

from fontTools.ttLib import TTFont
from PIL import ImageFile

from mazesheets.assets import STATIC
from mazesheets.draw.drawing import Drawing
from mazesheets.export.paint import paint

# Importing WeasyPrint makes Pillow accept truncated pictures in the whole process. Undo that.
_accepted_truncated = ImageFile.LOAD_TRUNCATED_IMAGES
try:
    import weasyprint
    from weasyprint.text.fonts import FontConfiguration
    from weasyprint.urls import FatalURLFetchingError, URLFetcher
finally:
    ImageFile.LOAD_TRUNCATED_IMAGES = _accepted_truncated

# A configuration for each render would leak, and one used by two threads at once would crash.
_FONTS = FontConfiguration()
_ONE_AT_A_TIME = Lock()
_STYLE = weasyprint.CSS(filename=STATIC / "sheet.css", font_config=_FONTS)


SHARED = "shared:"  # begins the address of an image that is shown on many pages


@dataclass
class _PaintedImage:
    """An image that WeasyPrint places and tags as any other, but need not parse from SVG text."""

    drawing: Drawing

    def get_intrinsic_size(self, _resolution: float, _font_size: float) -> tuple[None, None, float]:
        return None, None, self.drawing.frame.width / self.drawing.frame.height

    def draw(self, stream: Any, width: float, _height: float, _style: Any) -> None:
        stream.stream.append(paint(self.drawing, width))


@dataclass
class _SharedImage(_PaintedImage):
    """Painted once, as a form that each page refers to."""

    form: Any = None

    def draw(self, stream: Any, width: float, _height: float, _style: Any) -> None:
        frame = self.drawing.frame
        if self.form is None:
            self.form = stream.add_group(-1, -1, frame.width + 2, frame.height + 2)
            del self.form.extra["Group"]  # it needs no transparency
            self.form.stream.append(paint(self.drawing, frame.width))
        stream.transform(a=width / frame.width, d=width / frame.width)
        stream.draw_x_object(self.form.id)


class _NoFetching(URLFetcher):  # type: ignore[misc]
    """Sheets load nothing from outside. A fetch means that a figure is missing from the cache."""

    def fetch(self, url: str, headers: object = None) -> NoReturn:
        raise FatalURLFetchingError(url)


def render(
    html: str, drawings: Mapping[str, Drawing], duplex: str | None = None
) -> tuple[bytes, list[str]]:
    """The PDF, and any characters that no font has. `drawings` are the images, by address."""
    with _laid_out(html, drawings) as document:
        finish = partial(_finish, duplex=duplex)
        pdf = document.write_pdf(pdf_variant="pdf/ua-1", pdf_tags=True, finisher=finish)
    return pdf, [chr(code) for font in document.fonts.values() for code in font.missing]


def boxes(html: str, drawings: Mapping[str, Drawing]) -> list[Any]:
    """The first page's boxes, in the order in which they are painted."""
    with _laid_out(html, drawings) as document:
        return list(document.pages[0]._page_box.descendants(placeholders=True))


@contextmanager
def _laid_out(html: str, drawings: Mapping[str, Drawing]) -> Iterator[Any]:
    settings = {
        "font_config": _FONTS,
        "stylesheets": [_STYLE],
        "cache": {
            address: (_SharedImage if address.startswith(SHARED) else _PaintedImage)(drawing)
            for address, drawing in drawings.items()
        },
        "pdf_tags": True,
    }
    with _ONE_AT_A_TIME, _missing_glyphs_unlogged():
        try:
            document = weasyprint.HTML(string=html, url_fetcher=_NoFetching()).render(**settings)
        except FatalURLFetchingError as lost:
            raise RuntimeError(f"the sheet refers to {lost}, which is not its own") from None
        yield document


@contextmanager
def _missing_glyphs_unlogged() -> Iterator[None]:
    """Drop this thread's warnings of missing glyphs, which would quote a pupil's name."""
    thread = get_ident()

    def may_be_logged(record: LogRecord) -> bool:
        return get_ident() != thread or not str(record.msg).startswith(".notdef")

    weasyprint.LOGGER.addFilter(may_be_logged)
    try:
        yield
    finally:
        weasyprint.LOGGER.removeFilter(may_be_logged)


def _finish(document: Any, pdf: Any, duplex: str | None) -> None:
    pdf.catalog["ViewerPreferences"]["PrintScaling"] = "/None"  # print at true size
    if duplex:
        pdf.catalog["ViewerPreferences"]["Duplex"] = duplex
    # WeasyPrint saves emoji fonts and variable fonts anew, which stamps them with the time.
    stamped = [
        [font.file_content]
        for font in document.fonts.values()
        if font.png or font.svg or font.colr or "fvar" in font.tables
    ]
    for each in pdf.objects if stamped else ():
        if getattr(each, "stream", None) in stamped:
            each.stream = [_undated(each.stream[0])]


def _undated(font_file: bytes) -> bytes:
    font = TTFont(BytesIO(font_file), recalcBBoxes=False, recalcTimestamp=False)
    font["head"].modified = font["head"].created
    font.save(undated := BytesIO())
    return undated.getvalue()
