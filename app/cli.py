"""The `mazesheets` command. Each kind of sheet is a subcommand, and its options are flags."""

from pathlib import Path
from typing import Any

import click
from pydantic import ValidationError

from app.export.formats import export, file_name, formats_of
from app.export.pdf import PdfUnavailable
from app.options.group import Group, as_text
from app.options.reading import SIZE_DOC, read
from app.sheets import KINDS
from app.sheets.kind import Kind
from app.web.settings import Settings
from app.words import Refusal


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
    uvicorn.run("app.main:app", host=host, port=port)


def _settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        faults = [f"MAZESHEETS_{str(e['loc'][0]).upper()}: {e['msg']}." for e in error.errors()]
        raise click.ClickException("\n".join(faults)) from None


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def _flags(group: type[Group]) -> list[click.Parameter]:
    flags: list[click.Parameter] = [click.Option(["--size"], help=SIZE_DOC)]
    for name, option in group.declared().items():
        flag, schema, default = _flag(name), option.values.schema(), group.defaults()[name]
        if schema["type"] == "boolean":
            flags.append(click.Option([f"{flag}/--no-{flag[2:]}"], default=None, help=option.doc))
            continue
        choices = f" One of: {', '.join(map(str, schema['enum']))}." if "enum" in schema else ""
        usual = "" if default is None else f" Default: {default}."
        metavar = "N" if schema["type"] == "integer" else "TEXT"
        flags.append(click.Option([flag], metavar=metavar, help=option.doc + choices + usual))
    return flags


def _command(kind: Kind[Any]) -> click.Command:
    formats = formats_of(kind)

    @click.command(kind.name, help=kind.summary, params=_flags(kind.options))
    @click.option("-o", "--output", help="The file to write, or - for standard output.")
    @click.option(
        "--format",
        type=click.Choice(formats, case_sensitive=False),
        help="By default the output's suffix, or pdf.",
    )
    def command(output: str | None, format: str | None, **flags: object) -> None:
        format = format or Path(output or "").suffix[1:].lower() or "pdf"
        if format not in formats:
            raise click.UsageError(f"End the output's name with one of: .{', .'.join(formats)}.")
        try:
            options = read(kind.options, [(name, as_text(value)) for name, value in flags.items()])
            content = export(kind.name, options, format, _settings().site())
            output = output or file_name(kind.name, options, format)
            with click.open_file(output, "wb") as file:
                file.write(content)
        except Refusal as refusal:
            faults = [f"{_flag(fault.parameter)}: {fault.sentence()}" for fault in refusal.each]
            raise click.UsageError("\n".join(faults)) from None
        except (PdfUnavailable, OSError) as error:
            raise click.ClickException(str(error)) from None
        if output != "-":
            click.echo(f"Wrote {output} ({options.query()})", err=True)

    return command


for _kind in KINDS.values():
    main.add_command(_command(_kind))
