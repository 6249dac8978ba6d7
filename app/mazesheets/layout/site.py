"""Where a printed sheet can be found again."""

import os
from typing import NamedTuple


class Site(NamedTuple):
    root: str = ""  # the path prefix
    origin: str = "http://127.0.0.1:8000"  # where the request came in
    public_url: str | None = None  # where pupils can reach it, prefix included

    @classmethod
    def from_environment(cls) -> "Site":
        """For a program that is no server. Only the address for QR codes concerns it."""
        return cls(public_url=os.environ.get("MAZESHEETS_PUBLIC_URL") or None)

    def address(self, path: str) -> str:
        return (self.public_url or self.origin + self.root).rstrip("/") + path
