"""A sheet as a web page shows and prints it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from mazesheets.documents.document import document_of, laid_out
from mazesheets.documents.fitting import TooDense, obstacles
from mazesheets.documents.pack import pack
from mazesheets.draw.svg import svg, svg_again
from mazesheets.export.assembly import assembly_css
from mazesheets.export.html import SheetHtml, sheet_html, tiled_drawings
from mazesheets.export.pdf import PdfUnavailable, Unprintable, check_glyphs
from mazesheets.kinds import KINDS
from mazesheets.layout.page import Document, Fact, Picture
from mazesheets.layout.site import Site
from mazesheets.options.schema import Options
from mazesheets.options.tiles import TILES, Tiles
from mazesheets.options.view import SOLUTION
from mazesheets.words import Refusal


class Preview(NamedTuple):
    sheets: SheetHtml
    title: str = ""
    facts: Sequence[Fact] = ()
    notes: Sequence[str] = ()
    obstacles: Mapping[tuple[str, object], str] = {}
    no_pdf: Refusal | None = None  # why this can be seen, but not had as a PDF
    page_count: int = 0


def preview(kind_name: str, options: Options, site: Site) -> Preview:
    kind = KINDS[kind_name]
    if kind.handout:
        return preview_of(kind.lesson(options).document(None), options.parameters(), options[TILES])
    try:
        layout = laid_out(partial(pack, kind), options, site)
    except TooDense as refusal:
        alone = _inline(kind.entry(options).alone(options[SOLUTION]), "alone")
        return Preview(SheetHtml(alone, Markup()), no_pdf=refusal)
    shown = preview_of(document_of(layout), options.parameters(), options[TILES])
    return shown._replace(obstacles=obstacles(layout))


def preview_of(document: Document, typed: dict[str, str], tiles: Tiles | None = None) -> Preview:
    """`typed` holds the user's text, by parameter."""
    sheets = _scalable(document)
    if tiles:
        sheets = sheets._replace(css=sheets.css + Markup(assembly_css(document, tiles)))
    shown = Preview(sheets, document.title, document.facts, document.notes)
    shown = shown._replace(page_count=len(document.pages))
    try:
        with suppress(PdfUnavailable):
            check_glyphs(typed)
    except Unprintable as refusal:
        return shown._replace(no_pdf=refusal)
    return shown


def _scalable(document: Document) -> SheetHtml:
    """Lengths are shares of the page's width, which is true size in print and fluid on screen."""
    tiled, names = tiled_drawings(document), dict[int, str]()

    def figure(picture: Picture, place: str) -> Markup:
        key = id(picture.drawing)
        if key in names:
            return _placed(svg_again(picture.drawing.frame, names[key]), place)
        if key in tiled:
            names[key] = f"tiled-{len(names)}"
        return _inline(picture, place, names.get(key, ""))

    return sheet_html(document, lambda mm: f"{100 * mm / document.size[0]:.3f}cqw", figure)


def _inline(picture: Picture, place: str, name: str = "") -> Markup:
    return _placed(svg(picture.drawing, picture.description, picture.unit_mm, name), place)


def _placed(drawn: str, place: str) -> Markup:
    return Markup('<div class="figure {}">{}</div>').format(place, Markup(drawn))
