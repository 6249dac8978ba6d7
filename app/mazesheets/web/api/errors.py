"""The API's errors. Bad values come in FastAPI's own form, `detail[].loc` and `.msg`."""

from collections.abc import Container
from urllib.parse import parse_qsl, urlencode

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse

from mazesheets.export.pdf import PdfUnavailable
from mazesheets.options.option import as_text
from mazesheets.web.workers.failure import JobFailed
from mazesheets.words import Refusal, TooLarge

_IN_BODY = ("file", "names", "column", "encoding")
_PRIVATE = {"Cache-Control": "no-store"}  # a sentence may quote a pupil's name


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    def refused(request: Request, refusal: Refusal) -> JSONResponse:
        detail = [
            {"type": "value_error", "loc": _place(fault), "msg": fault.sentence()}
            | ({"remedy": _remedy_of(fault, request.query_params)} if fault.remedy else {})
            for fault in refusal.each
        ]
        return JSONResponse({"detail": detail}, status_of(refusal), _PRIVATE)

    @app.exception_handler(JobFailed)
    def failed(_request: Request, failure: JobFailed) -> JSONResponse:
        return JSONResponse({"detail": failure.message}, failure.status, failure.headers)

    @app.exception_handler(PdfUnavailable)
    def unavailable(_request: Request, error: PdfUnavailable) -> JSONResponse:
        return JSONResponse({"detail": str(error)}, 501)


def _remedy_of(refusal: Refusal, link: Container[str]) -> dict[str, str]:
    remedy = {name: as_text(value) for name, value in refusal.remedy.items()}
    return remedy | ({"size": ""} if "size" in link and "width" in remedy else {})


def mended(query: str, refusal: Refusal) -> str:
    """`query` with the remedy applied."""
    link = dict(parse_qsl(query))
    link |= _remedy_of(refusal, link)
    return urlencode({name: text for name, text in link.items() if text})


def status_of(refusal: Refusal) -> int:
    return 413 if isinstance(refusal, TooLarge) else 422


def _place(fault: Refusal) -> list[str]:
    return ["body" if fault.parameter in _IN_BODY else "query", fault.parameter]
