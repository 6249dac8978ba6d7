"""Opening and closing the pupils' listener, and the address at which they find it."""

from dataclasses import dataclass, field
from threading import Lock, Thread
from typing import NamedTuple

import uvicorn
from starlette.types import ASGIApp

from mazesheets.playing.link import PlayLink
from mazesheets.web.classroom.network import local_addresses
from mazesheets.web.listening import host_in_url, listening

# An address with port 80 is the shortest. The order is fixed, since sheets carry the address.
USUAL_PORTS = (80, 8888, 7777, 0)


class _Running(NamedTuple):
    server: uvicorn.Server
    thread: Thread
    host: str
    port: int


@dataclass
class Classroom:
    host: str = "0.0.0.0"
    port: int | None = None  # by default the first of the usual ones that is free
    is_hosted: bool = True  # if not, the server is one teacher's, on her own computer
    showing: PlayLink | None = None  # what her board showed last
    preferred_host: str = ""  # of several, the one that she chose
    _running: _Running | None = None
    _lock: Lock = field(default_factory=Lock)

    def open(self, pupils_app: ASGIApp) -> None:
        """Raises `OSError` if the address cannot be had."""
        with self._lock:
            if self._running:
                return
            listener = listening(self.host, USUAL_PORTS if self.port is None else [self.port])
            # In a thread, it leaves signals to the main server, and has its own threads for routes.
            config = uvicorn.Config(pupils_app, log_config=None, timeout_graceful_shutdown=3)
            server = uvicorn.Server(config)
            thread = Thread(target=server.run, args=[[listener]], daemon=True)
            self._running = _Running(server, thread, *listener.getsockname()[:2])
            thread.start()

    def close(self) -> None:
        with self._lock:
            if running := self._running:
                self._running, running.server.should_exit = None, True
                running.thread.join()

    @property
    def is_open(self) -> bool:
        return bool(self._running)

    @property
    def urls(self) -> dict[str, str]:
        """By host, the one to show first."""
        if not (running := self._running) or running.host in ("127.0.0.1", "::1"):
            return {}  # on loopback it serves a proxy, whose address is a setting
        hosts = local_addresses() if running.host == "0.0.0.0" else [running.host]
        port = "" if running.port == 80 else f":{running.port}"
        in_order = sorted(set(hosts) - {"::"}, key=[self.preferred_host, *hosts].index)
        return {host: f"http://{host_in_url(host)}{port}" for host in in_order}

    @property
    def url(self) -> str | None:
        return next(iter(self.urls.values()), None)
