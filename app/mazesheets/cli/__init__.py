"""The `mazesheets` command. Each kind of sheet is a subcommand, and its options are flags."""

import os
import sys

import click

from mazesheets.cli.booklet import booklet_command
from mazesheets.cli.class_set import class_set_command
from mazesheets.cli.mask import mask
from mazesheets.cli.serve import serve
from mazesheets.cli.sheets import sheet_command
from mazesheets.kinds import KINDS


@click.group(
    commands=[serve, booklet_command, class_set_command, mask, *map(sheet_command, KINDS.values())]
)
@click.version_option(package_name="mazesheets")
def main() -> None:
    """Printable maze worksheets."""
    if sys.platform == "darwin":  # on Apple silicon, Homebrew's Pango is outside the usual folders
        os.environ.setdefault(
            "DYLD_FALLBACK_LIBRARY_PATH", "/opt/homebrew/lib:/usr/local/lib:/usr/lib"
        )
    elif sys.platform == "win32":  # a pipe gets the local code page, which may have no č
        sys.stdout.reconfigure(encoding="utf-8")
        sys.stderr.reconfigure(encoding="utf-8")
