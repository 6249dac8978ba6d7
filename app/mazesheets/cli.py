"""The `mazesheets` command. Each kind of sheet is a subcommand, and its options are flags."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

import click
from pydantic import ValidationError

from mazesheets.bundles.class_options import CLASS_SCHEMA
from mazesheets.export import class_set
from mazesheets.export.formats import FORMATS, export, file_name
from mazesheets.export.pdf import PdfUnavailable
from mazesheets.kind import Kind
from mazesheets.kinds import KINDS
from mazesheets.options.mask import MASK_SCHEMA
from mazesheets.options.option import as_text
from mazesheets.options.paper import LANG
from mazesheets.options.reading import SIZE_DOC, read
from mazesheets.options.reading import names as parameter_names
from mazesheets.options.schema import Options, Schema
from mazesheets.readers import pictures
from mazesheets.readers.class_list.limits import MAX_BYTES
from mazesheets.readers.class_list.reading import (
    COLUMN_DOC,
    ENCODING_DOC,
    LEVEL_COLUMN_DOC,
    read_roster,
)
from mazesheets.readers.questions.files import COLUMNS_DOC, MOST_BYTES, read_questions
from mazesheets.readers.questions.link import plain_rows
from mazesheets.readers.questions.tables import Told
from mazesheets.web.settings import Settings
from mazesheets.words import Refusal

# No question looks like this, so a misspelt name is reported as a missing file.
_FILE_NAME = re.compile(r"[^\n\t;,|]+\.(txt|[ct]sv|md|xlsx?|ods)", re.IGNORECASE)


@click.group()
@click.version_option(package_name="mazesheets")
def main() -> None:
    """Printable maze worksheets."""


@main.command(context_settings={"show_default": True})
@click.option("--host", default="127.0.0.1", envvar="MAZESHEETS_HOST", help="Address to listen on.")
@click.option("--port", default=8000, envvar="MAZESHEETS_PORT", type=click.IntRange(0, 65535))
def serve(host: str, port: int) -> None:
    """Serve the pages and the API."""
    import uvicorn  # slow to load, and no other subcommand needs it

    _settings()
    uvicorn.run("mazesheets.web.application:create_app", factory=True, host=host, port=port)


def _settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        faults = [f"MAZESHEETS_{str(e['loc'][0]).upper()}: {e['msg']}." for e in error.errors()]
        raise click.ClickException("\n".join(faults)) from None


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def _flags(schema: Schema) -> list[click.Parameter]:
    flags: list[click.Parameter] = []
    if "size" in parameter_names(schema):
        flags.append(click.Option(["--size"], help=SIZE_DOC))
    for name, option in schema.options.items():
        flag, values, default = _flag(name), option.values.schema(), schema.defaults[name]
        if values["type"] == "boolean":
            flags.append(click.Option([f"{flag}/--no-{flag[2:]}"], default=None, help=option.doc))
            continue
        choices = f" One of: {', '.join(map(str, values['enum']))}." if "enum" in values else ""
        usual = "" if default is None else f" Default: {default}."
        metavar = "N" if values["type"] == "integer" else "TEXT"
        flags.append(click.Option([flag], metavar=metavar, help=option.doc + choices + usual))
    return flags


def _output_flags(formats: Sequence[str]) -> list[click.Parameter]:
    return [
        click.Option(["-o", "--output"], help="The file to write, or - for standard output."),
        click.Option(
            ["--format"],
            type=click.Choice(formats, case_sensitive=False),
            help="By default the output's suffix, or pdf.",
        ),
    ]


def _format(asked: str | None, output: str | None, formats: Sequence[str]) -> str:
    format = asked or Path(output or "").suffix[1:].lower() or "pdf"
    if format not in formats:
        raise click.UsageError(f"End the output's name with one of: .{', .'.join(formats)}.")
    return format


@contextmanager
def _faults_reported(file: str = "--names") -> Iterator[None]:
    """`file` is what the command calls the API's field of that name."""
    try:
        yield
    except Refusal as refusal:
        faults = [
            f"{file if f.parameter == 'file' else _flag(f.parameter)}: {f.sentence()}"
            for f in refusal.each
        ]
        raise click.UsageError("\n".join(faults)) from None
    except (PdfUnavailable, OSError) as error:
        raise click.ClickException(str(error)) from None


def _read(schema: Schema, flags: dict[str, object]) -> Options:
    return read(schema, [(name, as_text(value)) for name, value in flags.items()])


def _write(content: bytes, output: str, options: Options) -> None:
    with click.open_file(output, "wb") as file:
        file.write(content)
    if output != "-":
        click.echo(f"Wrote {output} ({options.query()})", err=True)


def _question_flags() -> list[click.Parameter]:
    return [
        click.Option(["--columns"], help=f"For a file of --rows. {COLUMNS_DOC}"),
        click.Option(
            ["--headings/--no-headings"], default=None, help="Whether --rows starts with headings."
        ),
        click.Option(["--encoding"], help=ENCODING_DOC),
    ]


def _rows(
    rows: str, lang: str, columns: str | None, headings: bool | None, encoding: str | None
) -> str:
    """`--rows` is a file's name, - for standard input, or the questions themselves."""
    source: str | bytes = rows
    exists = os.path.exists(rows)  # noqa: PTH110 (Path raises for text too long to be a name)
    if exists or rows == "-" or _FILE_NAME.fullmatch(rows):
        with click.open_file(rows, "rb") as file:
            source = file.read(MOST_BYTES + 1)
    elif not columns and headings is None:
        return rows
    reading = read_questions(source, lang, encoding or "", Told(columns or "", headings))
    for fault in reading.skipped:
        click.echo(f"Skipped: {fault.sentence()}", err=True)
    return plain_rows(reading.questions)


def _command(kind: Kind) -> click.Command:
    formats = list(FORMATS)
    reading_flags = _question_flags() if "rows" in kind.schema.options else []

    @click.command(
        kind.name,
        help=kind.summary,
        params=_flags(kind.schema) + reading_flags + _output_flags(formats),
    )
    @_faults_reported(file="--rows")
    def command(output: str | None, format: str | None, **flags: Any) -> None:
        format = _format(format, output, formats)
        told = {str(flag.name): flags.pop(str(flag.name)) for flag in reading_flags}
        if flags.get("rows"):
            lang = _read(kind.schema, {"lang": flags["lang"]})[LANG]
            flags["rows"] = _rows(flags["rows"], lang, **told)
        options = _read(kind.schema, flags)
        content = export(kind.name, options, format, _settings().site())
        _write(content, output or file_name(kind.name, options, format), options)

    return command


@main.command("class-set", params=_flags(CLASS_SCHEMA) + _output_flags(class_set.CLASS_FORMATS))
@click.option(
    "--names", required=True, type=click.File("rb"), help="The class list, or - for standard input."
)
@click.option("--column", default="", help=COLUMN_DOC)
@click.option("--level-column", default="", help=LEVEL_COLUMN_DOC)
@click.option("--encoding", default="", help=ENCODING_DOC)
@_faults_reported()
def _class_set(
    names: BinaryIO,
    column: str,
    level_column: str,
    encoding: str,
    output: str | None,
    format: str | None,
    **flags: object,
) -> None:
    """A named maze for each pupil on a class list, and an answer key."""
    format = _format(format, output, class_set.CLASS_FORMATS)
    options = _read(CLASS_SCHEMA, flags)
    roster = read_roster(names.read(MAX_BYTES + 1), options[LANG], encoding, column, level_column)
    content = class_set.export(options, roster.certain_pupils(), format, _settings().site())
    for row, reason, text in roster.skipped:
        click.echo(f"Skipped row {row} ({text}): {reason}", err=True)
    if roster.levels_from and not level_column:
        click.echo(
            f"Levels are from column {roster.levels_from}. --level-column none ignores them.",
            err=True,
        )
    for row, reason, text in roster.notes:
        click.echo(f"Row {row} ({text}): {reason}", err=True)
    _write(content, output or file_name("class-set", options, format), options)


@main.command("mask", params=_flags(MASK_SCHEMA))
@click.argument("picture", type=click.File("rb"))
@_faults_reported(file="PICTURE")
def _mask(picture: BinaryIO, **flags: object) -> None:
    """Print the value of --mask for a silhouette, an outline drawing or a photo of one."""
    content = picture.read(pictures.MOST_BYTES + 1)
    click.echo(pictures.mask_of(content, _read(MASK_SCHEMA, flags)))


for _kind in KINDS.values():
    main.add_command(_command(_kind))
