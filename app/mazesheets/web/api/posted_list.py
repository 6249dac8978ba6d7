"""A class list in a request's body, and what the answer's headers say of it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple
from urllib.parse import quote

from fastapi import Request

from mazesheets.readers.class_list.limits import MAX_BYTES, too_many_bytes
from mazesheets.readers.class_list.pupil import MAX_PUPILS
from mazesheets.readers.class_list.reading import Roster, read_roster
from mazesheets.web.bodies import FORM_BYTES, Body, read_body
from mazesheets.words import N_, Refusal

USUAL_CLASS = 30
_CHOICES = ("encoding", "column", "level_column")  # how to read the list; in the body or the query


class PostedList(NamedTuple):
    """It is not read yet, since that is work for a worker."""

    source: str | bytes
    lang: str
    choices: Sequence[str]

    @property
    def read(self) -> Callable[[], Roster]:
        return partial(read_roster, self.source, self.lang, *self.choices)

    @property
    def likely_pupils(self) -> int:
        """For an estimate of the work. A workbook's lines say nothing, so it counts as a class."""
        return min(max(len(self.source.splitlines()), USUAL_CLASS), MAX_PUPILS)


def reading_headers(roster: Roster) -> dict[str, str]:
    """What the page would have shown, for a caller who gets only the file."""
    headers = {
        "Skipped-Rows": ",".join(str(remark.row) for remark in roster.skipped[:200]),
        "Noted-Rows": ",".join(map(str, sorted({remark.row for remark in roster.notes}))),
        "Levels-From": quote(str(roster.levels_from or "")),
    }
    return {name: value for name, value in headers.items() if value}


def settings_of(request: Request) -> list[tuple[str, str]]:
    return [item for item in request.query_params.multi_items() if item[0] not in _CHOICES]


def posted_list(request: Request, lang: str) -> PostedList:
    body = read_body(request, MAX_BYTES + FORM_BYTES, too_many_bytes())
    return list_in(body, request, lang)


def list_in(body: Body, request: Request, lang: str) -> PostedList:
    fields, files = body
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
    return PostedList(sources[0], lang, choices)
