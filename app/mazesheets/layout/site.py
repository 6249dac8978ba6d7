"""Where a printed sheet can be found again."""

from typing import NamedTuple


class Site(NamedTuple):
    root: str = ""  # the path prefix
    origin: str = "http://127.0.0.1:8000"  # where the request came in
    public_url: str | None = None  # where pupils can reach it, prefix included

    def address(self, path: str) -> str:
        return (self.public_url or self.origin + self.root).rstrip("/") + path
