"""A piece of work for a worker, and how long it is expected to take.

An estimate only decides a job's turn. A wrong one makes others wait, and cannot stop the server.
"""

from concurrent.futures import Future
from dataclasses import dataclass, field
from enum import IntEnum
from time import monotonic

from mazesheets.core.progress import Progress
from mazesheets.words import N_

WAITING = Progress(N_("Waiting for the server…"))
WORKING = Progress(N_("Working…"))

CELL_SECONDS = 0.000_002  # to carve one cell, in which `Kind.work` counts
LIGHT_SECONDS = 0.02  # to make a 50x50 SVG, or to set one page
USUAL_SECONDS = 0.1  # for work with no estimate of its own
SMALL_SECONDS = 0.4  # a job up to this may go to the express worker
PUPILS_SECONDS = 2  # and a pupil's up to this
BYTES_READ_PER_SECOND = 5_000_000


def estimate(cells: int, pages: int = 0) -> float:
    """In seconds. A PDF costs about one page more than it has."""
    return CELL_SECONDS * cells + LIGHT_SECONDS * (pages + bool(pages))


class Rank(IntEnum):
    """On the express worker, no job waits in line for one of a later rank."""

    PUPIL = 0
    SMALL = 1
    LARGE = 2


@dataclass(eq=False)
class Job:
    call: bytes  # a pickled function with its arguments; equal calls are one job
    seconds: float  # estimated
    is_for_pupil: bool
    arrival: float = field(default_factory=monotonic)
    tickets: list[str] = field(default_factory=list)  # one for each client that waits for it
    progress: Progress = WAITING
    outcome: Future[bytes] = field(default_factory=Future)

    @property
    def cost(self) -> float:
        """With its size, so that large uploads cannot wait in such numbers as to fill memory."""
        return self.seconds + len(self.call) / BYTES_READ_PER_SECOND

    @property
    def rank(self) -> Rank:
        if self.is_for_pupil and self.cost <= PUPILS_SECONDS:
            return Rank.PUPIL
        return Rank.SMALL if self.cost <= SMALL_SECONDS else Rank.LARGE

    @property
    def due(self) -> float:
        """Going by this, a smaller job passes a larger one, but never for ever."""
        return self.arrival + self.cost
