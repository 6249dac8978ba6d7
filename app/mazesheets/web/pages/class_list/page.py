"""The page `/class`. Its settings are in the address; its names are only ever posted."""

from contextlib import suppress
from functools import partial
from urllib.parse import urlencode

from fastapi import FastAPI, Request, Response

from mazesheets.documents.class_options import CLASS_SCHEMA, FIRST_NAMES, INITIALS
from mazesheets.documents.class_set import work
from mazesheets.documents.pupils import drawn_word
from mazesheets.export import class_set, printout
from mazesheets.export.formats import FORMATS, file_name
from mazesheets.export.preview import Preview
from mazesheets.options.paper import LANG, translator
from mazesheets.options.schema import Options
from mazesheets.readers.class_list import saved
from mazesheets.readers.class_list.limits import too_many_bytes
from mazesheets.readers.class_list.pupil import Pupil
from mazesheets.readers.class_list.reading import (
    no_names,
    read_roster,
)
from mazesheets.readers.workbook import is_workbook
from mazesheets.web.api.class_sets import PRIVATE, class_set_content
from mazesheets.web.bodies import Upload, read_body
from mazesheets.web.form.fields import Parameters, fill, known
from mazesheets.web.form.replaced import NOTHING
from mazesheets.web.form.submission import submitted
from mazesheets.web.pages.class_list.form import ClassForm
from mazesheets.web.pages.class_list.section import (
    MOST_FORM_BYTES,
    attachment,
    list_context,
    read_list,
    wants_printout,
)
from mazesheets.web.pages.frame import render
from mazesheets.web.pages.maker import opening_link, redirect
from mazesheets.web.pages.outcome import Outcome
from mazesheets.web.settings import site_of
from mazesheets.web.workers.failure import JobFailed
from mazesheets.web.workers.job import estimate
from mazesheets.web.workers.requests import in_worker
from mazesheets.words import N_, Refusal

PATH = "/class"
_STARTER = {"level": "3", "scene": "animals"}


def add_class_page(app: FastAPI) -> None:
    @app.get(PATH, include_in_schema=False)
    def blank(request: Request) -> Response:
        link = known(CLASS_SCHEMA, request.query_params)
        if "seed" not in link:
            link = opening_link(request, link, _STARTER)
            return redirect(request, PATH, CLASS_SCHEMA, link)
        return _show(request, link, ClassForm())

    @app.post(f"{PATH}/settings", include_in_schema=False)
    def change_settings(request: Request) -> Response:
        """A 307 has the browser post the same form again, to the address of its new settings."""
        try:
            fields, files = read_body(request, MOST_FORM_BYTES, too_many_bytes())
            link, replaced = submitted(CLASS_SCHEMA, request.url.query, fields)
            if "file" in files and (saved_link := _saved_link(request, files["file"])):
                link, replaced = saved_link, NOTHING
        except Refusal:
            link = known(CLASS_SCHEMA, request.query_params)  # whose page says what is wrong
            replaced = NOTHING
        return redirect(request, PATH, CLASS_SCHEMA, link, replaced, 307)

    @app.post(PATH, include_in_schema=False)
    def filled(request: Request) -> Response:
        link = known(CLASS_SCHEMA, request.query_params)
        try:
            form = ClassForm.posted(read_body(request, MOST_FORM_BYTES, too_many_bytes()))
        except Refusal as refusal:
            form = ClassForm(faults=[refusal])
        return _show(request, link, form)


def _show(request: Request, link: Parameters, form: ClassForm) -> Response:
    options, values, faults = fill(CLASS_SCHEMA, link)
    roster, shown, is_whole = None, None, False
    with Outcome(faults) as outcome:
        roster = read_list(request, form, options)
        form.number_namesakes(options)
        form.deal_pictures(options)
        if not faults and wants_printout(request, form):
            shown, is_whole = _printout(request, options, form), True
        elif not faults:
            if form.is_sound and (file := _wanted_file(request, options, form)):
                return file
            pupils = form.printable or [Pupil(translator(options)(N_("Pupil’s name")))]
            shown = _preview(request, options, pupils)

    faults = [*outcome.faults, *form.faults, *form.row_faults.values()]
    response = render(
        request,
        "site/class.html",
        options[LANG],
        faults[::-1],  # of several for one field, the first is shown
        outcome.failure,
        caveat=shown.no_pdf if shown else None,
        style=shown.sheets.css if shown else "",
        options=options,
        values=values,
        was=urlencode(link),
        preview=shown,
        is_whole=is_whole,
        drawn_word=partial(drawn_word, options),
        arrival=_arrival(request, link),
        is_guest=False,
        previewed=class_set.PREVIEWED_PUPILS,
        **list_context(form, roster, options, _undrawn(options, form)),
    )
    response.headers.update(PRIVATE)
    return response


def _preview(request: Request, options: Options, pupils: list[Pupil]) -> Preview:
    seconds = estimate(work(options, pupils[: class_set.PREVIEWED_PUPILS]), pages=1)
    return in_worker(request, class_set.preview, options, pupils, site_of(request), seconds=seconds)


def _printout(request: Request, options: Options, form: ClassForm) -> Preview:
    pupils, only, site = form.pupils, form.own_pupil, site_of(request)
    if not pupils:
        raise no_names()
    seconds = estimate(work(options, pupils if only is None else [pupils[only]]))
    return in_worker(request, printout.of_class, options, pupils, only, site, seconds=seconds)


def _undrawn(options: Options, form: ClassForm) -> list[int]:
    if not (options[FIRST_NAMES] or options[INITIALS]):
        return []
    pupils = enumerate(row.pupil for row in form.rows)
    return [index for index, pupil in pupils if pupil.name and not drawn_word(options, pupil)]


def _arrival(request: Request, link: Parameters) -> str:
    """Tells the script whether the list, or the settings too, may come from the tab's memory."""
    if request.method == "POST":
        return "posted"
    supplied = "seed", "edition", "lang", "paper"
    chosen = {name: text for name, text in link.items() if name not in supplied}
    return "starter" if chosen == _STARTER else "link"


def _saved_link(request: Request, file: Upload) -> Parameters:
    """The settings in `file`, if it is a saved class. The page tells of any fault in it."""
    with suppress(Refusal, JobFailed):
        if is_workbook(file.content):
            roster = in_worker(request, read_roster, file.content)
            return known(CLASS_SCHEMA, roster.settings or {})
    return {}


def _wanted_file(request: Request, options: Options, form: ClassForm) -> Response | None:
    pupils, site = form.pupils, site_of(request)
    if form.wanted in ("download", "save") and not pupils:
        raise no_names()
    if form.wanted == "save":
        content = in_worker(request, saved.write_saved, pupils, options.parameters())
        return attachment(content, file_name("class", options, "xlsx"), saved.MEDIA_TYPE)
    if (index := form.own_pupil) is not None:
        seconds = estimate(work(options, [pupils[index]]), pages=1)
        content = in_worker(
            request, class_set.own_pdf, options, pupils, index, site, seconds=seconds
        )
        name = f"{index + 1}-{file_name('class-set', options, 'pdf')}"
    elif form.wanted == "download":
        content = class_set_content(request, options, pupils, "pdf")
        name = file_name("class-set", options, "pdf")
    else:
        return None
    return attachment(content, name, FORMATS["pdf"].media_type)
