"""All that touches WeasyPrint's undocumented parts. docs/performance.md says what each use saves.

Importing this needs Pango, so only `pdf.py` does, and only when a PDF is wanted.
"""

import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from io import BytesIO
from logging import LogRecord
from threading import Lock, get_ident
from typing import Any, NoReturn

import pydyf
from fontTools.ttLib import TTFont
from PIL import ImageFile

from mazesheets.assets import STATIC
from mazesheets.core.grid import Box
from mazesheets.core.progress import DRAWING, Count, counting
from mazesheets.draw.drawing import Drawing
from mazesheets.draw.svg import PX_PER_MM
from mazesheets.export.galleys import Copy
from mazesheets.export.marks import Blank, Clip, Illustration, Line, Mark
from mazesheets.export.paint import paint
from mazesheets.fonts import FONTS
from mazesheets.layout.page import Document

# Importing WeasyPrint makes Pillow accept truncated pictures in the whole process. Undo that.
_accepted_truncated = ImageFile.LOAD_TRUNCATED_IMAGES
try:
    import weasyprint
    from weasyprint.text.ffi import ffi, fontconfig, pangoft2
    from weasyprint.text.fonts import FontConfiguration
    from weasyprint.urls import FatalURLFetchingError, URLFetcher
finally:
    ImageFile.LOAD_TRUNCATED_IMAGES = _accepted_truncated

# Our fonts count as newer than the system's copies. As in fonts.css, all of Noto is one family, and
# Source Sans is enlarged. Our outline emoji pass for the colour ones that Fontconfig prefers.
_FONT_RULES = b"""<fontconfig>
  <match target="scan"><edit name="fontversion"><int>2147483647</int></edit></match>
  <match target="scan">
    <test name="family" compare="contains"><string>Noto</string></test>
    <edit name="family" mode="append_last"><string>Noto Sans</string></edit>
  </match>
  <match target="font">
    <test name="family"><string>Source Sans Pro</string></test>
    <edit name="pixelsize"><times><name>pixelsize</name><double>1.1</double></times></edit>
  </match>
  <match target="scan">
    <test name="family"><string>Noto Emoji</string></test>
    <edit name="family" mode="append_last"><string>Noto Color Emoji</string></edit>
    <edit name="color"><bool>true</bool></edit>
  </match>
</fontconfig>"""


def _with_our_fonts(fonts: Any) -> Any:
    """`@font-face` would copy each to a temporary folder, which a killed worker leaves behind."""
    fontconfig.FcConfigParseAndLoadFromMemory(fonts._config, _FONT_RULES, True)
    for file in FONTS.values():
        fontconfig.FcConfigAppFontAddFile(fonts._config, bytes(file))
    pangoft2.pango_fc_font_map_config_changed(ffi.cast("PangoFcFontMap *", fonts.font_map))
    return fonts


# A configuration for each render would leak, and one used by two threads at once would crash.
_FONTS = _with_our_fonts(FontConfiguration())
_ONE_AT_A_TIME = Lock()
_STYLE = weasyprint.CSS(filename=STATIC / "sheet.css", font_config=_FONTS)


@dataclass
class PaintedImage:
    """An image that WeasyPrint places and tags as any other, but need not parse from SVG text."""

    drawing: Drawing

    def get_intrinsic_size(self, _resolution: float, _font_size: float) -> tuple[None, None, float]:
        return None, None, self.drawing.frame.width / self.drawing.frame.height

    def draw(self, stream: Any, width: float, _height: float, _style: Any) -> None:
        stream.stream.append(paint(self.drawing, width))


@dataclass
class SharedImage(PaintedImage):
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


def typeset(html: str, images: dict[str, PaintedImage]) -> Any:
    """A galley, laid out. `images` are by address."""
    settings = {"font_config": _FONTS, "stylesheets": [_STYLE], "cache": images, "pdf_tags": True}
    with _ONE_AT_A_TIME, _missing_glyphs_unlogged():
        try:
            return weasyprint.HTML(string=html, url_fetcher=_NoFetching()).render(**settings)
        except FatalURLFetchingError as lost:
            raise RuntimeError(f"the sheet refers to {lost}, which is not its own") from None


def marks(galley: Any) -> Iterator[Mark]:
    """In the order in which they are painted."""
    for box in galley.pages[0]._page_box.descendants(placeholders=True):
        if box.element_tag == "div" and box.style["overflow"] == "hidden":
            yield Clip(_content(box))
        if hasattr(box, "replacement"):
            yield Illustration(_content(box), box.replacement.drawing, box.element.get("alt"))
        elif getattr(box, "text", "").strip():
            yield _line(box)
        elif thickness := getattr(box, "border_bottom_width", 0):
            left, bottom = box.border_box_x(), box.border_box_y() + box.border_height()
            yield Blank(Box(left, bottom - thickness, left + box.border_width(), bottom))


def _content(box: Any) -> Box:
    left, top = box.content_box_x(), box.content_box_y()
    return Box(left, top, left + box.width, top + box.height)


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


def render(
    galleys: Sequence[Any], pages: Sequence[Sequence[Copy]], source: Document
) -> tuple[bytes, list[str]]:
    """The PDF, and any characters that no font has."""
    nest = _nest(galleys[0])
    blocks = [block for galley in galleys for block in _nest(galley)[-1].children]
    with _ONE_AT_A_TIME, _missing_glyphs_unlogged(), counting(DRAWING, len(pages)) as drawn:
        filled = (_filled(nest, [_placed(each, blocks) for each in own]) for own in pages)
        document = galleys[0].copy([_CountedPage(box, drawn) for box in filled])
        finish = partial(_finish, source=source)
        variant = None if source.is_for_the_press else "pdf/ua-1"  # which is declared in metadata
        with _pages_listed_once():
            pdf = document.write_pdf(pdf_variant=variant, pdf_tags=True, finisher=finish)
    return pdf, [chr(code) for font in document.fonts.values() for code in font.missing]


def _nest(galley: Any) -> list[Any]:
    """The boxes around its blocks, from the outside in."""
    page = galley.pages[0]._page_box
    [root] = page.children
    [body] = root.children
    [sheet] = body.children
    return [page, root, body, sheet]


def _placed(copy: Copy, blocks: list[Any]) -> Any:
    box = blocks[copy.number].deepcopy()
    box.translate(copy.right * PX_PER_MM, copy.down * PX_PER_MM)
    return box


def _filled(nest: list[Any], blocks: list[Any]) -> Any:
    """A copy of `nest` with other blocks in it."""
    outer, *inner = nest
    return outer.copy_with_children([_filled(inner, blocks)] if inner else blocks)


class _CountedPage(weasyprint.Page):  # type: ignore[misc]
    def __init__(self, box: Any, drawn: Count) -> None:
        super().__init__(box)
        self._drawn = drawn

    def paint(self, stream: Any, scale: float = 1) -> None:
        super().paint(stream, scale)
        self._drawn.step()


class _File(pydyf.PDF):  # type: ignore[misc]
    @cached_property
    def page_references(self) -> Any:
        """WeasyPrint asks only once all pages are in."""
        return super().page_references


@contextmanager
def _pages_listed_once() -> Iterator[None]:
    """pydyf lists every page anew for each tag, so its time grows with the pages squared."""
    usual, pydyf.PDF = pydyf.PDF, _File
    try:
        yield
    finally:
        pydyf.PDF = usual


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


def _finish(document: Any, pdf: Any, source: Document) -> None:
    pdf.catalog["ViewerPreferences"]["PrintScaling"] = "/None"  # print at true size
    if source.is_folded:
        pdf.catalog["ViewerPreferences"]["Duplex"] = "/DuplexFlipShortEdge"
    if source.is_for_the_press:
        pdf.info.clear()
    # WeasyPrint saves emoji fonts and variable fonts anew, which stamps them with the time.
    stamped = [
        [font.file_content]
        for font in document.fonts.values()
        if font.png or font.svg or font.colr or "fvar" in font.tables
    ]
    for each in pdf.objects if stamped else ():
        if getattr(each, "stream", None) in stamped:
            each.stream = [_undated(each.stream[0])]
    for each in pdf.objects:
        if getattr(each, "compress", False):
            _deflate(each)


def _deflate(stream: Any) -> None:
    """pydyf would use zlib's level 9, which is far slower over walls and saves nothing."""
    stream.compress, stream.extra["Filter"] = False, "/FlateDecode"
    content = stream.data.partition(b"\nstream\n")[2].removesuffix(b"\nendstream")
    stream.stream = [zlib.compress(content, level=5)]


def _undated(font_file: bytes) -> bytes:
    font = TTFont(BytesIO(font_file), recalcBBoxes=False, recalcTimestamp=False)
    font["head"].modified = font["head"].created
    font.save(undated := BytesIO())
    return undated.getvalue()
