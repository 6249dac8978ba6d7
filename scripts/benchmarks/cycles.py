"""Work counted on Valgrind's simulated processor, which no other program can disturb.

On shared cores the clock cannot tell 13 times from 15: a neighbour that fills the caches slows
large jobs more than small ones. This count repeats, and still holds all that makes large jobs
dear: loops inside C, the garbage collector, and cache misses.
"""

import gc
import multiprocessing
import os
import pickle
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from multiprocessing.connection import wait
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.result import Result
from benchmarks.timing import Job

CACHES = ["--I1=32768,8,64", "--D1=32768,8,64", "--LL=8388608,16,64"]
# Cycles for an instruction, and for a miss in the first and last cache, as KCachegrind has them.
CYCLES = {"Ir": 1, "I1mr": 10, "D1mr": 10, "D1mw": 10, "ILmr": 100, "DLmr": 100, "DLmw": 100}


class Step(NamedTuple):
    """Two jobs, of which `large` has ten times the cells."""

    name: str
    small: Job
    large: Job
    most: float = 15


def growth(steps: Sequence[Step], warm_up: Job = int) -> Iterator[Result]:
    jobs = [job for step in steps for job in (step.small, step.large)]
    counts = iter(_cycles(warm_up, jobs))
    for step, small, large in zip(steps, counts, counts, strict=True):
        detail = f"{small / 1e6:,.0f} to {large / 1e6:,.0f} million cycles"
        yield Result(step.name, large / small, "times", detail, most=step.most)


def _cycles(warm_up: Job, jobs: Sequence[Job]) -> list[int]:
    if not shutil.which("valgrind"):
        sys.exit("This topic needs Valgrind: apt-get install valgrind")
    with TemporaryDirectory() as folder:
        tool = ["--tool=cachegrind", "--cache-sim=yes", f"--cachegrind-out-file={folder}/%p"]
        forks = subprocess.run(
            [
                "valgrind",
                *tool,
                *CACHES,
                f"--log-file={folder}/log",
                sys.executable,
                "-m",
                __name__,
            ],
            input=pickle.dumps((warm_up, [int, *jobs])),
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1"},
            check=True,
        )
        nothing, *counts = (_total(Path(folder, pid)) for pid in forks.stdout.decode().split())
    return [count - nothing for count in counts]


def _total(report: Path) -> int:
    lines = dict(line.split(":", 1) for line in report.read_text().splitlines() if ": " in line)
    events = zip(lines["events"].split(), lines["summary"].split(), strict=True)
    return sum(CYCLES.get(event, 0) * int(count) for event, count in events)


def _run_each_in_a_fork() -> None:
    """Forks start with the same count, so the slow start-up is paid once and can be taken off."""
    warm_up, jobs = pickle.load(sys.stdin.buffer)
    warm_up()
    gc.collect()
    forks = [multiprocessing.get_context("fork").Process(target=job) for job in jobs]
    for fork in forks:
        if len(running := multiprocessing.active_children()) >= (os.cpu_count() or 1):
            wait([each.sentinel for each in running])
        fork.start()
    for fork in forks:
        fork.join()
        assert fork.exitcode == 0
        print(fork.pid)


if __name__ == "__main__":
    _run_each_in_a_fork()
