"""The page `/class`. Its settings are in the address; its names are only ever posted."""

from contextlib import suppress
from functools import partial
from urllib.parse import urlencode

from fastapi import FastAPI, Request, Response

from mazesheets.bundles.class_options import CLASS_SCHEMA, FIRST_NAMES, INITIALS
from mazesheets.bundles.class_set import drawn_word
from mazesheets.export import class_set
from mazesheets.export.formats import FORMATS, file_name
from mazesheets.export.pdf import PdfUnavailable
from mazesheets.options.level import LEVEL_AGES
from mazesheets.options.paper import LANG, translator
from mazesheets.options.schema import Options
from mazesheets.readers.class_list import saved
from mazesheets.readers.class_list.columns import UnclearColumn
from mazesheets.readers.class_list.limits import MAX_BYTES, too_many_bytes
from mazesheets.readers.class_list.notes import DAMAGED, MAYBE_YEARS, NAMESAKE, name_doubts
from mazesheets.readers.class_list.pupil import MAX_PUPILS, Pupil
from mazesheets.readers.class_list.reading import (
    Remark,
    Roster,
    no_names,
    read_roster,
)
from mazesheets.readers.decoding import ENCODINGS
from mazesheets.readers.workbook import is_workbook
from mazesheets.web.api import disposition
from mazesheets.web.bodies import Upload, read_body
from mazesheets.web.class_api import PRIVATE
from mazesheets.web.class_form import ClassForm, Row
from mazesheets.web.filling import Parameters, fill, known
from mazesheets.web.form import as_new, submitted
from mazesheets.web.pages import opening_link, redirect
from mazesheets.web.settings import site_of
from mazesheets.web.site import render
from mazesheets.web.workers import JobFailed, in_worker
from mazesheets.web.yielding import NOTHING
from mazesheets.words import N_, Refusal

PATH = "/class"
_STARTER = {"level": "3", "scene": "animals"}
# Far over a list's own limit, so that choosing a wrong file does not lose what was typed.
_MOST_BYTES = 16 * MAX_BYTES


def add_class_page(app: FastAPI) -> None:
    @app.get(PATH, include_in_schema=False)
    async def blank(request: Request) -> Response:
        link = known(CLASS_SCHEMA, request.query_params)
        if "seed" not in link:
            link = opening_link(request, CLASS_SCHEMA, link, _STARTER)
            return redirect(request, PATH, CLASS_SCHEMA, link)
        return await _show(request, link, ClassForm())

    @app.post(f"{PATH}/settings", include_in_schema=False)
    async def change_settings(request: Request) -> Response:
        """A 307 has the browser post the same form again, to the address of its new settings."""
        try:
            fields, files = await read_body(request, _MOST_BYTES, too_many_bytes())
            link, yielded = submitted(CLASS_SCHEMA, request.url.query, fields)
            if "file" in files and (saved_link := await _saved_link(request, files["file"])):
                link, yielded = saved_link, NOTHING
        except Refusal:
            link = known(CLASS_SCHEMA, request.query_params)  # whose page says what is wrong
            yielded = NOTHING
        return redirect(request, PATH, CLASS_SCHEMA, link, yielded, 307)

    @app.post(PATH, include_in_schema=False)
    async def filled(request: Request) -> Response:
        link = known(CLASS_SCHEMA, request.query_params)
        try:
            form = ClassForm.posted(await read_body(request, _MOST_BYTES, too_many_bytes()))
        except Refusal as refusal:
            form = ClassForm(faults=[refusal])
        return await _show(request, link, form)


async def _show(request: Request, link: Parameters, form: ClassForm) -> Response:
    options, values, faults = fill(CLASS_SCHEMA, link)
    roster, shown, failure = None, None, None
    try:
        roster = await _read(request, form, options)
        form.number_namesakes(options)
        if not faults:
            is_sound = not form.faults and not form.row_faults
            if is_sound and (file := await _wanted_file(request, options, form)):
                return file
            pupils = form.printable or [Pupil(translator(options)(N_("Pupil’s name")))]
            shown = await in_worker(request, class_set.preview, options, pupils, site_of(request))
    except Refusal as refusal:
        faults += refusal.each
    except JobFailed as error:
        failure = error
    except PdfUnavailable as error:
        failure = JobFailed(str(error), 501)

    faults += [*form.faults, *form.row_faults.values()]
    unclear = next((fault for fault in faults if isinstance(fault, UnclearColumn)), None)
    columns = roster.columns if roster else unclear.columns if unclear else {}
    doubts = name_doubts([row.pupil.name for row in form.rows])
    response = render(
        request,
        "site/class.html",
        options[LANG],
        faults[::-1],  # of several for one field, the first is shown
        failure,
        caveat=shown.no_pdf if shown else None,
        style=shown.sheets.css if shown else "",
        options=options,
        values=values,
        was=urlencode(link),
        preview=shown,
        form=form,
        roster=roster,
        notes=_notes(roster, form) if roster else [],
        doubts=doubts,
        to_check=len({*doubts, *form.row_faults, *_undrawn(options, form)}),
        drawn_word=partial(drawn_word, options),
        blank_row=Row(Pupil("")),
        arrival=_arrival(request, link),
        columns={number: f"{number}: {cells}" for number, cells in columns.items()},
        encodings={name: translator(options)(label) for name, label in ENCODINGS.items()},
        levels=LEVEL_AGES,
        previewed=class_set.PREVIEWED_PUPILS,
        most_pupils=MAX_PUPILS,
        most_bytes=MAX_BYTES,
        too_large=too_many_bytes(),
    )
    response.headers.update(PRIVATE)
    return response


def _notes(roster: Roster, form: ClassForm) -> list[Remark]:
    """Without those that the rows show, or that clearing the levels has answered."""
    told = {DAMAGED, NAMESAKE}
    if not any(pupil.level for pupil in form.pupils):
        told.add(MAYBE_YEARS)
    return [note for note in roster.notes if note.reason not in told]


def _undrawn(options: Options, form: ClassForm) -> list[int]:
    if not (options[FIRST_NAMES] or options[INITIALS]):
        return []
    pupils = enumerate(row.pupil for row in form.rows)
    return [index for index, pupil in pupils if pupil.name and not drawn_word(options, pupil)]


def _arrival(request: Request, link: Parameters) -> str:
    """Tells the script whether the list, or the settings too, may come from the tab's memory."""
    if request.method == "POST":
        return "posted"
    chosen = {name: text for name, text in link.items() if name not in ("seed", "lang", "paper")}
    return "starter" if chosen == as_new(CLASS_SCHEMA, _STARTER) else "link"


async def _saved_link(request: Request, file: Upload) -> Parameters:
    """The settings in `file`, if it is a saved class. The page tells of any fault in it."""
    with suppress(Refusal, JobFailed):
        if is_workbook(file.content):
            roster = await in_worker(request, read_roster, file.content)
            return known(CLASS_SCHEMA, roster.settings or {})
    return {}


async def _read(request: Request, form: ClassForm, options: Options) -> Roster | None:
    """A list that cannot be read is a fault of the form, and leaves its rows as they are."""
    source = form.source = form.source._replace(lang=form.source.lang or options[LANG])
    roster = None
    choices = source.lang, source.encoding, "+".join(source.columns)
    try:
        if source.content:
            roster = await in_worker(request, read_roster, source.content, *choices)
        form.take(roster)
    except Refusal as refusal:
        form.faults.append(refusal)
    return roster


async def _wanted_file(request: Request, options: Options, form: ClassForm) -> Response | None:
    pupils, site = form.pupils, site_of(request)
    if form.wanted in ("download", "save") and not pupils:
        raise no_names()
    if form.wanted == "save":
        content = await in_worker(request, saved.write_saved, pupils, options.parameters())
        return _attachment(content, file_name("class", options, "xlsx"), saved.MEDIA_TYPE)
    named_rows = [index for index, row in enumerate(form.rows) if row.pupil.name]
    if form.own_sheet in named_rows:
        index = named_rows.index(form.own_sheet)
        content = await in_worker(request, class_set.own_pdf, options, pupils, index, site)
        name = f"{index + 1}-{file_name('class-set', options, 'pdf')}"
    elif form.wanted == "download":
        content = await in_worker(request, class_set.export, options, pupils, "pdf", site)
        name = file_name("class-set", options, "pdf")
    else:
        return None
    return _attachment(content, name, FORMATS["pdf"].media_type)


def _attachment(content: bytes, name: str, media_type: str) -> Response:
    """Shown in the tab instead, a PDF would take the place of the edited list."""
    named = disposition(name).replace("inline", "attachment", 1)
    return Response(
        content, media_type=media_type, headers=PRIVATE | {"Content-Disposition": named}
    )
