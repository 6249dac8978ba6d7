"""A booklet as a file, or as a preview."""

from collections.abc import Sequence
from typing import NamedTuple

from mazesheets.booklets.booklet import Booklet
from mazesheets.booklets.contents import PartSummary, data, summaries
from mazesheets.booklets.orders import orders_of
from mazesheets.booklets.pages import as_printed, reading_order
from mazesheets.booklets.paging import paged
from mazesheets.booklets.parts import of_part
from mazesheets.booklets.wrap import check_wrap, wrap
from mazesheets.export import formats
from mazesheets.export.class_set import naming_the_pupil
from mazesheets.export.pdf import Unprintable, check_glyphs, pdf
from mazesheets.export.preview import Preview, preview_of
from mazesheets.layout.site import Site
from mazesheets.readers.class_list.pupil import Pupil
from mazesheets.words import Refusal

BOOKLET_FORMATS = ("pdf", "json")
WRAP = "cover.pdf"  # the format of a book's wrap-around cover


class BookletPreview(NamedTuple):
    preview: Preview  # its pages in reading order
    parts: Sequence[PartSummary]
    pupils: Sequence[str] = ()  # those whose booklets it shows


class BookletFile(NamedTuple):
    content: bytes
    spare_pages: int  # added because a book was too short for its printer


def export(booklet: Booklet, pupils: Sequence[Pupil], format: str, site: Site) -> BookletFile:
    """`pupils` is empty without a class list."""
    if format == WRAP:
        check_wrap(booklet, is_for_class=bool(pupils))
    orders = orders_of(booklet, pupils)
    if format == "json":
        paging = paged(booklet, orders, site)
        return BookletFile(formats.compact_json(data(paging, site)), paging.spare_count)
    typed = _typed(booklet, pupils)
    try:
        check_glyphs(typed)
        paging = paged(booklet, orders, site)
        document = wrap(paging) if format == WRAP else as_printed(paging)
        return BookletFile(pdf(document, typed), paging.spare_count)
    except Unprintable as refusal:
        raise _located(refusal, pupils) from None


def preview(booklet: Booklet, pupils: Sequence[Pupil], site: Site) -> BookletPreview:
    """Of a class, the first pupil at each level and their answers, but a check of every name."""
    orders = orders_of(booklet, pupils)
    levels = [pupil.level for pupil in pupils] or [None]
    shown = [orders[levels.index(level)] for level in dict.fromkeys(levels)]
    paging = paged(booklet, shown, site)
    pages = preview_of(reading_order(paging), _typed(booklet, pupils))
    if len(shown) < len(orders):
        pages = pages._replace(facts=())  # they would count the preview's pages, not the PDF's
    pages = pages._replace(no_pdf=pages.no_pdf and _located(pages.no_pdf, pupils))
    return BookletPreview(pages, summaries(paging), [o.pupil for o in shown if o.pupil])


def file_name(booklet: Booklet, format: str) -> str:
    return formats.file_name("booklet", booklet.options, format)


def _typed(booklet: Booklet, pupils: Sequence[Pupil]) -> dict[str, str]:
    """The user's text by parameter. A part's follow its number, as in `2 title`."""
    of_parts = {
        f"{number} {name}": text
        for number, part in enumerate(booklet.parts, 1)
        for name, text in part.options.parameters().items()
    }
    return booklet.options.parameters() | of_parts | {"names": " ".join(p.name for p in pupils)}


def _located(refusal: Refusal, pupils: Sequence[Pupil]) -> Refusal:
    """Naming the part or the pupil whose text cannot be printed."""
    number, _, name = refusal.parameter.rpartition(" ")
    if number:
        return of_part(Unprintable(name, refusal.message, **refusal.values), int(number))
    return naming_the_pupil(refusal, pupils)
