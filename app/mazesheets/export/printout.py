"""For the browser's Print, the very pages of the PDFs whose previews hold only some."""

from collections.abc import Sequence
from functools import partial

from mazesheets.booklets.booklet import Booklet
from mazesheets.booklets.contents import summaries
from mazesheets.booklets.orders import orders_of
from mazesheets.booklets.pages import as_printed
from mazesheets.booklets.paging import paged
from mazesheets.booklets.wrap import check_wrap, wrap
from mazesheets.documents.class_set import class_set, own_sheet
from mazesheets.documents.document import document_of, laid_out
from mazesheets.documents.fitting import obstacles
from mazesheets.export.booklet import BookletPreview
from mazesheets.export.preview import Preview, preview_of
from mazesheets.layout.site import Site
from mazesheets.options.schema import Options
from mazesheets.readers.class_list.pupil import Pupil


def of_class(options: Options, pupils: Sequence[Pupil], only: int | None, site: Site) -> Preview:
    """`only` is the place of a pupil to print alone."""
    batch_of = partial(class_set, pupils) if only is None else partial(own_sheet, pupils, only)
    layout = laid_out(batch_of, options, site)
    return preview_of(document_of(layout), {})._replace(obstacles=obstacles(layout))


def of_booklet(booklet: Booklet, pupils: Sequence[Pupil], site: Site) -> BookletPreview:
    paging = paged(booklet, orders_of(booklet, pupils), site)
    return BookletPreview(preview_of(as_printed(paging), {}), summaries(paging))


def of_cover(booklet: Booklet, pupils: Sequence[Pupil], site: Site) -> BookletPreview:
    check_wrap(booklet, is_for_class=bool(pupils))
    paging = paged(booklet, orders_of(booklet, pupils), site)
    return BookletPreview(preview_of(wrap(paging), {}), summaries(paging))
