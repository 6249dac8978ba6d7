"""The `mazesheets` command. Each kind of sheet is a subcommand, and its options are flags."""

import os
import sys
from pkgutil import resolve_name

import click

from mazesheets.kinds import KINDS, KINDS_IN_BRIEF

# Where each other subcommand is, and what the help says of it.
_COMMANDS = {
    "serve": ("serve:serve", "Serve the pages and the API."),
    "booklet": ("booklet:booklet_command", "A booklet of any sheets."),
    "class-set": ("class_set:class_set_command", "A named puzzle for each pupil on a list."),
    "mask": ("mask:mask", "Turn a picture into a value for --mask."),
}


class _Subcommands(click.Group):
    """`commands` holds only what the help lists. A subcommand is imported when it is run."""

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, rest = super().resolve_command(ctx, args)
        if name and name in KINDS:
            command = resolve_name(f"{__name__}.sheets:sheet_command")(KINDS[name])
        elif name:
            command = resolve_name(f"{__name__}.{_COMMANDS[name][0]}")
        return name, command, rest


_IN_BRIEF = {name: brief for name, (_, brief) in _COMMANDS.items()} | KINDS_IN_BRIEF


@click.group(
    cls=_Subcommands,
    commands=[click.Command(name, help=brief) for name, brief in _IN_BRIEF.items()],
)
@click.version_option(package_name="mazesheets")
def main() -> None:
    """Printable maze worksheets."""
    if sys.platform == "darwin":  # on Apple silicon, Homebrew's Pango is outside the usual folders
        os.environ.setdefault(
            "DYLD_FALLBACK_LIBRARY_PATH", "/opt/homebrew/lib:/usr/local/lib:/usr/lib"
        )
    elif sys.platform == "win32":  # a pipe gets the local code page, which may have no č
        for stream in sys.stdout, sys.stderr:
            stream.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
