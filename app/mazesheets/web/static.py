"""Scripts, styles and fonts."""

import hashlib
import mimetypes
from functools import cache
from pathlib import Path
from typing import Any

from fastapi import FastAPI, HTTPException, Response
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from mazesheets.assets import STATIC
from mazesheets.fonts import FONTS
from mazesheets.web.guards import ANY_ORIGIN

FOR_EVER = "public, max-age=31536000, immutable"

_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


@cache
def static_path() -> str:
    """It changes with any file's content. A folder, so that scripts import their own version."""
    files = sorted(path for path in STATIC.rglob("*") if path.is_file())
    return f"/static/{hashlib.sha256(b''.join(map(Path.read_bytes, files))).hexdigest()[:10]}"


class _Files(StaticFiles):
    def __init__(self, cache_control: str) -> None:
        super().__init__(directory=STATIC)
        self._headers = ANY_ORIGIN | {"Cache-Control": cache_control}

    def file_response(self, *arguments: Any, **named: Any) -> Response:
        response = super().file_response(*arguments, **named)
        response.headers.update(self._headers)
        return response


def add_static(app: FastAPI) -> None:
    # Windows' registry may say otherwise, and a browser runs no module that comes as plain text.
    for suffix, type in _TYPES.items():
        mimetypes.add_type(type, suffix)
    app.mount(static_path(), _Files(FOR_EVER))
    app.mount("/static", _Files("no-cache"))
    add_fonts(app)


def add_fonts(app: FastAPI) -> None:
    @app.get("/fonts/{name}", include_in_schema=False)
    def font(name: str) -> Response:
        if name not in FONTS:
            raise HTTPException(404)
        headers = ANY_ORIGIN | {"Cache-Control": "max-age=86400"}
        return FileResponse(FONTS[name], media_type="font/ttf", headers=headers)
