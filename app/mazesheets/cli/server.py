"""Uvicorn, on sockets that are open already."""

from collections.abc import Callable
from contextlib import suppress
from socket import socket

import uvicorn
from starlette.types import ASGIApp


def run_server(
    app: ASGIApp, listeners: list[socket], when_ready: Callable[[], None], is_quiet: bool
) -> None:
    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket] | None = None) -> None:
            await super().startup(sockets)
            when_ready()

    config = uvicorn.Config(app, log_level="warning" if is_quiet else "info")
    with suppress(KeyboardInterrupt):  # Uvicorn raises it again after a clean stop
        Server(config).run(listeners)
