"""A warm server for a benchmark to ask."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from tests.support.server import Server, server_and_client


@contextmanager
def served(**environment: str) -> Iterator[tuple[Server, httpx.Client]]:
    settings = {"MAZESHEETS_WORKERS": "2"} | environment
    with TemporaryDirectory() as folder, server_and_client(Path(folder), **settings) as running:
        yield running


def class_list(pupils: int) -> dict[str, str]:
    names = (f"Pupil{chr(97 + n % 26)}{chr(97 + n // 26)} Example" for n in range(pupils))
    return {"names": "\n".join(names)}
