"""`POST /api/v1/questions`: from a file or pasted text to questions and the value of `rows`."""

from collections.abc import Iterable
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse

from mazesheets.links.packed_questions import pack, unpack
from mazesheets.links.packing import is_packed
from mazesheets.links.rows import as_table
from mazesheets.options.paper import LANG, PAPER_SCHEMA, translator
from mazesheets.options.reading import read
from mazesheets.readers.questions.files import MOST_BYTES, read_questions, too_large
from mazesheets.readers.questions.question import Aside, RowFault
from mazesheets.readers.questions.reading import Reading
from mazesheets.readers.questions.tables import NO_TABLE, Told, Unclear
from mazesheets.web.api import reference
from mazesheets.web.api.errors import status_of
from mazesheets.web.bodies import FORM_BYTES, Body, read_body
from mazesheets.web.workers.requests import in_worker
from mazesheets.words import N_, Refusal, Translate

_FIELDS = ("file", "text", "columns", "headings", "encoding")
_HEADINGS = {"": None, "true": True, "false": False}


def add_questions_api(app: FastAPI) -> None:
    @app.post(
        "/api/v1/questions",
        tags=["Questions"],
        summary="Read your own questions",
        description="The questions, the rows that were skipped and why, and the value for the "
        "parameter `rows`. Nothing is kept.",
        operation_id="questions",
        responses=reference.QUESTION_RESPONSES,
        openapi_extra={
            "parameters": reference.LANGUAGE,
            "requestBody": reference.QUESTION_FILE,
        },
    )
    def questions(request: Request) -> Response:
        options = read(PAPER_SCHEMA, request.query_params.multi_items())
        translate, field = translator(options), "file"
        try:
            body = read_body(request, MOST_BYTES + FORM_BYTES, too_large())
            field = "file" if body.files else "text"
            source, encoding = _source(body), body.fields.get("encoding", "").strip()
            reading = in_worker(
                request, read_questions, source, options[LANG], encoding, _told(body)
            )
        except Refusal as refusal:
            return JSONResponse(_refused(refusal, field, translate), status_of(refusal))
        return JSONResponse(_found(reading, translate))


def _source(body: Body) -> str | bytes:
    text = "\n".join(body.fields.getlist("text") + body.fields.getlist("file"))
    if is_packed(text):
        text = as_table(unpack(text.strip()))
    sources: list[str | bytes] = [upload.content for upload in body.files.values()]
    if text.strip() or not sources:
        sources.append(text)
    if len(sources) > 1 or {*body.fields} - {*_FIELDS} or {*body.files} - {"file", "text"}:
        raise Refusal("text", N_("Send the questions in one field, called text or file."))
    return sources[0]


def _told(body: Body) -> Told:
    headings = body.fields.get("headings", "").strip().lower()
    if headings not in _HEADINGS:
        raise Refusal("headings", N_("Choose one of: {choices}."), choices="true, false")
    return Told(body.fields.get("columns", "").strip(), _HEADINGS[headings])


def _found(reading: Reading, translate: Translate) -> dict[str, Any]:
    def told(faults: Iterable[RowFault]) -> list[dict[str, Any]]:
        return [{"row": fault.row, "reason": fault.sentence(translate)} for fault in faults]

    return {
        "questions": [question._asdict() for question in reading.questions],
        "skipped": told(reading.skipped),
        "lost": told(fault for fault in reading.skipped if not isinstance(fault, Aside)),
        "rows": pack(reading.questions),
        "text": as_table(reading.questions),
        **reading.shown._asdict(),
    }


def _refused(refusal: Refusal, field: str, translate: Translate) -> dict[str, Any]:
    """`field` is the one that held the questions."""
    place = ["body", refusal.parameter if refusal.parameter in _FIELDS else field]
    fault = {"type": "value_error", "loc": place, "msg": refusal.sentence(translate)}
    shown = refusal.shown if isinstance(refusal, Unclear) else NO_TABLE
    return {"detail": [fault], **shown._asdict()}
