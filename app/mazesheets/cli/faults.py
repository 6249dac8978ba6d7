"""Faults in the command's own terms: a flag, and what to do about it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from mazesheets.cli.flags import flag_name
from mazesheets.export.pdf import PdfUnavailable
from mazesheets.layout.site import Site
from mazesheets.words import Refusal

if TYPE_CHECKING:
    from mazesheets.web.settings import Settings


@contextmanager
def faults_reported(file: str = "--names") -> Iterator[None]:
    """`file` is what the command calls the API's field of that name."""
    try:
        yield
    except Refusal as refusal:
        faults = [fault_line(fault, file) for fault in refusal.each]
        raise click.UsageError("\n".join(faults)) from None
    except (PdfUnavailable, OSError) as error:
        raise click.ClickException(str(error)) from None


def fault_line(fault: Refusal, file: str = "--names") -> str:
    flag = file if fault.parameter == "file" else flag_name(fault.parameter)
    return f"{flag}: {fault.sentence()}"


def checked_site() -> Site:
    """Pydantic is slow to load, and usually there is no setting for it to check."""
    is_set = any(name.startswith("MAZESHEETS_") for name in os.environ)
    return checked_settings().site() if is_set else Site()


def checked_settings() -> "Settings":
    from pydantic import ValidationError

    from mazesheets.web.settings import Settings

    try:
        return Settings.from_environment()
    except ValidationError as error:
        faults = [f"MAZESHEETS_{str(e['loc'][0]).upper()}: {e['msg']}." for e in error.errors()]
        raise click.ClickException("\n".join(faults)) from None
