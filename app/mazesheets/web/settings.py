"""The server's settings, from `MAZESHEETS_*` environment variables."""

import os
from ipaddress import ip_address
from typing import Self

from pydantic import BaseModel, Field, HttpUrl
from starlette.requests import Request

from mazesheets.layout.site import Site


class Settings(BaseModel):
    workers: int = Field(default=min(os.cpu_count() or 1, 4), ge=1)
    job_seconds: float = Field(default=60, gt=0)
    root_path: str = Field(default="", pattern=r"^(/[\w.~-]+)*/?$")
    public_url: HttpUrl | None = None
    jobs_per_worker: int = Field(default=500, ge=1)

    @classmethod
    def from_environment(cls) -> Self:
        given = {name: os.environ.get(f"MAZESHEETS_{name.upper()}") for name in cls.model_fields}
        return cls.model_validate({name: text for name, text in given.items() if text})

    def site(self) -> Site:
        return Site(public_url=str(self.public_url) if self.public_url else None)


def site_of(request: Request) -> Site:
    """Pupils get the address that is set, else their own listener's, else the request's."""
    state, root = request.app.state, request.scope["root_path"]
    own = None if is_local(request) else origin_of(request) + root
    return Site(root, state.settings.site().public_url or state.classroom.url or own)


def origin_of(request: Request) -> str:
    return f"{request.url.scheme}://{request.url.netloc}"


def is_local(request: Request) -> bool:
    """Whether its address leads nowhere from another computer."""
    host = request.url.hostname or "localhost"
    try:
        return (number := ip_address(host)).is_loopback or number.is_unspecified
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
