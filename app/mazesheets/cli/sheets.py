"""A subcommand for each kind of sheet."""

from typing import Any

import click

from mazesheets.cli.faults import checked_site, faults_reported
from mazesheets.cli.flags import flags_of, read_flags
from mazesheets.cli.output import chosen_format, output_flags, write
from mazesheets.cli.progress import progress_shown
from mazesheets.export.formats import FORMATS, export_all, file_name
from mazesheets.options.paper import LANG
from mazesheets.puzzles.kind import Kind


def sheet_command(kind: Kind) -> click.Command:
    formats = list(FORMATS)
    reading_flags = []
    if "rows" in kind.schema.options:
        from mazesheets.cli import questions  # the readers, which no other kind needs

        reading_flags = questions.question_flags()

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
            flags["rows"] = questions.packed_rows(flags["rows"], lang, **told)
        options = read_flags(kind.schema, flags)
        with progress_shown():
            contents = export_all(kind.name, options, format, checked_site())
        write(contents, output or file_name(kind.name, options, format), options.query())

    return command
