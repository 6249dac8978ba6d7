"""A document as PDF."""

import re
from collections.abc import Iterator, Sequence
from contextlib import redirect_stdout
from functools import cache
from importlib import import_module
from io import StringIO
from types import ModuleType

from mazesheets.core.grid import Box
from mazesheets.export.composing import blocks_of, in_pixels, with_labels_as_text
from mazesheets.export.marks import Clip, Illustration, Mark
from mazesheets.layout.page import Block, Document, Page, Text
from mazesheets.words import N_, Refusal

_BEYOND_LATIN = re.compile(r"[^\x00-\u017f‘’“”„–—…]")


class PdfUnavailable(RuntimeError):
    def __str__(self) -> str:
        return (
            "PDFs, whole pages as pictures, and PNGs with text need Pango, which is not installed. "
            "On Windows, install MSYS2 and run `pacman -S mingw-w64-ucrt-x86_64-pango` in it; on "
            "Debian, `apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0`; on "
            "macOS, `brew install pango`. Print, on the web pages, works without it."
        )


class Unprintable(Refusal):
    """No font has a character. It would print as an empty box."""


def pdf(document: Document, typed: dict[str, str]) -> bytes:
    """`typed` holds the user's text by parameter, to say where an unprintable character is."""
    content, missing = _weasy("file").written(document)
    if missing:
        raise _unprintable(missing[0], typed)
    return bytes(content)


def first_page_marks(document: Document) -> Iterator[Mark]:
    """They say where the PDF breaks each line."""
    page = with_labels_as_text(document.pages[0])
    texts = [block for block in blocks_of(page) if isinstance(block, Text)]
    lines = iter(_weasy("galley").marks_of(texts, document))

    def marks(blocks: Sequence[Block]) -> Iterator[Mark]:
        for block in blocks:
            if isinstance(block, Text):
                yield from next(lines)
            else:
                yield Illustration(in_pixels(block.box), block.drawing, block.description)

    yield from marks(page.blocks)
    if page.window:
        yield Clip(in_pixels(page.window.box))
        yield from marks(page.window.blocks)


@cache
def has_pango() -> bool:
    try:
        with redirect_stdout(StringIO()):  # WeasyPrint prints its complaint as well as raising it
            import_module("mazesheets.export.weasy.fonts")
    except OSError:
        return False
    return True


def _weasy(module: str) -> ModuleType:
    if not has_pango():
        raise PdfUnavailable
    return import_module(f"mazesheets.export.weasy.{module}")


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
