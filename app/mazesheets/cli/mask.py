"""`mazesheets mask`."""

from typing import BinaryIO

import click

from mazesheets.cli.faults import faults_reported
from mazesheets.cli.flags import flags_of, read_flags
from mazesheets.options.mask import MASK_SCHEMA
from mazesheets.readers import pictures


@click.command("mask", params=flags_of(MASK_SCHEMA))
@click.argument("picture", type=click.File("rb"))
@faults_reported(file="PICTURE")
def mask(picture: BinaryIO, **flags: object) -> None:
    """Print the value of --mask for a silhouette, an outline drawing or a photo of one."""
    content = picture.read(pictures.MOST_BYTES + 1)
    click.echo(pictures.mask_of(content, read_flags(MASK_SCHEMA, flags)))
