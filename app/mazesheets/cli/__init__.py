"""The `mazesheets` command. Each kind of sheet is a subcommand, and its options are flags."""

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
