"""A schema's options as flags."""

import click

from mazesheets.options.option import as_text
from mazesheets.options.reading import SIZE_DOC, read
from mazesheets.options.reading import names as parameter_names
from mazesheets.options.schema import Options, Schema


def flag_name(name: str) -> str:
    return "--" + name.replace("_", "-")


def flags_of(schema: Schema) -> list[click.Parameter]:
    flags: list[click.Parameter] = []
    if "size" in parameter_names(schema):
        flags.append(click.Option(["--size"], help=SIZE_DOC))
    for name, option in schema.options.items():
        flag, values, default = flag_name(name), option.values.schema(), schema.defaults[name]
        if values["type"] == "boolean":
            flags.append(click.Option([f"{flag}/--no-{flag[2:]}"], default=None, help=option.doc))
            continue
        choices = f" One of: {', '.join(map(str, values['enum']))}." if "enum" in values else ""
        usual = "" if default is None else f" Default: {default}."
        metavar = "N" if values["type"] == "integer" else "TEXT"
        flags.append(click.Option([flag], metavar=metavar, help=option.doc + choices + usual))
    return flags


def read_flags(schema: Schema, flags: dict[str, object]) -> Options:
    return read(schema, [(name, as_text(value)) for name, value in flags.items()])
