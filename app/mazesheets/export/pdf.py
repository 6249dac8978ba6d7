"""A document as PDF."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from importlib import import_module
from types import ModuleType

from markupsafe import Markup

from mazesheets.core.grid import Box
from mazesheets.core.progress import SETTING, counting
from mazesheets.export.galleys import galleys_of
from mazesheets.export.html import sheet_html, tiled_drawings
from mazesheets.export.marks import Mark
from mazesheets.layout.page import Block, Document, Page, Picture, Text, Window
from mazesheets.layout.typeset import labels_of
from mazesheets.templating import templates
from mazesheets.words import N_, Refusal

_BEYOND_LATIN = re.compile(r"[^\x00-\u017f‘’“”„–—…]")


class PdfUnavailable(RuntimeError):
    def __str__(self) -> str:
        return (
            "PDFs, whole pages as pictures, and PNGs with text need Pango, which is not installed. "
            "The README's way to start Maze Sheets brings it on Windows, macOS and Linux. Or, on "
            "Debian, `apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0`; on "
            "macOS, `brew install pango`. Print, on the web pages, works without it."
        )


class Unprintable(Refusal):
    """No font has a character. It would print as an empty box."""


def pdf(document: Document, typed: dict[str, str]) -> bytes:
    """`typed` holds the user's text by parameter, to say where an unprintable character is."""
    images = _Images(document)
    galleys, pages = galleys_of(list(map(_with_labels_as_text, document.pages)))
    with counting(SETTING, len(galleys)) as typeset:
        sources = (_html(document, galley, images) for galley in typeset.each(galleys))
        set_galleys = [_weasy().typeset(html, images.by_address) for html in sources]
    content, missing = _weasy().render(set_galleys, pages, document)
    if missing:
        raise _unprintable(missing[0], typed)
    return bytes(content)


def first_page_marks(document: Document) -> list[Mark]:
    """They say where the PDF breaks each line."""
    images = _Images(document)
    html = _html(document, _with_labels_as_text(document.pages[0]), images)
    return list(_weasy().marks(_weasy().typeset(html, images.by_address)))


@cache
def has_pango() -> bool:
    try:
        import_module("mazesheets.export.weasy")
    except OSError:
        return False
    return True


def _weasy() -> ModuleType:
    if not has_pango():
        raise PdfUnavailable
    return import_module("mazesheets.export.weasy")


class _Images:
    """A document's pictures, as WeasyPrint's images."""

    def __init__(self, document: Document) -> None:
        self._tiled = tiled_drawings(document)
        self.by_address: dict[str, object] = {}

    def tag(self, picture: Picture, place: str) -> Markup:
        key = id(picture.drawing)
        image = _weasy().SharedImage if key in self._tiled else _weasy().PaintedImage
        self.by_address.setdefault(address := f"figure:{key}", image(picture.drawing))
        return Markup('<img class="{}" src="{}" alt="{}">').format(
            place, address, picture.description
        )


def _html(document: Document, page: Page, images: _Images) -> str:
    sheets = sheet_html(document._replace(pages=[page]), lambda mm: f"{mm:.3f}mm", images.tag)
    template = templates(document.lang).get_template("sheets/document.html")
    return template.render(title=document.title, sheets=sheets)


def _with_labels_as_text(page: Page) -> Page:
    """Only paths are painted. Text needs WeasyPrint's fonts and shaping."""

    def labelled(blocks: Sequence[Block]) -> Iterator[Block]:
        for block in blocks:
            yield block
            if isinstance(block, Picture):
                yield from labels_of(block)

    window = page.window and Window.onto(page.window.box, labelled(page.window.blocks))
    return Page(list(labelled(page.blocks)), window)


def may_lack_glyphs(text: str) -> bool:
    return _BEYOND_LATIN.search(text) is not None


def check_glyphs(typed: dict[str, str]) -> None:
    """Refuse text that would not print, without making the whole document."""
    if doubtful := list(filter(may_lack_glyphs, typed.values())):
        lines = [Text(Box(0, 0, 200, 200), text, "footer", 8) for text in doubtful]
        pdf(Document("", "en", (210, 297), [Page(lines)]), typed)


def _unprintable(character: str, typed: dict[str, str]) -> Unprintable:
    parameter = next((name for name, text in typed.items() if character in text), "lang")
    message = N_("No font on this server can print “{character}” ({number}). Leave it out.")
    return Unprintable(parameter, message, character=character, number=f"U+{ord(character):04X}")
