"""Sockets for a server to listen on."""

import socket
from collections.abc import Sequence
from contextlib import suppress


def listening(host: str, ports: Sequence[int]) -> socket.socket:
    """On the first of `ports` that is free."""
    *first, last = ports
    for port in first:
        with suppress(OSError):
            return _listener(host, port)
    return _listener(host, last)


def _listener(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family)
    # asyncio sets this only on its own sockets. Without it, short answers wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def host_in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host
