"""The flags that name a class list, and what is said of the list."""

from typing import BinaryIO

import click

from mazesheets.readers.class_list.limits import MAX_BYTES
from mazesheets.readers.class_list.pupil import Pupil
from mazesheets.readers.class_list.reading import (
    COLUMN_DOC,
    ENCODING_DOC,
    LEVEL_COLUMN_DOC,
    read_roster,
)


def class_list_flags(*, required: bool) -> list[click.Parameter]:
    return [
        click.Option(
            ["--names"],
            required=required,
            type=click.File("rb"),
            help="The class list, or - for standard input.",
        ),
        click.Option(["--column"], default="", help=COLUMN_DOC),
        click.Option(["--level-column"], default="", help=LEVEL_COLUMN_DOC),
        click.Option(["--encoding"], default="", help=ENCODING_DOC),
    ]


def read_pupils(
    names: BinaryIO, lang: str, encoding: str, column: str, level_column: str
) -> list[Pupil]:
    """Says on standard error what the page would have shown about the list."""
    roster = read_roster(names.read(MAX_BYTES + 1), lang, encoding, column, level_column)
    pupils = roster.certain_pupils()
    for row, reason, text in roster.skipped:
        click.echo(f"Skipped row {row} ({text}): {reason}", err=True)
    if roster.levels_from and not level_column:
        click.echo(
            f"Levels are from column {roster.levels_from}. --level-column none ignores them.",
            err=True,
        )
    for row, reason, text in roster.notes:
        click.echo(f"Row {row} ({text}): {reason}", err=True)
    return pupils
