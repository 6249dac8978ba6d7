"""The page of each kind of sheet: its form beside its preview."""

from collections.abc import Mapping
from urllib.parse import urlencode

from fastapi import FastAPI, Request, Response
from fastapi.responses import RedirectResponse
from starlette.datastructures import ImmutableMultiDict

from mazesheets.documents.pack import work_of
from mazesheets.export.preview import Preview, preview
from mazesheets.i18n import translations
from mazesheets.kinds import KINDS
from mazesheets.links.rows import with_rows_packed
from mazesheets.options.files import FILES_GROUP
from mazesheets.options.paper import LANG
from mazesheets.options.schema import Options, Schema
from mazesheets.playing.link import play_query
from mazesheets.puzzles.kind import Kind
from mazesheets.puzzles.table import PUZZLES
from mazesheets.web.api.masks import uploaded_mask
from mazesheets.web.bodies import read_body
from mazesheets.web.form.fields import Parameters, fill, is_long, known
from mazesheets.web.form.replaced import NOTHING, Replaced
from mazesheets.web.form.room import submitted_with_room
from mazesheets.web.form.submission import submitted
from mazesheets.web.pages.finder.page import finder, is_for_finder
from mazesheets.web.pages.frame import LONGEST_QUERY, render
from mazesheets.web.pages.further import further_links
from mazesheets.web.pages.locale import preferences
from mazesheets.web.pages.outcome import Outcome
from mazesheets.web.settings import site_of
from mazesheets.web.workers.job import estimate
from mazesheets.web.workers.requests import in_worker, makes_pdfs
from mazesheets.words import N_, Phrase, Refusal

_MOST_FORM_BYTES = 1_000_000  # far over what a link holds, so that a long paste is not lost


def add_pages(app: FastAPI) -> None:
    for kind in KINDS.values():
        _add_page(app, kind)


def _add_page(app: FastAPI, kind: Kind) -> None:
    def page(request: Request) -> Response:
        query = request.query_params
        if "was" in query:
            link, replaced = submitted_with_room(request, kind, query)
            return redirect(request, kind.path, kind.schema, link, replaced)
        link = known(kind.schema, query)
        if is_for_finder(request, link):
            return finder(request)
        for option in FILES_GROUP.options:  # from a picture's address; the menu sets them
            link.pop(option.name, None)
        if ("seed" if "seed" in kind.schema.options else "lang") not in link:
            link = opening_link(request, link, kind.starter)
            return redirect(request, kind.path, kind.schema, link)
        if link.keys() == {"lang"}:  # from a menu, to a kind that has no seed
            return redirect(request, kind.path, kind.schema, preferences(request) | link)
        if with_rows_packed(link) != link:
            return redirect(request, kind.path, kind.schema, link)
        return _show(request, kind, link)

    for path in {kind.path, f"/{kind.name}"}:  # a bare `/` is the first screen
        app.get(path, include_in_schema=False)(page)

    @app.post(_settings_path(kind), include_in_schema=False)
    def change_settings(request: Request) -> Response:
        too_large = Refusal("file", N_("The form holds too much text. Shorten it."))
        fields, _ = read_body(request, _MOST_FORM_BYTES, too_large)
        link, replaced = submitted_with_room(request, kind, fields)
        if len(urlencode(with_rows_packed(link))) > LONGEST_QUERY:
            return _show(request, kind, link)  # no address can hold it, but the page can
        return redirect(request, kind.path, kind.schema, link, replaced)

    if "mask" in kind.schema.options:

        @app.post(kind.path, include_in_schema=False)
        def upload(request: Request) -> Response:
            link = known(kind.schema, request.query_params)
            try:
                mask = uploaded_mask(request)
            except Refusal as refusal:
                refusal.parameter = "mask"
                return _show(request, kind, link, refusal)
            form = ImmutableMultiDict(fill(kind.schema, link).values | {"mask": mask})
            link, replaced = submitted(kind.schema, urlencode(link), form)
            return redirect(request, kind.path, kind.schema, link, replaced)


def _settings_path(kind: Kind) -> str:
    return f"{kind.path.rstrip('/')}/settings"


def opening_link(request: Request, link: Parameters, starter: Mapping[str, str]) -> Parameters:
    """What a link without a seed leaves out comes from the visitor's browser, or from `starter`."""
    preferred = preferences(request)
    if link.keys() - {"lang", "paper"}:
        return preferred | link
    _ = translations(preferred["lang"]).gettext
    worded = {name: _(text) if isinstance(text, Phrase) else text for name, text in starter.items()}
    return worded | preferred | link


def redirect(
    request: Request,
    path: str,
    schema: Schema,
    link: Parameters,
    replaced: Replaced = NOTHING,
    status: int = 303,
) -> Response:
    """To the shortest link that means the same; or, to show its faults, to `link` as it is."""
    link = with_rows_packed(link)
    options, values, faults = fill(schema, link)
    query = (
        urlencode(
            {name: values[name] for name in ("seed", "edition", "lang") if name in values} | link
        )
        if faults
        else options.query()
    )
    query = replaced.appended_to(query, LONGEST_QUERY)
    address = f"{request.scope['root_path']}{path}?{query}"
    return RedirectResponse(address, status, headers={"Cache-Control": "no-store"})


def _show(request: Request, kind: Kind, link: Parameters, *upload_faults: Refusal) -> Response:
    options, values, faults = fill(kind.schema, link)
    shown = None
    with Outcome(faults) as outcome:
        shown = None if faults else _preview(request, kind, options)
    return render(
        request,
        "site/maker.html",
        options[LANG],
        [*outcome.faults, *upload_faults],
        outcome.failure,
        style=shown.sheets.css if shown else "",
        caveat=shown.no_pdf if shown else None,
        kind=kind,
        options=options,
        values=values,
        was=urlencode(link),
        post_to=_settings_path(kind) if is_long(kind.schema) else None,
        preview=shown,
        is_whole=shown and shown.sheets.css,
        play_query=play_query(options) if kind.name in PUZZLES else None,
        further=further_links(kind, options, shown.title, makes_pdfs(request))
        if shown and not shown.no_pdf
        else {},
    )


def _preview(request: Request, kind: Kind, options: Options) -> Preview:
    seconds = estimate(work_of(kind, options))
    return in_worker(request, preview, kind.name, options, site_of(request), seconds=seconds)
