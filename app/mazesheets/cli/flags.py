"""A schema's options as flags."""

from collections.abc import Iterable, Iterator
from typing import Any

import click

from mazesheets.options.describing import Parameter, described
from mazesheets.options.option import as_text
from mazesheets.options.reading import names, read
from mazesheets.options.schema import Options, Schema


def flag_name(name: str) -> str:
    return "--" + name.replace("_", "-")


def flags_of(schema: Schema, listed: Iterable[Parameter] = ()) -> list[click.Parameter]:
    """One that `--help` leaves out is still read, so that it is refused with its reason."""
    helps = {each.name: _help(each) for each in listed or described(schema)}
    flags: list[click.Parameter] = []
    for name in dict.fromkeys([*helps, *names(schema)]):
        flag, option = flag_name(name), schema.options.get(name)
        holds = option.values.schema()["type"] if option else "string"
        spelling = f"{flag}/--no-{flag[2:]}" if holds == "boolean" else flag
        metavar = {"integer": "N", "string": "TEXT"}.get(holds)
        shown: dict[str, Any] = {"help": helps.get(name), "hidden": name not in helps}
        flags.append(click.Option([spelling], default=None, metavar=metavar, **shown))
    return flags


def _help(parameter: Parameter) -> str:
    def sentences(values: dict[str, Any]) -> Iterator[str]:
        if "enum" in values:
            yield f"One of: {', '.join(map(str, values['enum']))}."
        if "maximum" in values:
            yield f"From {values['minimum']} to {values['maximum']}."
        if "maxLength" in values:
            yield f"Length: up to {values['maxLength']}."
        if "default" in values:
            yield f"Default: {as_text(values['default'])}."

    return " ".join([parameter.doc, *sentences(parameter.values)])


def read_flags(schema: Schema, flags: dict[str, object]) -> Options:
    return read(schema, [(name, as_text(value)) for name, value in flags.items()])
