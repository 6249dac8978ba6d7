"""Editions let puzzles improve while every link and code keeps the puzzle that it gave."""

from collections.abc import Callable
from functools import update_wrapper
from importlib import import_module
from typing import Concatenate, Generic, ParamSpec, TypeVar

from mazesheets.options.option import Option, Section, Uncoded
from mazesheets.options.schema import ByName, Group, Options
from mazesheets.options.values import Choice
from mazesheets.words import N_

P = ParamSpec("P")
T = TypeVar("T")

NEWEST = 2

EDITION = Option(
    "edition",
    Choice({number: str(number) for number in range(1, NEWEST + 1)}),
    default=NEWEST,
    code=Uncoded.OWN_FIELD,
    label=N_("Edition"),
    section=Section.HIDDEN,
    doc="Which edition of the puzzles. An address with a seed and no edition means 1; "
    "everything else gets the newest.",
    kept=True,
)


class Revised(Generic[P, T]):
    """A function of options that gave other results in an older edition.

    The decorated body is the newest edition's. `links/editions` supplies the older ones, and is
    loaded when one is first asked for.
    """

    def __init__(self, newest: Callable[Concatenate[Options, P], T]) -> None:
        self.newest = newest
        self._older: dict[int, Callable[Concatenate[Options, P], T]] = {}
        update_wrapper(self, newest)

    def up_to(self, edition: int, older: Callable[Concatenate[Options, P], T]) -> None:
        self._older[edition] = older

    def __call__(self, options: Options, /, *more: P.args, **named: P.kwargs) -> T:
        if options[EDITION] < NEWEST:
            import_module("mazesheets.links.editions.first")
        edition = min((last for last in self._older if last >= options[EDITION]), default=None)
        return (self._older[edition] if edition else self.newest)(options, *more, **named)


@Revised
def edition_defaults(_options: Options) -> ByName:
    """The defaults that differ in this edition from those that the options declare."""
    return {}


EDITION_GROUP = Group([EDITION], presumes=edition_defaults)
