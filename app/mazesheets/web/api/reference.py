"""The OpenAPI description of a sheet's routes, made from its options."""

from collections.abc import Iterable
from typing import Any

from pydantic import BaseModel, Field

from mazesheets.booklets.options import MAX_PARTS
from mazesheets.export.formats import FORMATS
from mazesheets.options.describing import Parameter, described
from mazesheets.options.paper import PAPER_SCHEMA
from mazesheets.readers.class_list.reading import COLUMN_DOC, ENCODING_DOC, LEVEL_COLUMN_DOC
from mazesheets.readers.questions.files import COLUMNS_DOC
from mazesheets.readers.questions.layout import Role


class Fault(BaseModel):
    type: str
    loc: list[str | int] = Field(examples=[["query", "width"]])
    msg: str = Field(examples=["Use a whole number from 2 to 500."])
    remedy: dict[str, str] = Field(
        {}, description="Parameters that were tried and work. Leave out a blank one."
    )


class Faults(BaseModel):
    detail: list[Fault]


class Pupil(BaseModel):
    name: str
    level: int | None


class Remark(BaseModel):
    row: int = Field(description="From 1, as a spreadsheet or an editor shows it.")
    reason: str
    text: str


class Roster(BaseModel):
    pupils: list[Pupil]
    skipped: list[Remark]
    warnings: list[Remark] = Field(description="Pupils whose level could not be read.")
    header: Remark | None
    notes: list[Remark] = Field(description="What deserves a second look. None stops a printing.")
    levels_from: str | int | None = Field(description="The column's heading, or its number from 1.")
    encoding: str | None = Field(description="The code page of a text file that is not Unicode.")


class Step(BaseModel):
    level: int
    year: int = Field(description="In England. 0 is Reception.")
    grade: int = Field(description="In the US. 0 is Kindergarten.")
    standard: str | None = Field(description="Its Common Core code, if there is one for it.")


class Topic(BaseModel):
    name: str
    label: str
    levels: list[int] = Field(description="Those with a step of their own. Others get the nearest.")
    strand: str = Field(examples=["number", "geometry"])
    pictured: bool = Field(description="Whether its questions have drawings.")
    of: list[int] = Field(description="The numbers that the parameter `of` may choose from.")
    steps: list[Step]


class Topics(BaseModel):
    topics: list[Topic]


class Mask(BaseModel):
    mask: str = Field(description="The value for the parameter `mask`.")


class Question(BaseModel):
    text: str
    right: str
    wrong: list[str]


class SkippedRow(BaseModel):
    row: int = Field(description="From 1, as a spreadsheet or an editor shows it.")
    reason: str


class QuestionTable(BaseModel):
    table: list[list[str]] = Field([], description="The cells, from the headings down, if any.")
    columns: list[Role] = Field([], description="The role taken or guessed for each column.")
    headings: bool = Field(False, description="Whether the first row of `table` is headings.")


class Questions(QuestionTable):
    questions: list[Question]
    skipped: list[SkippedRow]
    lost: list[SkippedRow] = Field(description="Those of `skipped` that were meant as questions.")
    rows: str = Field(description="The packed value for the parameter `rows`.")
    text: str = Field(description="The questions as text to edit. It reads back exactly.")


class UnclearQuestions(Faults, QuestionTable):
    pass


def _upload(file: str, **texts: str | dict[str, Any]) -> dict[str, Any]:
    """Each other field is its schema, or the description of a text."""
    fields = {"file": {"type": "string", "format": "binary", "description": file}}
    for name, doc in texts.items():
        fields[name] = {"type": "string", "description": doc} if isinstance(doc, str) else doc
    schema = {"type": "object", "properties": fields}
    return {"required": True, "content": {"multipart/form-data": {"schema": schema}}}


_LIST_FIELDS = {
    "file": "Text, CSV, xlsx, xls or ods.",
    "names": "The list as text, instead of a file.",
    "column": COLUMN_DOC,
    "level_column": LEVEL_COLUMN_DOC,
    "encoding": ENCODING_DOC,
}
_LINKS = {"type": "array", "items": {"type": "string"}, "maxItems": MAX_PARTS}
PART = {
    "name": "part",
    "in": "query",
    "description": "Once for each part, in order: a kind and its query, the address of a sheet, "
    "or a printed code.",
    "schema": _LINKS,
    "example": ["maze?level=2&count=2&seed=7", "boxes?level=2&topic=add&seed=7"],
}
CLASS_LIST = _upload(**_LIST_FIELDS)
CLASS_LIST_AND_PARTS = _upload(
    **_LIST_FIELDS, part=_LINKS | {"description": "Parts to follow those of the query."}
)
PICTURE = _upload(
    "PNG, JPEG, WebP, HEIC, AVIF, GIF, BMP, TIFF or SVG, up to 10 MB and 50 megapixels."
)
QUESTION_FILE = _upload(
    "Text, CSV, xlsx, xls or ods, up to 1 MB and 1,000 rows.",
    text="The questions as text, instead of a file.",
    columns=COLUMNS_DOC,
    headings="`true` or `false`: whether the first row of `table` is headings.",
    encoding=ENCODING_DOC,
)
BODY_RESPONSES: dict[int | str, dict[str, Any]] = {
    413: {"description": "The body is too large", "model": Faults},
    415: {"description": "The body is not a form"},
}


def upload_responses(model: type[BaseModel]) -> dict[int | str, dict[str, Any]]:
    found = {"description": "What was read", "model": model}
    return responses("json") | BODY_RESPONSES | {200: found}


def parameters(listed: Iterable[Parameter]) -> list[dict[str, Any]]:
    return [
        {"name": name, "in": "query", "description": doc, "schema": values}
        | ({"example": example} if example else {})
        for name, doc, values, example in listed
    ]


def responses(format: str) -> dict[int | str, dict[str, Any]]:
    media_type, doc = FORMATS[format][:2]
    return {
        200: {"description": doc.capitalize(), "content": {media_type: {}}},
        422: {"description": "A parameter needs changing", "model": Faults},
        503: {"description": "The server is busy; see `Retry-After`"},
        504: {"description": "It took longer than the server allows"},
    }


LANGUAGE = parameters(each for each in described(PAPER_SCHEMA) if each.name == "lang")
QUESTION_RESPONSES = upload_responses(Questions) | {
    422: {"description": "Nothing was read, or the layout is unclear", "model": UnclearQuestions}
}
