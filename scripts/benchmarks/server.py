"""A warm server for a benchmark to ask."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from tests.support.server import Server, running_server


@contextmanager
def served(**environment: str) -> Iterator[tuple[Server, httpx.Client]]:
    with (
        TemporaryDirectory() as folder,
        running_server(Path(folder), **{"MAZESHEETS_WORKERS": "2"} | environment) as server,
        httpx.Client(base_url=server.url, timeout=120, trust_env=False) as http,
    ):
        yield server, http


def class_list(pupils: int) -> dict[str, str]:
    names = (f"Pupil{chr(97 + n % 26)}{chr(97 + n // 26)} Example" for n in range(pupils))
    return {"names": "\n".join(names)}
