"""The page `/class`. Its settings are in the address; its names are only ever posted."""

from urllib.parse import urlencode

from fastapi import FastAPI, Request, Response

from mazesheets.bundles.class_options import CLASS_SCHEMA
from mazesheets.export import class_set
from mazesheets.export.pdf import PdfUnavailable
from mazesheets.options.level import LEVEL_AGES
from mazesheets.options.paper import LANG, translator
from mazesheets.options.schema import Options
from mazesheets.readers.class_list.columns import UnclearColumn
from mazesheets.readers.class_list.limits import MAX_BYTES, too_many_bytes
from mazesheets.readers.class_list.pupil import MAX_PUPILS, Pupil
from mazesheets.readers.class_list.reading import Roster, no_names, read_roster
from mazesheets.readers.decoding import ENCODINGS
from mazesheets.web.bodies import read_body
from mazesheets.web.class_api import PRIVATE, class_set_file
from mazesheets.web.class_form import ClassForm
from mazesheets.web.form import Parameters, fill, known, submitted
from mazesheets.web.pages import opening_link, redirect
from mazesheets.web.settings import site_of
from mazesheets.web.site import render
from mazesheets.web.workers import JobFailed, in_worker
from mazesheets.words import N_, Refusal

PATH = "/class"
_STARTER = {"letters": "as-typed", "level": "3", "scene": "animals"}
# Far over a list's own limit, so that choosing a wrong file does not lose what was typed.
_MOST_BYTES = 16 * MAX_BYTES


def add_class_page(app: FastAPI) -> None:
    @app.get(PATH, include_in_schema=False)
    async def blank(request: Request) -> Response:
        link = known(CLASS_SCHEMA, request.query_params)
        if "seed" not in link:
            return redirect(request, PATH, CLASS_SCHEMA, opening_link(request, link, _STARTER))
        return await _show(request, link, ClassForm())

    @app.post(f"{PATH}/settings", include_in_schema=False)
    async def change_settings(request: Request) -> Response:
        """A 307 has the browser post the same form again, to the address of its new settings."""
        try:
            fields, _ = await read_body(request, _MOST_BYTES, too_many_bytes())
            link = submitted(CLASS_SCHEMA, request.url.query, fields)
        except Refusal:
            link = known(CLASS_SCHEMA, request.query_params)  # whose page says what is wrong
        return redirect(request, PATH, CLASS_SCHEMA, link, 307)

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
        if not faults:
            if form.wants_pdf and not form.faults and not form.row_faults:
                return await _download(request, options, form.pupils)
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


async def _read(request: Request, form: ClassForm, options: Options) -> Roster | None:
    """A list that cannot be read is a fault of the form, and leaves its rows as they are."""
    source = form.source
    if not source.content:
        return None
    choices = options[LANG], source.encoding, "+".join(source.columns)
    try:
        roster = await in_worker(request, read_roster, source.content, *choices)
    except Refusal as refusal:
        form.faults.append(refusal)
        return None
    form.take(roster)
    return roster


async def _download(request: Request, options: Options, pupils: list[Pupil]) -> Response:
    if not pupils:
        raise no_names()
    response = await class_set_file(request, options, pupils, "pdf")
    # Shown in the tab instead, the PDF would take the place of the edited list.
    named = response.headers["Content-Disposition"]
    response.headers["Content-Disposition"] = named.replace("inline", "attachment", 1)
    return response
