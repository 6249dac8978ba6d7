"""The OpenAPI description of a sheet's routes, made from its options."""

from typing import Any

from pydantic import BaseModel, Field

from app.export.formats import FORMATS
from app.options.group import Group
from app.options.reading import SIZE_DOC


class Fault(BaseModel):
    type: str
    loc: list[str | int] = Field(examples=[["query", "width"]])
    msg: str = Field(examples=["Use a whole number from 2 to 500."])


class Faults(BaseModel):
    detail: list[Fault]


def parameters(group: type[Group]) -> list[dict[str, Any]]:
    described = []
    for name, option in group.declared().items():
        schema, default = option.values.schema(), group.defaults()[name]
        if default is not None:
            schema["default"] = default
        parameter = {"name": name, "in": "query", "description": option.doc, "schema": schema}
        described.append(parameter | ({"example": option.example} if option.example else {}))
    size = {"type": "string", "pattern": "^[0-9]+(x[0-9]+)?$"}
    return [*described, {"name": "size", "in": "query", "description": SIZE_DOC, "schema": size}]


def responses(format: str) -> dict[int | str, dict[str, Any]]:
    media_type, doc = FORMATS[format][:2]
    return {
        200: {"description": doc.capitalize(), "content": {media_type: {}}},
        422: {"description": "A parameter needs changing", "model": Faults},
        503: {"description": "The server is busy; see `Retry-After`"},
        504: {"description": "It took longer than the server allows"},
    }
