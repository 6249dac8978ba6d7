"""Reading a request's body: up to its route's limit, and in memory only."""

from collections.abc import AsyncGenerator
from typing import NamedTuple

from fastapi import HTTPException, Request
from python_multipart.exceptions import FormParserError
from starlette.datastructures import ImmutableMultiDict
from starlette.formparsers import FormParser, MultiPartException, MultiPartParser

from mazesheets.words import N_, Refusal

FORM_BYTES = 16_384  # room for a form's own lines, around its file
_MOST_FIELDS = 2_000  # a row of five for each pupil, and of three for each part of a booklet
_FORM = "application/x-www-form-urlencoded"


class Upload(NamedTuple):
    name: str
    content: bytes


class Body(NamedTuple):
    fields: ImmutableMultiDict[str, str]
    files: dict[str, Upload]


async def read_body(request: Request, most_bytes: int, too_large: Refusal) -> Body:
    """The form that was posted. `too_large` is raised as soon as it passes `most_bytes`."""

    async def chunks() -> AsyncGenerator[bytes, None]:
        received = 0
        async for chunk in request.stream():
            if (received := received + len(chunk)) > most_bytes:
                raise too_large
            yield chunk

    if int(request.headers.get("Content-Length", 0)) > most_bytes:
        raise too_large
    parser: FormParser | MultiPartParser
    media_type = request.headers.get("Content-Type", _FORM).lower()
    if media_type.startswith("multipart/form-data"):
        parser = MultiPartParser(
            request.headers, chunks(), max_fields=_MOST_FIELDS, max_part_size=most_bytes
        )
        parser.spool_max_size = most_bytes  # past this size, a file would go to the disk
    elif media_type.startswith(_FORM):
        parser = FormParser(
            request.headers, chunks(), max_fields=_MOST_FIELDS, max_part_size=most_bytes
        )
    else:
        raise HTTPException(415, f"Send a form: multipart/form-data or {_FORM}.")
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
