"""The command's peak memory for a solved 500x500 maze."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.result import Result
from benchmarks.variants import UNLIMITED, VARIANTS

COMMAND = Path(sys.executable).with_name("mazesheets")
RSS_UNIT = 1 if sys.platform == "darwin" else 1024  # bytes

# On Linux a child's peak starts at its parent's, so a small process stands between.
WATCHER = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, capture_output=True)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(usage.ru_maxrss, usage.ru_utime + usage.ru_stime)
"""


def peak(variant: str, format: str) -> Result:
    algorithm, tuning = VARIANTS[variant]
    options = {"algorithm": algorithm, "width": 500, "height": 500, "seed": 1, **tuning}
    flags = [f"--{name}={value}" for name, value in options.items()]
    with TemporaryDirectory() as folder:
        file = Path(folder, f"maze.{format}")
        command = [str(COMMAND), "maze", *flags, "--solution", "-o", str(file)]
        report = subprocess.check_output([sys.executable, "-c", WATCHER, *command])
        rss, seconds = map(float, report.split())
        detail = f"{seconds:.1f} s, {file.stat().st_size / 1e6:.1f} MB file"
    return Result(f"{variant}, {format}", rss * RSS_UNIT / 1e6, "MB", detail, most=400)


def results() -> Iterator[Result]:
    for variant in UNLIMITED:
        yield peak(variant, "svg")
    yield peak("backtracker", "json")
