"""Where a printed sheet can be found again."""

import os
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit


class Site(NamedTuple):
    root: str = ""  # the path prefix
    origin: str = ""  # where the request came in, if there was one
    public_url: str | None = None  # where pupils can reach it, prefix included

    @classmethod
    def from_environment(cls) -> "Site":
        """For a program that is no server. Only the address for links and QR codes concerns it."""
        return cls(public_url=os.environ.get("MAZESHEETS_PUBLIC_URL") or None)

    def address(self, path: str) -> str:
        return (self.public_url or self.origin + self.root).rstrip("/") + path

    @property
    def is_local(self) -> bool:
        """Whether its addresses lead nowhere from another computer."""
        host = urlsplit(self.address("/")).hostname or "localhost"
        try:
            return (number := ip_address(host)).is_loopback or number.is_unspecified
        except ValueError:
            return host.rstrip(".").rpartition(".")[2] == "localhost"
