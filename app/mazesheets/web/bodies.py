"""Reading a request's body: up to its route's limit, and in memory only."""

import asyncio
from collections.abc import AsyncGenerator
from typing import NamedTuple

from anyio import from_thread
from fastapi import HTTPException, Request
from python_multipart.exceptions import FormParserError
from starlette.datastructures import ImmutableMultiDict
from starlette.formparsers import FormParser, MultiPartException, MultiPartParser
from starlette.requests import ClientDisconnect

from mazesheets.web.workers.failure import abandoned
from mazesheets.words import N_, Refusal

FORM_BYTES = 16_384  # room for a form's own lines, around its file
_MOST_FIELDS = 2_000  # a row of seven for each pupil, and of three for each part of a booklet
_MULTIPART = "multipart/form-data"
_FORM = "application/x-www-form-urlencoded"


class Upload(NamedTuple):
    name: str
    content: bytes


class Body(NamedTuple):
    fields: ImmutableMultiDict[str, str]
    files: dict[str, Upload]


def read_body(request: Request, most_bytes: int, too_large: Refusal) -> Body:
    """The form that was posted. `too_large` is raised as soon as it passes `most_bytes`."""

    async def received() -> bytes:
        content = bytearray()
        async for chunk in request.stream():
            content += chunk
            if len(content) > most_bytes:
                raise too_large
        return bytes(content)

    if int(request.headers.get("Content-Length", 0)) > most_bytes:
        raise too_large
    if not _media_type(request).startswith((_MULTIPART, _FORM)):
        raise HTTPException(415, f"Send a form: {_MULTIPART} or {_FORM}.")
    try:
        content = from_thread.run(received)
    except ClientDisconnect:
        raise abandoned() from None
    # Starlette's parsers are coroutines. They get a loop of their own, not to hold up the server's.
    return asyncio.run(_parsed(request, content))


def _media_type(request: Request) -> str:
    return request.headers.get("Content-Type", _FORM).lower()


async def _parsed(request: Request, content: bytes) -> Body:
    async def chunks() -> AsyncGenerator[bytes, None]:
        yield content
        yield b""

    limits = {"max_fields": _MOST_FIELDS, "max_part_size": len(content)}
    parser: FormParser | MultiPartParser
    if _media_type(request).startswith(_MULTIPART):
        parser = MultiPartParser(request.headers, chunks(), **limits)
        parser.spool_max_size = len(content)  # past this size, a file would go to the disk
    else:
        parser = FormParser(request.headers, chunks(), **limits)
    try:
        form = await parser.parse()
    except (MultiPartException, FormParserError):
        raise Refusal("file", N_("The form arrived damaged. Send it again.")) from None

    fields, files = [], {}
    for name, value in form.multi_items():
        if isinstance(value, str):
            fields.append((name, value))
        elif value.filename or value.size:  # a browser sends an empty part for no file
            if name in files:
                raise Refusal("file", N_("Send one file at a time."))
            files[name] = Upload(value.filename or "", await value.read())
    await form.close()
    return Body(ImmutableMultiDict(fields), files)
