"""`GET /api/v1/<kind>.<format>`, for every kind of sheet and each of its formats."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable
from urllib.parse import quote

from fastapi import FastAPI, Request, Response

from mazesheets.documents.pack import work_of
from mazesheets.export.formats import FORMATS, advice_on, export, file_name
from mazesheets.kinds import KINDS
from mazesheets.links.editions.unnamed import with_edition
from mazesheets.options.describing import described
from mazesheets.options.files import PAGE
from mazesheets.options.reading import as_asked
from mazesheets.options.schema import Options
from mazesheets.options.text import clean
from mazesheets.options.values import Choice
from mazesheets.puzzles.kind import Kind
from mazesheets.web.api import reference
from mazesheets.web.classroom.teacher import address_may_change
from mazesheets.web.settings import site_of
from mazesheets.web.workers.job import estimate
from mazesheets.web.workers.requests import in_worker
from mazesheets.words import Refusal

# Letters that Unicode does not take apart into a plain one and an accent.
_UNACCENTED = str.maketrans("ĐđŁłØøı", "DdLlOoi") | str.maketrans({"ß": "ss", "Æ": "Ae", "æ": "ae"})


def add_api(app: FastAPI) -> None:
    for kind in KINDS.values():
        for format in FORMATS:
            _add_route(app, kind, format)


def _add_route(app: FastAPI, kind: Kind, format: str) -> None:
    example = f"/api/v1/{kind.name}.{format}?seed=3"

    @app.get(
        f"/api/v1/{kind.name}.{format}",
        tags=[kind.label],
        summary=f"{format.upper()}: {FORMATS[format].doc}",
        description=f"{kind.summary} For example, `{example}`.",
        operation_id=f"{kind.name}_{format}",
        response_class=Response,
        responses=reference.responses(format),
        openapi_extra={"parameters": reference.parameters(described(kind.schema, format))},
    )
    def sheet(request: Request) -> Response:
        asked = as_asked(kind.schema, with_edition(kind.schema, request.query_params.multi_items()))
        site = site_of(request)
        try:
            options = asked.resolved()
        except Refusal as refusal:
            if not refusal.remedy:
                raise
            raise in_worker(request, advice_on, refusal, asked, kind.name, format, site) from None
        is_set = FORMATS[format].is_set or options[PAGE]
        seconds = estimate(work_of(kind, options), options.values.get("count", 1) if is_set else 0)
        content = in_worker(request, export, kind.name, options, format, site, seconds=seconds)
        headers = {
            "Content-Disposition": disposition(file_name(kind.name, options, format)),
            "Content-Location": site.root + kind.api_link(options, format),
        }
        repeats = "seed" not in kind.schema.options or any(
            map(clean, request.query_params.getlist("seed"))
        )
        return file_response(request, content, format, headers, [options], repeats=repeats)


def file_response(
    request: Request,
    content: bytes,
    format: str,
    headers: dict[str, str],
    settings: Iterable[Options],
    *,
    repeats: bool,
) -> Response:
    """`repeats` is whether the same request always gives this content."""
    if not repeats:
        headers = headers | {"Cache-Control": "no-store"}
    else:
        tag = f'"{hashlib.sha256(content).hexdigest()[:32]}"'
        audience = "private" if any(map(_may_name_a_child, settings)) else "public"
        life = "no-cache" if address_may_change(request) else "max-age=86400"
        headers = headers | {"ETag": tag, "Cache-Control": f"{audience}, {life}"}
        if _is_known(tag, request.headers.get("If-None-Match", "")):
            return Response(status_code=304, headers=headers)
    return Response(content, media_type=FORMATS[format].media_type, headers=headers)


def _may_name_a_child(options: Options) -> bool:
    """Anything but a number, a flag or a choice may: a title, letters, a word, even a seed."""
    declared = options.schema.options
    return not all(
        isinstance(options.values[name], int) or isinstance(declared[name].values, Choice)
        for name in options.given
    )


def _is_known(tag: str, if_none_match: str) -> bool:
    return if_none_match == "*" or tag in if_none_match


def disposition(name: str) -> str:
    """Both spellings of the name: curl reads only the ASCII one."""
    letters = unicodedata.normalize("NFD", name).translate(_UNACCENTED)
    plain = "-".join(re.findall(r"[\w.]+", letters.encode("ascii", "ignore").decode()))
    return f"inline; filename=\"{plain}\"; filename*=UTF-8''{quote(name)}"
