"""A subcommand for each kind of sheet."""

import os
import re
from typing import Any

import click

from mazesheets.cli.faults import checked_settings, faults_reported
from mazesheets.cli.flags import flags_of, read_flags
from mazesheets.cli.output import chosen_format, output_flags, write
from mazesheets.cli.progress import progress_shown
from mazesheets.export.formats import FORMATS, export_all, file_name
from mazesheets.links.packed_questions import pack
from mazesheets.options.paper import LANG
from mazesheets.puzzles.kind import Kind
from mazesheets.readers.class_list.reading import ENCODING_DOC
from mazesheets.readers.questions.files import COLUMNS_DOC, MOST_BYTES, read_questions
from mazesheets.readers.questions.tables import Told

# No question looks like this, so a misspelt name is reported as a missing file.
_FILE_NAME = re.compile(r"[^\n\t;,|]+\.(txt|[ct]sv|md|xlsx?|ods)", re.IGNORECASE)


def sheet_command(kind: Kind) -> click.Command:
    formats = list(FORMATS)
    reading_flags = _question_flags() if "rows" in kind.schema.options else []

    @click.command(
        kind.name,
        help=kind.summary,
        params=flags_of(kind.schema) + reading_flags + output_flags(formats),
    )
    @faults_reported(file="--rows")
    def command(output: str | None, format: str | None, **flags: Any) -> None:
        format = chosen_format(format, output, formats)
        told = {str(flag.name): flags.pop(str(flag.name)) for flag in reading_flags}
        if flags.get("rows"):
            lang = read_flags(kind.schema, {"lang": flags["lang"]})[LANG]
            flags["rows"] = _rows(flags["rows"], lang, **told)
        options = read_flags(kind.schema, flags)
        with progress_shown():
            contents = export_all(kind.name, options, format, checked_settings().site())
        write(contents, output or file_name(kind.name, options, format), options.query())

    return command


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
    return pack(reading.questions)
