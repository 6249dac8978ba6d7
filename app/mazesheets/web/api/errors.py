"""The API's errors. Bad values come in FastAPI's own form, `detail[].loc` and `.msg`."""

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
    def refused(_request: Request, refusal: Refusal) -> JSONResponse:
        detail = [
            {"type": "value_error", "loc": _place(fault), "msg": fault.sentence()}
            | ({"remedy": remedy_of(fault)} if fault.remedy else {})
            for fault in refusal.each
        ]
        return JSONResponse({"detail": detail}, status_of(refusal), _PRIVATE)

    @app.exception_handler(JobFailed)
    def failed(_request: Request, failure: JobFailed) -> JSONResponse:
        return JSONResponse({"detail": failure.message}, failure.status, failure.headers)

    @app.exception_handler(PdfUnavailable)
    def unavailable(_request: Request, error: PdfUnavailable) -> JSONResponse:
        return JSONResponse({"detail": str(error)}, 501)


def remedy_of(refusal: Refusal) -> dict[str, str]:
    return {name: as_text(value) for name, value in refusal.remedy.items()}


def mended(query: str, refusal: Refusal) -> str:
    """`query` with the remedy applied."""
    link, remedy = dict(parse_qsl(query)), remedy_of(refusal)
    if "width" in remedy:
        link.pop("size", None)
    return urlencode({name: text for name, text in (link | remedy).items() if text})


def status_of(refusal: Refusal) -> int:
    return 413 if isinstance(refusal, TooLarge) else 422


def _place(fault: Refusal) -> list[str]:
    return ["body" if fault.parameter in _IN_BODY else "query", fault.parameter]
