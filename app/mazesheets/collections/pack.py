"""Packs: `count` different puzzles from one seed. A single sheet is a pack of one."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import count
from typing import TypeVar

from mazesheets.collections.document import MakePuzzle, booklet, check_amount, check_printable
from mazesheets.core.rng import short_seed
from mazesheets.kind import Kind
from mazesheets.layout.page import Document
from mazesheets.layout.site import Site
from mazesheets.layout.worksheet import Entry
from mazesheets.making.walled import Puzzle, PuzzleOptions, page_path
from mazesheets.options.pages import PackOptions
from mazesheets.words import N_, Refusal

MAX_REPEATS = 50  # in a row, before we conclude that the size has no more mazes


class SheetOptions(PackOptions, PuzzleOptions):
    """A puzzle's options on its own page and routes, where it can be a pack."""


Options = TypeVar("Options", bound=SheetOptions)


def pack(make: MakePuzzle, options: SheetOptions, site: Site) -> Document:
    by_level = {level: options.revised(level=level) for level in set(options.levels())}
    each = [by_level[level] for level in options.levels()]
    check_amount(each, "count")
    check_printable(each, make, site)
    first = make(each[0])
    puzzles = {first.figure.maze.passages: first}
    seeds = (short_seed(options.seed_number, "pack", number) for number in count(2))
    for one in each[1:]:
        tries = (make(one.but(seed=next(seeds))) for _ in range(MAX_REPEATS))
        new = next((tried for tried in tries if tried.figure.maze.passages not in puzzles), None)
        if new is None:
            message = N_("Only {found} different mazes were found. Ask for fewer, or larger ones.")
            raise Refusal("count", message, found=len(puzzles))
        puzzles[new.figure.maze.passages] = new
    entries = [
        Entry(puzzle, number=number if options.count > 1 else None)
        for number, puzzle in enumerate(puzzles.values(), 1)
    ]
    return booklet(options, entries, site)


def pack_work(options: SheetOptions) -> int:
    last = options.revised(level=options.to_level) if options.to_level else options
    return options.count * max(options.work, last.work) + options.sample_work


def puzzle_kind(
    options: type[Options],
    make: Callable[[Options], Puzzle],
    label: str,
    summary: str,
    starter: Mapping[str, str],
    sample: str,
) -> Kind[Options]:
    return Kind(
        name=options.kind,
        path=page_path(options.kind),
        label=label,
        summary=summary,
        options=options,
        starter=starter,
        sample=sample,
        work=pack_work,
        document=partial(pack, make),
        data=lambda chosen: make(chosen).data(),
        picture=lambda chosen: make(chosen).alone(),
        puzzle=make,
    )
