"""The page `/booklet`. Its settings and parts are in the address; names are only ever posted."""

from urllib.parse import urlencode

from fastapi import FastAPI, Request, Response
from fastapi.responses import RedirectResponse

from mazesheets.booklets.booklet import Booklet, read_booklet
from mazesheets.booklets.options import BOOKLET_SCHEMA, FOLD
from mazesheets.export import booklet as booklets
from mazesheets.export import printout
from mazesheets.export.formats import FORMATS
from mazesheets.options.paper import LANG, PAPER
from mazesheets.readers.class_list.limits import too_many_bytes
from mazesheets.readers.class_list.pupil import Pupil
from mazesheets.web.api.booklets import made_booklet
from mazesheets.web.api.class_sets import PRIVATE
from mazesheets.web.bodies import read_body
from mazesheets.web.form.fields import fill
from mazesheets.web.form.replaced import NOTHING, Replaced
from mazesheets.web.pages.booklet.draft import Draft
from mazesheets.web.pages.booklet.rows import part_rows
from mazesheets.web.pages.class_list.form import ClassForm
from mazesheets.web.pages.class_list.section import (
    MOST_FORM_BYTES,
    attachment,
    list_context,
    read_list,
    wants_printout,
)
from mazesheets.web.pages.finder.ready_booklets import booklet_shelves
from mazesheets.web.pages.frame import LONGEST_QUERY, render
from mazesheets.web.pages.locale import preferences
from mazesheets.web.pages.outcome import Outcome
from mazesheets.web.settings import site_of
from mazesheets.web.workers.job import estimate
from mazesheets.web.workers.requests import in_worker

PATH = "/booklet"
_LONG = "long"  # in the address, in place of a query that is too long for one


def add_booklet_page(app: FastAPI) -> None:
    @app.get(PATH, include_in_schema=False)
    def opened(request: Request) -> Response:
        draft = Draft.of_query(request.url.query)
        if "seed" in draft.settings or _LONG in request.query_params:
            return _show(request, draft, ClassForm())
        draft = draft._replace(settings=preferences(request) | draft.settings)
        draft = draft.fixed()
        if len(draft.query()) > LONGEST_QUERY:
            return _show(request, draft, ClassForm())
        return _redirect(request, draft, NOTHING, 303)

    @app.post(f"{PATH}/settings", include_in_schema=False)
    def changed(request: Request) -> Response:
        body = read_body(request, MOST_FORM_BYTES, too_many_bytes())
        draft, replaced = Draft.posted(body.fields)
        draft = draft.fixed()
        # A 307 has the browser post the form again, with what no address can hold.
        is_whole = ClassForm.posted(body).is_blank and len(draft.query()) <= LONGEST_QUERY
        return _redirect(request, draft, replaced, 303 if is_whole else 307)

    @app.post(PATH, include_in_schema=False)
    def filled(request: Request) -> Response:
        body = read_body(request, MOST_FORM_BYTES, too_many_bytes())
        draft = Draft.of_query(request.url.query)
        if _LONG in request.query_params:
            draft, _ = Draft.posted(body.fields)
        return _show(request, draft, ClassForm.posted(body))


def _redirect(request: Request, draft: Draft, replaced: Replaced, status: int) -> Response:
    query = draft.query()
    if len(query) > LONGEST_QUERY:
        query = urlencode({"lang": draft.settings.get("lang", ""), _LONG: "true"})
    query = replaced.appended_to(query, LONGEST_QUERY)
    return RedirectResponse(f"{request.scope['root_path']}{PATH}?{query}", status, PRIVATE)


def _show(request: Request, draft: Draft, form: ClassForm) -> Response:
    draft = draft.fixed()
    options, values, faults = fill(BOOKLET_SCHEMA, draft.settings)
    roster, shown, is_printout = None, None, False
    with Outcome(faults) as outcome:
        roster = read_list(request, form, options)
        form.number_namesakes(options)
        if draft.links and not faults:
            booklet = read_booklet(draft.pairs())
            if is_printout := wants_printout(request, form):
                shown = _printout(request, booklet, form)
            elif file := _wanted_file(request, booklet, form):
                return file
            else:
                shown = _preview(request, booklet, form.printable)

    faults = [*outcome.faults, *form.faults, *form.row_faults.values()]
    preview = shown.preview if shown else None
    caveats = [preview.no_pdf] if preview and preview.no_pdf else []
    # Otherwise the preview is not in the order for folding, or holds only some of the pupils.
    is_plain = not (options[FOLD] or form.pupils)
    response = render(
        request,
        "site/booklet.html",
        options[LANG],
        faults[::-1],  # of several for one field, the first is shown
        outcome.failure,
        caveat=next(iter(caveats), None),
        style=preview.sheets.css if preview else "",
        options=options,
        values=values,
        was=urlencode(draft.settings),
        query=draft.query(),
        rows=part_rows(draft.links, options, shown.parts if shown else (), faults + caveats),
        preview=preview,
        is_partial=shown and not is_printout and len(shown.pupils) < len(form.printable),
        is_ready=preview and is_plain and not is_printout,
        is_whole=preview and (is_plain or is_printout),
        shelves=booklet_shelves(options[LANG], options[PAPER]),
        arrival="posted" if request.method == "POST" else "link",
        is_for_class=bool(form.pupils),
        is_guest=True,
        drawn_word=lambda _pupil: None,
        **list_context(form, roster, options),
    )
    response.headers.update(PRIVATE)
    return response


def _preview(request: Request, booklet: Booklet, pupils: list[Pupil]) -> booklets.BookletPreview:
    seconds = estimate(booklet.work) * max(len({pupil.level for pupil in pupils}), 1)
    return in_worker(request, booklets.preview, booklet, pupils, site_of(request), seconds=seconds)


def _printout(request: Request, booklet: Booklet, form: ClassForm) -> booklets.BookletPreview:
    booklet, pupils = _wanted(booklet, form)
    job = printout.of_cover if form.wanted == "cover" else printout.of_booklet
    seconds = estimate(booklet.work) * max(len(pupils), 1)
    return in_worker(request, job, booklet, pupils, site_of(request), seconds=seconds)


def _wanted(booklet: Booklet, form: ClassForm) -> tuple[Booklet, list[Pupil]]:
    """For everyone, or for one pupil alone."""
    if form.own_pupil is None:
        return booklet, form.pupils
    return booklet.without_answers(), [form.pupils[form.own_pupil]]


def _wanted_file(request: Request, booklet: Booklet, form: ClassForm) -> Response | None:
    if not form.is_sound or not (form.wants_all or form.own_pupil is not None):
        return None
    format = booklets.WRAP if form.wanted == "cover" else "pdf"
    content = made_booklet(request, *_wanted(booklet, form), format).content
    prefix = "" if form.own_pupil is None else f"{form.own_pupil + 1}-"
    return attachment(
        content, prefix + booklets.file_name(booklet, format), FORMATS["pdf"].media_type
    )
