"""The API's errors. Bad values come in FastAPI's own form, `detail[].loc` and `.msg`."""

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse

from app.export.pdf import PdfUnavailable
from app.web.workers import JobFailed
from app.words import Refusal


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def refused(_request: Request, refusal: Refusal) -> JSONResponse:
        detail = [
            {"type": "value_error", "loc": ["query", fault.parameter], "msg": fault.sentence()}
            for fault in refusal.each
        ]
        return JSONResponse({"detail": detail}, 422)

    @app.exception_handler(JobFailed)
    async def failed(_request: Request, failure: JobFailed) -> JSONResponse:
        return JSONResponse({"detail": failure.message}, failure.status, failure.headers)

    @app.exception_handler(PdfUnavailable)
    async def unavailable(_request: Request, error: PdfUnavailable) -> JSONResponse:
        return JSONResponse({"detail": str(error)}, 501)
