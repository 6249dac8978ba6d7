"""`mazesheets class-set`."""

from typing import BinaryIO

import click

from mazesheets.cli.class_list import class_list_flags, read_pupils
from mazesheets.cli.faults import checked_site, faults_reported
from mazesheets.cli.flags import flags_of, read_flags
from mazesheets.cli.output import chosen_format, output_flags, write
from mazesheets.cli.progress import progress_shown
from mazesheets.documents.class_options import CLASS_SCHEMA, class_parameters
from mazesheets.export import class_set
from mazesheets.export.formats import file_name
from mazesheets.options.paper import LANG


@click.command(
    "class-set",
    params=flags_of(CLASS_SCHEMA, class_parameters("pdf"))
    + output_flags(class_set.CLASS_FORMATS)
    + class_list_flags(required=True),
)
@faults_reported()
def class_set_command(
    names: BinaryIO,
    column: str,
    level_column: str,
    encoding: str,
    output: str | None,
    format: str | None,
    **flags: object,
) -> None:
    """A named maze for each pupil on a class list, and an answer key."""
    format = chosen_format(format, output, class_set.CLASS_FORMATS)
    options = read_flags(CLASS_SCHEMA, flags)
    pupils = read_pupils(names, options[LANG], encoding, column, level_column)
    with progress_shown():
        content = class_set.export(options, pupils, format, checked_site())
    write([content], output or file_name("class-set", options, format), options.query())
