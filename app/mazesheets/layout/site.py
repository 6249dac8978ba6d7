"""Where a printed sheet can be found again."""

import os
from typing import NamedTuple


class Site(NamedTuple):
    root: str = ""  # the path prefix
    public_url: str | None = None  # where pupils can reach it, if anywhere, prefix included

    @classmethod
    def from_environment(cls) -> "Site":
        """For a program that is no server. Only the address for links and QR codes concerns it."""
        return cls(public_url=os.environ.get("MAZESHEETS_PUBLIC_URL") or None)

    def address(self, path: str) -> str:
        """Empty if pupils cannot reach the site."""
        return self.public_url.rstrip("/") + path if self.public_url else ""

    def typed(self, path: str) -> str:
        """The address without its scheme, which browsers supply."""
        return self.address(path).split("://", 1)[-1]
