"""Timing that holds up on a busy machine."""

import gc
import time
from collections.abc import Callable

Job = Callable[[], object]


def best_times(
    *jobs: Job, rounds: int, clock: Callable[[], float] = time.process_time
) -> list[float]:
    """Each job's least time in seconds. Jobs take turns, so a slow spell hits all alike."""

    def once(job: Job) -> float:
        gc.collect()  # no job pays for another's garbage; the collector stays on for its own
        began = clock()
        job()
        return clock() - began

    turns = [[once(job) for job in jobs] for _ in range(rounds)]
    return [min(times) for times in zip(*turns, strict=True)]
