"""A class set as a file, or as a preview."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from mazesheets.documents.batch import Batch
from mazesheets.documents.class_set import class_set, data, first_few, own_sheet
from mazesheets.documents.document import document_of, laid_out, notes_on, try_layout, try_making
from mazesheets.documents.fitting import obstacles
from mazesheets.export.formats import compact_json
from mazesheets.export.pdf import Unprintable, check_glyphs, pdf
from mazesheets.export.preview import Preview, preview_of
from mazesheets.layout.site import Site
from mazesheets.options.advice import with_advice
from mazesheets.options.schema import Options
from mazesheets.options.tiles import TILES
from mazesheets.readers.class_list.pupil import Pupil
from mazesheets.readers.class_list.reading import Roster
from mazesheets.words import N_, Refusal

File = TypeVar("File")

CLASS_FORMATS = ("pdf", "json")
PREVIEWED_PUPILS = 6


def export(options: Options, pupils: Sequence[Pupil], format: str, site: Site) -> bytes:
    if format == "json":
        return compact_json(data(options, pupils, site))
    return _pdf(options, pupils, partial(class_set, pupils), site)


def advice_on(
    refusal: Refusal, asked: Options, pupils: Sequence[Pupil], format: str, site: Site
) -> Refusal:
    """For settings that do not go together: `refusal`, with a remedy that gives this file."""
    batch_of = partial(class_set, pupils)
    if format == "json":
        return with_advice(refusal, asked, partial(try_making, batch_of))
    return with_advice(refusal, asked, partial(try_layout, batch_of, site))


def for_list(
    read: Callable[[], Roster], make: Callable[[Sequence[Pupil]], File]
) -> tuple[Roster, File]:
    """Reads a class list and makes its file, as one job for a worker."""
    roster = read()
    return roster, make(roster.certain_pupils())


def own_pdf(options: Options, pupils: Sequence[Pupil], index: int, site: Site) -> bytes:
    """The sheet of one of `pupils`, alone."""
    return _pdf(options, [pupils[index]], partial(own_sheet, pupils, index), site)


def preview(options: Options, pupils: Sequence[Pupil], site: Site) -> Preview:
    """The first few pupils' sheets, but a check of every name and level."""
    layout = laid_out(partial(first_few, pupils, PREVIEWED_PUPILS), options, site)
    previewed = layout.planner.on(layout.surface, layout.entries[:PREVIEWED_PUPILS])
    shown = preview_of(document_of(previewed), _typed(options, pupils), options[TILES])
    shown = shown._replace(notes=notes_on(layout), obstacles=obstacles(layout))
    if len(pupils) > PREVIEWED_PUPILS:
        shown = shown._replace(facts=())  # they would count the preview's pages, not the PDF's
    return shown._replace(no_pdf=shown.no_pdf and naming_the_pupil(shown.no_pdf, pupils))


def _pdf(
    options: Options, named: Sequence[Pupil], batch_of: Callable[[Options], Batch], site: Site
) -> bytes:
    typed = _typed(options, named)
    try:
        check_glyphs(typed)
        return pdf(document_of(laid_out(batch_of, options, site)), typed)
    except Unprintable as refusal:
        raise naming_the_pupil(refusal, named) from None


def _typed(options: Options, pupils: Sequence[Pupil]) -> dict[str, str]:
    return options.parameters() | {"names": " ".join(pupil.name for pupil in pupils)}


def naming_the_pupil(refusal: Refusal, pupils: Sequence[Pupil]) -> Refusal:
    if refusal.parameter != "names":
        return refusal
    name = next(pupil.name for pupil in pupils if str(refusal.values["character"]) in pupil.name)
    message = N_(
        "No font on this server can print “{character}” ({number}) in the name {name}. "
        "Leave it out, or spell the name another way."
    )
    return Unprintable("names", message, name=name, **refusal.values)
