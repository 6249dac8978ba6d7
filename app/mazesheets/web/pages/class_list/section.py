"""What a page needs for `site/class_list.html`, its section for a class list."""

from collections.abc import Collection
from typing import Any

from fastapi import Request, Response

from mazesheets.options.level import LEVEL_AGES
from mazesheets.options.paper import LANG, translator
from mazesheets.options.schema import Options
from mazesheets.readers.class_list.columns import UnclearColumn
from mazesheets.readers.class_list.limits import MAX_BYTES, too_many_bytes
from mazesheets.readers.class_list.notes import DAMAGED, MAYBE_YEARS, NAMESAKE, name_doubts
from mazesheets.readers.class_list.pupil import MAX_PUPILS, Pupil
from mazesheets.readers.class_list.reading import (
    Remark,
    Roster,
    read_roster,
)
from mazesheets.readers.decoding import ENCODINGS
from mazesheets.web.api.class_sets import PRIVATE
from mazesheets.web.api.sheets import disposition
from mazesheets.web.pages.class_list.form import ClassForm
from mazesheets.web.pages.class_list.row import Row
from mazesheets.web.workers.requests import in_worker, makes_pdfs
from mazesheets.words import Refusal

# Far over a list's own limit, so that choosing a wrong file does not lose what was typed.
MOST_FORM_BYTES = 16 * MAX_BYTES


def read_list(request: Request, form: ClassForm, options: Options) -> Roster | None:
    """A list that cannot be read is a fault of the form, and leaves its rows as they are."""
    source = form.source = form.source._replace(lang=form.source.lang or options[LANG])
    roster = None
    choices = source.lang, source.encoding, "+".join(source.columns)
    try:
        if source.content:
            roster = in_worker(request, read_roster, source.content, *choices)
        form.take(roster)
    except Refusal as refusal:
        if not form.is_taken:
            form.faults.append(refusal)
    return roster


def list_context(
    form: ClassForm, roster: Roster | None, options: Options, flagged: Collection[int] = ()
) -> dict[str, Any]:
    """`flagged` are the rows that the page has its own reason to have checked."""
    unclear = next((fault for fault in form.faults if isinstance(fault, UnclearColumn)), None)
    columns = roster.columns if roster else unclear.columns if unclear else {}
    doubts = name_doubts([row.pupil.name for row in form.rows])
    return {
        "form": form,
        "roster": roster,
        "notes": _notes(roster, form) if roster else [],
        "doubts": doubts,
        "to_check": len({*doubts, *form.row_faults, *flagged}),
        "blank_row": Row(Pupil("")),
        "columns": {number: f"{number}: {cells}" for number, cells in columns.items()},
        "encodings": {name: translator(options)(label) for name, label in ENCODINGS.items()},
        "levels": LEVEL_AGES,
        "most_pupils": MAX_PUPILS,
        "most_bytes": MAX_BYTES,
        "too_large": too_many_bytes(),
    }


def _notes(roster: Roster, form: ClassForm) -> list[Remark]:
    """Without those that the rows show, or that clearing the levels has answered."""
    told = {DAMAGED, NAMESAKE}
    if not any(pupil.level for pupil in form.pupils):
        told.add(MAYBE_YEARS)
    return [note for note in roster.notes if note.reason not in told]


def wants_printout(request: Request, form: ClassForm) -> bool:
    """Without PDFs, the browser also prints what would be downloaded."""
    wants_pdf = form.wants_all or form.own_pupil is not None
    return form.is_sound and (form.wanted == "print" or (wants_pdf and not makes_pdfs(request)))


def attachment(content: bytes, name: str, media_type: str) -> Response:
    """Shown in the tab instead, a PDF would take the place of the edited list."""
    named = disposition(name).replace("inline", "attachment", 1)
    return Response(
        content, media_type=media_type, headers=PRIVATE | {"Content-Disposition": named}
    )
