"""WeasyPrint. Importing this needs Pango, so only `pdf.py` does, and only when a PDF is wanted."""

from collections.abc import Mapping
from threading import Lock
from typing import Any, NamedTuple, NoReturn

import weasyprint
import weasyprint.layout
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import FatalURLFetchingError, URLFetcher

from mazesheets.assets import STATIC
from mazesheets.draw.drawing import Drawing
from mazesheets.export.paint import paint

# A configuration for each render would leak, and one used by two threads at once would crash.
_FONTS = FontConfiguration()
_ONE_AT_A_TIME = Lock()
_STYLE = weasyprint.CSS(filename=STATIC / "sheet.css", font_config=_FONTS)
# The warning about a missing glyph quotes it, and no part of a pupil's name may be logged.
weasyprint.LOGGER.addFilter(lambda record: not str(record.msg).startswith(".notdef"))
# Sheets have no margin boxes, and laying out sixteen empty ones takes an eighth of a page's time.
weasyprint.layout.make_margin_boxes = lambda *_: ()


class _PaintedImage(NamedTuple):
    """An image that WeasyPrint places and tags as any other, but need not parse from SVG text."""

    drawing: Drawing

    def get_intrinsic_size(self, _resolution: float, _font_size: float) -> tuple[None, None, float]:
        return None, None, self.drawing.frame.width / self.drawing.frame.height

    def draw(self, stream: Any, width: float, _height: float, _style: Any) -> None:
        stream.stream.append(paint(self.drawing, width))


class _NoFetching(URLFetcher):  # type: ignore[misc]
    """A sheet brings all that it needs, so any address in it is a lost figure."""

    def fetch(self, url: str, headers: object = None) -> NoReturn:
        raise FatalURLFetchingError(url)


def render(html: str, drawings: Mapping[str, Drawing]) -> tuple[bytes, list[str]]:
    """The PDF, and any characters that no font has. `drawings` are the images, by address."""
    settings = {
        "font_config": _FONTS,
        "stylesheets": [_STYLE],
        "cache": {address: _PaintedImage(drawing) for address, drawing in drawings.items()},
        "pdf_tags": True,
    }
    with _ONE_AT_A_TIME:
        try:
            document = weasyprint.HTML(string=html, url_fetcher=_NoFetching()).render(**settings)
        except FatalURLFetchingError as lost:
            raise RuntimeError(f"the sheet refers to {lost}, which is not its own") from None
        pdf = document.write_pdf(pdf_tags=True, finisher=_print_at_true_size)
    return pdf, [chr(code) for font in document.fonts.values() for code in font.missing]


def _print_at_true_size(_document: Any, pdf: Any) -> None:
    pdf.catalog["ViewerPreferences"]["PrintScaling"] = "/None"
