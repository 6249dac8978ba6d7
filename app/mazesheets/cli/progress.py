"""A line on the terminal that says how far long work has got."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

import click

from mazesheets.core.progress import Progress, watched

QUIET_SECONDS = 1
BAR = 24


@contextmanager
def progress_shown() -> Iterator[None]:
    """A pipe or a file gets nothing. The line is wiped at the end."""
    began, longest = monotonic(), 0

    def show(progress: Progress) -> None:
        nonlocal longest
        if sys.stderr.isatty() and monotonic() - began >= QUIET_SECONDS:
            filled = "#" * (BAR * progress.done // progress.total)
            line = f"[{filled:-<{BAR}}] {progress.sentence()}"
            longest = max(longest, len(line))
            click.echo(f"\r{line:{longest}}", nl=False, err=True)

    try:
        with watched(show):
            yield
    finally:
        if longest:
            click.echo(f"\r{'':{longest}}\r", nl=False, err=True)
