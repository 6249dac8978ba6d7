"""The server's settings, from `MAZESHEETS_*` environment variables."""

import os

from pydantic import Field
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="MAZESHEETS_", env_ignore_empty=True)

    workers: int = Field(default=min(os.cpu_count() or 1, 4), ge=1)
    queue: int = Field(default=16, ge=0)
    job_seconds: float = Field(default=60, gt=0)
    jobs_per_worker: int = Field(default=500, ge=1)
