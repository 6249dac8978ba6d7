"""`POST /api/v1/roster` and `/api/v1/class-set.<format>`. Names travel in bodies only."""

from urllib.parse import quote

from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse

from mazesheets.bundles.class_options import CLASS_SCHEMA
from mazesheets.export import class_set
from mazesheets.export.formats import FORMATS, file_name
from mazesheets.options.paper import LANG, PAPER_SCHEMA, translator
from mazesheets.options.reading import read
from mazesheets.options.schema import Options
from mazesheets.readers.class_list.limits import MAX_BYTES, too_many_bytes
from mazesheets.readers.class_list.pupil import Pupil
from mazesheets.readers.class_list.reading import Roster, read_roster
from mazesheets.web import reference
from mazesheets.web.api import disposition
from mazesheets.web.bodies import FORM_BYTES, read_body
from mazesheets.web.settings import site_of
from mazesheets.web.workers import in_worker
from mazesheets.words import N_, Refusal

PRIVATE = {"Cache-Control": "no-store"}
_TAGS = ["Class sets"]
_CHOICES = ("encoding", "column", "level_column")  # how to read the list; in the body or the query


def add_class_api(app: FastAPI) -> None:
    @app.post(
        "/api/v1/roster",
        tags=[*_TAGS],
        summary="Read a class list",
        description="Who is on the list, and which rows were skipped and why. Nothing is kept.",
        operation_id="roster",
        responses=reference.upload_responses(reference.Roster),
        openapi_extra={
            "parameters": [p for p in reference.parameters(PAPER_SCHEMA) if p["name"] == "lang"],
            "requestBody": reference.CLASS_LIST,
        },
    )
    async def roster(request: Request) -> Response:
        options = read(PAPER_SCHEMA, _settings(request))
        found = await _roster(request, options[LANG])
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
            "parameters": reference.parameters(CLASS_SCHEMA),
            "requestBody": reference.CLASS_LIST,
        },
    )
    async def sheets(request: Request) -> Response:
        options = read(CLASS_SCHEMA, _settings(request))
        found = await _roster(request, options[LANG])
        response = await class_set_file(request, options, found.certain_pupils(), format)
        response.headers["Content-Location"] = f"{request.url.path}?{options.query()}"
        response.headers.update(_reading_headers(found))
        return response


async def class_set_file(
    request: Request, options: Options, pupils: list[Pupil], format: str
) -> Response:
    content = await in_worker(request, class_set.export, options, pupils, format, site_of(request))
    named = disposition(file_name("class-set", options, format))
    headers = PRIVATE | {"Content-Disposition": named}
    return Response(content, media_type=FORMATS[format].media_type, headers=headers)


def _reading_headers(roster: Roster) -> dict[str, str]:
    """What the page would have shown, for a caller who gets only the file."""
    headers = {
        "Skipped-Rows": ",".join(str(remark.row) for remark in roster.skipped[:200]),
        "Noted-Rows": ",".join(map(str, sorted({remark.row for remark in roster.notes}))),
        "Levels-From": quote(str(roster.levels_from or "")),
    }
    return {name: value for name, value in headers.items() if value}


def _settings(request: Request) -> list[tuple[str, str]]:
    return [item for item in request.query_params.multi_items() if item[0] not in _CHOICES]


async def _roster(request: Request, lang: str) -> Roster:
    fields, files = await read_body(request, MAX_BYTES + FORM_BYTES, too_many_bytes())
    if {*fields, *files} - {"file", "names", *_CHOICES}:
        message = N_("Send the list in a field called names or file, and settings in the query.")
        raise Refusal("names", message)
    pasted = "\n".join(fields.getlist("names") + fields.getlist("file"))
    sources: list[str | bytes] = [upload.content for upload in files.values()]
    if pasted.strip() or not sources:
        sources.append(pasted)
    if len(sources) > 1:
        raise Refusal("names", N_("Send either the names or a file, not both."))
    choices = [fields.get(name) or request.query_params.get(name, "") for name in _CHOICES]
    return await in_worker(request, read_roster, sources[0], lang, *choices)
