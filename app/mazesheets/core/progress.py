"""How far long work has got. Loops count their steps, and whoever started the work may watch."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from dataclasses import dataclass
from time import monotonic
from typing import NamedTuple, TypeVar

from mazesheets.words import N_, Translate

T = TypeVar("T")

CARVING = N_("Carving the maze: {percent}%")
MEASURING = N_("Measuring difficulty: {percent}%")
MAKING = N_("Making puzzles: {done} of {total}")
DRAWING = N_("Drawing: {done} of {total}")

SECONDS_BETWEEN_REPORTS = 0.2


class Progress(NamedTuple):
    stage: str
    done: int = 0
    total: int = 0

    def sentence(self, translate: Translate = str) -> str:
        percent = 100 * self.done // max(self.total, 1)
        return translate(self.stage).format(done=self.done, total=self.total, percent=percent)


@dataclass
class _Watcher:
    tell: Callable[[Progress], None]
    next_report: float


@dataclass
class Count:
    """The steps of one stage."""

    stage: str
    total: int
    watcher: _Watcher | None
    done: int = 0

    def step(self) -> None:
        self.done += 1
        if self.watcher and self.total > 1 and (now := monotonic()) >= self.watcher.next_report:
            self.watcher.next_report = now + SECONDS_BETWEEN_REPORTS
            self.watcher.tell(Progress(self.stage, min(self.done, self.total), self.total))

    def each(self, items: Iterable[T]) -> Iterable[T]:
        """`items`, with a step after each. With nobody watching, that costs nothing."""
        return self._stepping(items) if self.watcher else items

    def _stepping(self, items: Iterable[T]) -> Iterator[T]:
        for item in items:
            yield item
            self.step()


_current: ContextVar[Count | None] = ContextVar("current", default=None)


def watched(tell: Callable[[Progress], None]) -> AbstractContextManager[Count]:
    """`tell` hears a few times a second of the work inside, and nothing of work that is quick."""
    return _within(Count("", 1, _Watcher(tell, monotonic() + SECONDS_BETWEEN_REPORTS)))


def counting(stage: str, total: int) -> AbstractContextManager[Count]:
    """A stage of several steps speaks for those inside it. One of the same name adds to it."""
    outer = _current.get()
    if outer and outer.total > 1:
        return nullcontext(outer if outer.stage == stage else Count(stage, total, None))
    return _within(Count(stage, total, outer.watcher if outer else None))


@contextmanager
def _within(count: Count) -> Iterator[Count]:
    token = _current.set(count)
    try:
        yield count
    finally:
        _current.reset(token)
