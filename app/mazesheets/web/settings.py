"""The server's settings, from `MAZESHEETS_*` environment variables."""

import os

from pydantic import Field, HttpUrl
from pydantic_settings import BaseSettings, SettingsConfigDict
from starlette.requests import Request

from mazesheets.layout.site import Site


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="MAZESHEETS_", env_ignore_empty=True)

    workers: int = Field(default=min(os.cpu_count() or 1, 4), ge=1)
    job_seconds: float = Field(default=60, gt=0)
    root_path: str = Field(default="", pattern=r"^(/[\w.~-]+)*/?$")
    public_url: HttpUrl | None = None
    jobs_per_worker: int = Field(default=500, ge=1)

    def site(self) -> Site:
        return Site(public_url=str(self.public_url) if self.public_url else None)


def site_of(request: Request) -> Site:
    site: Site = request.app.state.settings.site()
    return site._replace(
        root=request.scope["root_path"], origin=f"{request.url.scheme}://{request.url.netloc}"
    )
