"""`/api/v1/booklet.<format>`. A POST takes a class list, or parts that no address could hold."""

from collections.abc import Sequence
from functools import partial

from fastapi import FastAPI, Request, Response
from starlette.datastructures import ImmutableMultiDict

from mazesheets.booklets.booklet import Booklet, read_booklet
from mazesheets.booklets.options import BOOKLET_SCHEMA
from mazesheets.export.booklet import BOOKLET_FORMATS, WRAP, BookletFile, export, file_name
from mazesheets.export.class_set import for_list
from mazesheets.links.editions.unnamed import with_edition
from mazesheets.options.describing import described
from mazesheets.options.paper import LANG
from mazesheets.readers.class_list.limits import MAX_BYTES
from mazesheets.readers.class_list.pupil import Pupil
from mazesheets.readers.links import MOST_BYTES
from mazesheets.web.api import reference
from mazesheets.web.api.posted_list import list_in, reading_headers, settings_of
from mazesheets.web.api.sheets import disposition, file_response
from mazesheets.web.bodies import Body, read_body
from mazesheets.web.settings import site_of
from mazesheets.web.workers.job import estimate
from mazesheets.web.workers.requests import in_worker
from mazesheets.words import N_, TooLarge

LONGEST_LOCATION = 15_000  # some clients drop an answer whose headers pass 16 KB
_TOO_LARGE = N_("A class list can be up to 1 MB, and a booklet's links up to 2 MB.")
_BOOKLET = (
    "A cover, each `part` in turn, and the answers. It repeats for ever if it has a `seed`, or if "
    "each part has one. `Spare-Pages` counts the pages that were added to a book too short for "
    "its printer."
)
_WRAP = (
    "Back, spine and front of a `6x9` or `8x10` book, with bleed. Give it the book's own query, "
    "with its seeds: the spine's width follows from the pages and the `printer`."
)


def add_booklet_api(app: FastAPI) -> None:
    for format in BOOKLET_FORMATS:
        _add_routes(app, format, format.upper(), _BOOKLET)
    _add_routes(app, WRAP, "PDF of the wrap-around cover", _WRAP)


def _add_routes(app: FastAPI, format: str, label: str, description: str) -> None:
    suffix, name = format.rpartition(".")[2], format.replace(".", "_")
    path = f"/api/v1/booklet.{format}"
    parameters = [reference.PART, *reference.parameters(described(BOOKLET_SCHEMA))]

    @app.get(
        path,
        tags=["Booklets"],
        summary=f"{label}: a booklet of any sheets",
        description=description,
        operation_id=f"booklet_{name}",
        response_class=Response,
        responses=reference.responses(suffix),
        openapi_extra={"parameters": parameters},
    )
    def linked(request: Request) -> Response:
        booklet = read_booklet(with_edition(BOOKLET_SCHEMA, request.query_params.multi_items()))
        return _file(request, booklet, format, made_booklet(request, booklet, [], format))

    @app.post(
        path,
        tags=["Booklets"],
        summary=f"{label}: a named booklet for each pupil, or one too long for a link",
        description="With a class list, each pupil gets a booklet at their own level, and one key "
        "follows; the headers are those of a class set. A body of parts alone gives one booklet.",
        operation_id=f"posted_booklet_{name}",
        response_class=Response,
        responses=reference.responses(suffix) | reference.BODY_RESPONSES,
        openapi_extra={"parameters": parameters, "requestBody": reference.CLASS_LIST_AND_PARTS},
    )
    def posted(request: Request) -> Response:
        body = read_body(request, MAX_BYTES + MOST_BYTES, TooLarge("file", _TOO_LARGE))
        parts = [pair for pair in body.fields.multi_items() if pair[0] == "part"]
        rest = ImmutableMultiDict([pair for pair in body.fields.multi_items() if pair[0] != "part"])
        booklet = read_booklet(settings_of(request) + parts)
        if parts and not rest and not body.files:
            return _file(request, booklet, format, made_booklet(request, booklet, [], format))
        listed = list_in(Body(rest, body.files), request, booklet.options[LANG])
        make = partial(export, booklet, format=format, site=site_of(request))
        seconds = _seconds(booklet, listed.likely_pupils)
        roster, made = in_worker(request, for_list, listed.read, make, seconds=seconds)
        response = _file(request, booklet, format, made)
        response.headers.update(reading_headers(roster))
        return response


def made_booklet(
    request: Request, booklet: Booklet, pupils: Sequence[Pupil], format: str
) -> BookletFile:
    seconds = _seconds(booklet, len(pupils) or 1)
    return in_worker(request, export, booklet, pupils, format, site_of(request), seconds=seconds)


def _seconds(booklet: Booklet, copies: int) -> float:
    return estimate(booklet.work, booklet.puzzle_count) * copies


def _file(request: Request, booklet: Booklet, format: str, made: BookletFile) -> Response:
    site = site_of(request)
    headers = {"Content-Disposition": disposition(file_name(booklet, format))}
    if made.spare_pages:
        headers["Spare-Pages"] = str(made.spare_pages)
    if len(link := f"{site.root}/api/v1/booklet.{format}?{booklet.query()}") <= LONGEST_LOCATION:
        headers["Content-Location"] = link
    settings = [booklet.options, *(part.options for part in booklet.parts)]
    repeats = request.method == "GET" and not booklet.is_fresh
    suffix = format.rpartition(".")[2]
    return file_response(request, made.content, suffix, headers, settings, repeats=repeats)
