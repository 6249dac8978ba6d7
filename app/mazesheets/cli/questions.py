"""The flags that say how to read `--rows`, and the questions that it gives."""

import os
import re

import click

from mazesheets.links.packed_questions import pack
from mazesheets.readers.class_list.reading import ENCODING_DOC
from mazesheets.readers.questions.files import COLUMNS_DOC, MOST_BYTES, read_questions
from mazesheets.readers.questions.tables import Told

# No question looks like this, so a misspelt name is reported as a missing file.
_FILE_NAME = re.compile(r"[^\n\t;,|]+\.(txt|[ct]sv|md|xlsx?|ods)", re.IGNORECASE)


def question_flags() -> list[click.Parameter]:
    return [
        click.Option(["--columns"], help=f"For a file of --rows. {COLUMNS_DOC}"),
        click.Option(
            ["--headings/--no-headings"], default=None, help="Whether --rows starts with headings."
        ),
        click.Option(["--encoding"], help=ENCODING_DOC),
    ]


def packed_rows(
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
