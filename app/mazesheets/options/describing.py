"""What a schema takes, as OpenAPI and `--help` list it. More than this may be read."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from mazesheets.options.option import Option, Section, Uncoded, as_text
from mazesheets.options.schema import Options, Schema

# By format, the options and the sections of the form that make no difference to its file.
_UNUSED: dict[str, set[str]] = {
    "pdf": {"pixels", "page", "figures"},
    "svg": {"pixels", "figures"},
    "png": {"figures"},
    "zip": {"page", Section.PAGES, "instructions", "name_line", "date_line", "footer"},
    "json": {"page", "figures", Section.PAGES, Section.LOOK, Section.WORDS},
}


class Parameter(NamedTuple):
    name: str
    doc: str
    values: dict[str, Any]  # a JSON schema, with the default
    example: object = None


_SIZE = Parameter(
    "size",
    "Sets `width` and `height` at once: `20`, or `20x15`.",
    {"type": "string", "pattern": "^[0-9]+(x[0-9]+)?$"},
)


def described(schema: Schema, format: str = "") -> Iterator[Parameter]:
    """With a sheet's `format`, only those that can change that file."""
    usual = schema.usual(Options(schema, schema.defaults, frozenset()))
    bounds = {name: span for group in schema.groups for name, span in group.bounds.items()}
    for name, option in schema.options.items():
        if name in schema.cannot or _is_unused(option, format):
            continue
        values = option.values.schema()
        if (span := bounds.get(name)) and "enum" in values:
            values["enum"] = list(span)
        elif span:
            values |= {"minimum": span[0], "maximum": span[-1]}
        if usual[name] is not None:
            values["default"] = usual[name]
        yield Parameter(
            name, " ".join([option.doc, *_needs(schema, option)]), values, option.example
        )
        if name == "height":
            yield _SIZE


def _is_unused(option: Option[Any], format: str) -> bool:
    is_only_look = option.code is Uncoded.MOVES_NO_WALL
    return is_only_look and not _UNUSED.get(format, set()).isdisjoint([option.name, option.section])


def _needs(schema: Schema, option: Option[Any]) -> Iterator[str]:
    for name, allowed in option.only_with.items():
        if name not in schema.options:
            continue
        choices = getattr(schema.options[name].values, "labels", [False, True])
        barred = [as_text(choice) for choice in choices if choice not in allowed]
        if None in list(allowed):
            yield f"Not with `{name}`."
        elif len(barred) >= len(allowed):
            yield f"Only if `{name}` is {' or '.join(map(as_text, allowed))}."
        elif barred:
            yield f"Not if `{name}` is {' or '.join(barred)}."
