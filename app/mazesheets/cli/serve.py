"""`mazesheets serve`."""

import os
import socket
import sys
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from threading import Thread

import click

from mazesheets.cli.faults import checked_settings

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
def serve(host: str, port: int | None) -> None:
    """Serve the pages and the API. On your own computer, open them in the browser."""
    from mazesheets.cli.server import run_server  # slow to load, and only this needs it

    settings = checked_settings()
    is_hosted = bool(host != LOOPBACK or settings.public_url or settings.root_path)
    is_at_desk = not is_hosted and sys.stdout.isatty() and "SSH_CONNECTION" not in os.environ
    usual = [USUAL_PORT] if is_hosted else [USUAL_PORT, *SPARE_PORTS]
    listener = listening(host, usual if port is None else [port])
    taken = listener.getsockname()[1]
    name = f"[{host}]" if ":" in host else host
    address = f"http://{name}:{taken}{settings.root_path.rstrip('/')}/"

    def announce() -> None:
        moved = f" (port {USUAL_PORT} was busy)" if port is None and taken != USUAL_PORT else ""
        click.echo(f"Maze Sheets is ready at {address}{moved}")
        if is_at_desk:
            click.echo("Keep this window open while you use it. To stop, press Ctrl+C.")
            Thread(target=webbrowser.open, args=[address], daemon=True).start()  # it may block

    run_server([listener], announce, is_quiet=is_at_desk)


def listening(host: str, ports: Sequence[int]) -> socket.socket:
    """On the first of `ports` that is free."""
    *first, last = ports
    for port in first:
        with suppress(OSError):
            return _listener(host, port)
    try:
        return _listener(host, last)
    except OSError as error:
        raise click.ClickException(f"{error.strerror}. Choose another --port or --host.") from None


def _listener(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family)
    # asyncio sets this only on its own sockets. Without it, short answers wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener
