"""Pages that are drawn only when they are read, so that a long PDF is never whole in memory."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from typing import Any, NamedTuple

from mazesheets.layout.page import Page


class Run(NamedTuple):
    """Pages that are drawn together, such as a poster's tiles or a pupil's booklet."""

    length: int
    draw: Callable[[], Iterable[Page]]


class Deferred(Sequence[Page]):
    """Read as a sequence, it draws them all and keeps them. `in_passing` keeps none."""

    def __init__(self, runs: Sequence[Run]) -> None:
        self.runs = runs

    @cached_property
    def _pages(self) -> list[Page]:
        return list(in_passing(self))

    def __len__(self) -> int:
        return sum(run.length for run in self.runs)

    def __getitem__(self, index: Any) -> Any:
        return self._pages[index]


def in_passing(pages: Sequence[Page]) -> Iterator[Page]:
    for run in _runs(pages):
        yield from (page for page, _ in zip(run.draw(), range(run.length), strict=True))


def reworked(pages: Sequence[Page], change: Callable[[Sequence[Page]], list[Page]]) -> Deferred:
    """With `change` made to each run when it is drawn."""

    def draw(run: Run) -> list[Page]:
        return change(list(run.draw()))

    return Deferred([Run(run.length, partial(draw, run)) for run in _runs(pages)])


def _runs(pages: Sequence[Page]) -> Sequence[Run]:
    return pages.runs if isinstance(pages, Deferred) else [Run(len(pages), lambda: pages)]
