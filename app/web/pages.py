"""The page of each kind of sheet: its form beside its preview."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qsl, urlencode

from fastapi import FastAPI, Request, Response
from fastapi.responses import RedirectResponse

from app.export.formats import formats_of
from app.export.pdf import may_lack_glyphs
from app.export.preview import Preview, preview
from app.options.group import Group
from app.options.tracing import TracingOptions
from app.sheets import KINDS
from app.sheets.kind import Kind
from app.web.errors import status_of
from app.web.form import Parameters, fill, known, submitted
from app.web.locale import preferences
from app.web.masks import uploaded_mask
from app.web.settings import site_of
from app.web.site import render
from app.web.workers import LIGHT_WORK, JobFailed, in_worker
from app.words import Refusal


def add_pages(app: FastAPI) -> None:
    for kind in KINDS.values():
        _add_page(app, kind)


def _add_page(app: FastAPI, kind: Kind[Any]) -> None:
    @app.get(kind.path, include_in_schema=False)
    async def page(request: Request) -> Response:
        query = request.query_params
        if "was" in query:
            was = known(kind.options, parse_qsl(query["was"]))
            return redirect(request, kind.path, kind.options, submitted(kind.options, was, query))
        link = known(kind.options, query)
        if ("seed" if "seed" in kind.options.declared() else "lang") not in link:
            link = opening_link(request, link, kind.starter)
            return redirect(request, kind.path, kind.options, link)
        return await _show(request, kind, link)

    if "mask" in kind.options.declared():

        @app.post(kind.path, include_in_schema=False)
        async def upload(request: Request) -> Response:
            link = known(kind.options, request.query_params)
            try:
                mask = await uploaded_mask(request, TracingOptions())
            except Refusal as refusal:
                refusal.parameter = "mask"
                return await _show(request, kind, link, refusal)
            form = fill(kind.options, link).values | {"mask": mask}
            return redirect(request, kind.path, kind.options, submitted(kind.options, link, form))


def opening_link(request: Request, link: Parameters, starter: Mapping[str, str]) -> Parameters:
    """What a link without a seed leaves out comes from the visitor's browser, or from `starter`."""
    bare = link.keys() <= {"lang", "paper"}
    return {**(starter if bare else {}), **preferences(request), **link}


def redirect(
    request: Request, path: str, group: type[Group], link: Parameters, status: int = 303
) -> Response:
    """To the shortest link that means the same; or, to show its faults, to `link` as it is."""
    options, values, faults = fill(group, link)
    query = (
        urlencode({name: values[name] for name in ("seed", "lang") if name in values} | link)
        if faults
        else options.query()
    )
    address = f"{request.scope['root_path']}{path}?{query}"
    return RedirectResponse(address, status, headers={"Cache-Control": "no-store"})


async def _show(
    request: Request, kind: Kind[Any], link: Parameters, upload_fault: Refusal | None = None
) -> Response:
    options, values, faults = fill(kind.options, link)
    shown, failure = None, None
    try:
        shown = None if faults else await _preview(request, kind, options)
    except Refusal as refusal:
        faults = refusal.each
    except JobFailed as error:
        failure = error
    if upload_fault:
        faults = [*faults, upload_fault]
    status = failure.status if failure else min(map(status_of, faults), default=200)
    if shown and shown.no_pdf:
        faults = [shown.no_pdf, *faults]
    response = render(
        request,
        "site/maker.html",
        dict(options)["lang"],
        status=status,
        style=shown.sheets.css if shown else "",
        kind=kind,
        formats=formats_of(kind),
        options=options,
        values=values,
        was=urlencode(link),
        faults={fault.parameter: fault for fault in faults},
        failure=failure,
        preview=shown,
    )
    if failure and failure.headers:  # the browser then retries by itself, even with no script
        response.headers.update(failure.headers | {"Refresh": failure.headers["Retry-After"]})
    return response


async def _preview(request: Request, kind: Kind[Any], options: Group) -> Preview:
    needs_fonts = any(map(may_lack_glyphs, options.parameters().values()))
    if needs_fonts or kind.work(options) > LIGHT_WORK:
        return await in_worker(request, preview, kind.name, options, site_of(request))
    return preview(kind.name, options, site_of(request))
