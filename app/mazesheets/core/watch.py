"""Watching an algorithm at work, so that a lesson cannot disagree with the maze."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol

from mazesheets.core.grid import Cell, Pair

Held = Iterable[Cell] | Iterable[Pair]


class Watch(Protocol):
    def __call__(
        self, action: str, current: Cell | None, active: Held = (), other: Cell | None = None, /
    ) -> None:
        """Called after each step with its action, its cell, the active cells and any other cell.

        `active` is the algorithm's own stack, frontier or walk, not a copy, so a call is cheap.
        """


def unwatched(
    action: str, current: Cell | None, active: Held = (), other: Cell | None = None, /
) -> None:
    pass


class Step(NamedTuple):
    action: str
    current: Cell | None
    other: Cell | None
    active: tuple[Cell, ...]
    frontier: tuple[Pair, ...]  # for an algorithm that holds walls; `active` has the cells behind
    opened: tuple[Pair, ...]  # the passages that this step made


class TooManySteps(Exception):
    pass


def record(run: Callable[[Watch], Iterable[Pair]], most: int) -> list[Step]:
    """The steps of `run`, from step 0, which is the starting state."""
    steps: list[Step] = []
    opened: list[Pair] = []

    def watch(
        action: str, current: Cell | None, active: Held = (), other: Cell | None = None, /
    ) -> None:
        if len(steps) > most:
            raise TooManySteps
        held: list[Cell | Pair] = [*active]
        frontier = tuple(dict.fromkeys(item for item in held if isinstance(item, tuple)))
        cells = dict.fromkeys(item if isinstance(item, int) else item[1] for item in held)
        steps.append(Step(action, current, other, tuple(cells), frontier, tuple(opened)))
        opened.clear()

    for passage in run(watch):
        opened.append(passage)
    return steps
