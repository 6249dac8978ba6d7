"""`POST /api/v1/roster` and `/api/v1/class-set.<format>`. Names travel in bodies only."""

from functools import partial

from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse

from mazesheets.documents.class_options import CLASS_SCHEMA, class_parameters
from mazesheets.documents.class_set import work
from mazesheets.export import class_set
from mazesheets.export.formats import FORMATS, file_name
from mazesheets.options.paper import LANG, PAPER_SCHEMA, translator
from mazesheets.options.reading import as_asked, read
from mazesheets.options.schema import Options
from mazesheets.readers.class_list.pupil import Pupil
from mazesheets.web.api import reference
from mazesheets.web.api.posted_list import posted_list, reading_headers, settings_of
from mazesheets.web.api.sheets import disposition
from mazesheets.web.settings import site_of
from mazesheets.web.workers.job import estimate
from mazesheets.web.workers.requests import in_worker
from mazesheets.words import Refusal

PRIVATE = {"Cache-Control": "no-store"}
_TAGS = ["Class sets"]


def add_class_api(app: FastAPI) -> None:
    @app.post(
        "/api/v1/roster",
        tags=[*_TAGS],
        summary="Read a class list",
        description="Who is on the list, and which rows were skipped and why. Nothing is kept.",
        operation_id="roster",
        responses=reference.upload_responses(reference.Roster),
        openapi_extra={
            "parameters": reference.LANGUAGE,
            "requestBody": reference.CLASS_LIST,
        },
    )
    def roster(request: Request) -> Response:
        options = read(PAPER_SCHEMA, settings_of(request))
        found = in_worker(request, posted_list(request, options[LANG]).read)
        return JSONResponse(found.data(translator(options)), headers=PRIVATE)

    for format in class_set.CLASS_FORMATS:
        _add_class_set(app, format)


def _add_class_set(app: FastAPI, format: str) -> None:
    @app.post(
        f"/api/v1/class-set.{format}",
        tags=[*_TAGS],
        summary=f"{format.upper()}: a named maze for each pupil",
        description="`Skipped-Rows` numbers the rows that were not pupils; `/api/v1/roster` says "
        "why, and what is noted of those in `Noted-Rows`. `Levels-From` names the column that gave "
        "levels. `Content-Location` names the link that gives the same mazes again.",
        operation_id=f"class_set_{format}",
        response_class=Response,
        responses=reference.responses(format) | reference.BODY_RESPONSES,
        openapi_extra={
            "parameters": reference.parameters(class_parameters(format)),
            "requestBody": reference.CLASS_LIST,
        },
    )
    def sheets(request: Request) -> Response:
        asked, site = as_asked(CLASS_SCHEMA, settings_of(request)), site_of(request)
        listed = posted_list(request, asked[LANG])
        try:
            options = asked.resolved()
        except Refusal as refusal:
            if not refusal.remedy:
                raise
            advise = partial(class_set.advice_on, refusal, asked, format=format, site=site)
            raise in_worker(request, class_set.for_list, listed.read, advise)[1] from None
        make = partial(class_set.export, options, format=format, site=site)
        seconds = _seconds(options, [Pupil("")] * listed.likely_pupils)
        found, content = in_worker(request, class_set.for_list, listed.read, make, seconds=seconds)
        headers = {
            "Content-Disposition": disposition(file_name("class-set", options, format)),
            "Content-Location": f"{request.url.path}?{options.query()}",
        }
        headers |= PRIVATE | reading_headers(found)
        return Response(content, media_type=FORMATS[format].media_type, headers=headers)


def class_set_content(
    request: Request, options: Options, pupils: list[Pupil], format: str
) -> bytes:
    site, seconds = site_of(request), _seconds(options, pupils)
    return in_worker(request, class_set.export, options, pupils, format, site, seconds=seconds)


def _seconds(options: Options, pupils: list[Pupil]) -> float:
    return estimate(work(options, pupils), len(pupils))
