"""Where a command's file goes, and in which format."""

from collections.abc import Sequence
from pathlib import Path

import click

from mazesheets.export.saving import is_stream, save_all


def output_flags(formats: Sequence[str]) -> list[click.Parameter]:
    return [
        click.Option(["-o", "--output"], help="The file to write, or - for standard output."),
        click.Option(
            ["--format"],
            type=click.Choice(formats, case_sensitive=False),
            help="By default the output's suffix, or pdf.",
        ),
    ]


def chosen_format(asked: str | None, output: str | None, formats: Sequence[str]) -> str:
    format = asked or Path(output or "").suffix[1:].lower() or "pdf"
    if format not in formats:
        raise click.UsageError(f"End the output's name with one of: .{', .'.join(formats)}.")
    return format


def write(contents: Sequence[bytes], output: str, query: str) -> None:
    """`query` tells how to get the same files again."""
    if len(contents) > 1 and (output == "-" or is_stream(Path(output))):
        raise click.UsageError(
            "--count: This format needs a file for each puzzle. Name a file, or use pdf or zip."
        )
    if output == "-":
        click.echo(contents[0], nl=False)
    else:
        click.echo(f"Wrote {', '.join(map(str, save_all(output, contents)))} ({query})", err=True)
