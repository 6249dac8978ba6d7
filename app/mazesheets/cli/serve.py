"""`mazesheets serve`."""

import os
import sys
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread

import click

from mazesheets.cli.faults import checked_settings
from mazesheets.web.listening import host_in_url, listening

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8000
# In a fixed order, since a browser keeps saved classes by port. With 0 the system chooses.
SPARE_PORTS = (*range(8001, 8010), 0)


@click.command()
@click.option(
    "--host",
    default=LOOPBACK,
    show_default=True,
    envvar="MAZESHEETS_HOST",
    help="Address to listen on.",
)
@click.option(
    "--port",
    envvar="MAZESHEETS_PORT",
    type=click.IntRange(0, 65535),
    help=f"Port to listen on.  [default: {USUAL_PORT}, or another if that is busy]",
)
@click.option(
    "--classroom",
    "is_open",
    is_flag=True,
    envvar="MAZESHEETS_CLASSROOM",
    help="Open a second address, on the local network, where pupils can only play.",
)
@click.option(
    "--pupil-host",
    default="0.0.0.0",
    envvar="MAZESHEETS_PUPIL_HOST",
    help="Address to listen on for pupils.  [default: every network]",
)
@click.option(
    "--pupil-port",
    envvar="MAZESHEETS_PUPIL_PORT",
    type=click.IntRange(0, 65535),
    help="Port to listen on for pupils.  [default: 80, or another if that cannot be had]",
)
def serve(
    host: str, port: int | None, is_open: bool, pupil_host: str, pupil_port: int | None
) -> None:
    """Serve the pages and the API. On your own computer, open them in the browser."""
    # These are slow to load, and only this needs them.
    from mazesheets.cli.server import run_server
    from mazesheets.web.application import create_app
    from mazesheets.web.classroom.listener import Classroom

    settings = checked_settings()
    is_hosted = bool(
        host not in (LOOPBACK, "localhost", "::1") or settings.public_url or settings.root_path
    )
    is_at_desk = not is_hosted and sys.stdout.isatty() and "SSH_CONNECTION" not in os.environ
    usual = [USUAL_PORT] if is_hosted else [USUAL_PORT, *SPARE_PORTS]
    with _reported("--port or --host"):
        listener = listening(host, usual if port is None else [port])
    taken = listener.getsockname()[1]
    address = f"http://{host_in_url(host)}:{taken}{settings.root_path.rstrip('/')}/"
    classroom = Classroom(pupil_host, pupil_port, is_hosted)
    app = create_app(classroom)
    if is_open:
        with _reported("--pupil-port or --pupil-host"):
            classroom.open(app.state.pupils_app)

    def announce() -> None:
        moved = f" (port {USUAL_PORT} was busy)" if port is None and taken != USUAL_PORT else ""
        click.echo(f"Maze Sheets is ready at {address}{moved}")
        if is_open and (url := settings.site().public_url or classroom.url):
            click.echo(f"Pupils can play at {url}")
        elif is_open:
            click.echo("Pupils cannot play yet: there is no address that their devices can reach.")
        if is_at_desk:
            click.echo("Keep this window open while you use it. To stop, press Ctrl+C.")
            Thread(target=webbrowser.open, args=[address], daemon=True).start()  # it may block

    run_server(app, [listener], announce, is_quiet=is_at_desk)


@contextmanager
def _reported(flags: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise click.ClickException(f"{error.strerror}. Choose another {flags}.") from None
