"""Packs: `count` different puzzles from one seed. A single sheet is a pack of one."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count

from mazesheets.core.progress import MAKING, counting
from mazesheets.core.rng import short_seed
from mazesheets.documents.document import check_amount, check_printable, document_of
from mazesheets.documents.obstacles import Obstacles, obstacles
from mazesheets.kind import Kind
from mazesheets.layout.page import Document, Picture
from mazesheets.layout.site import Site
from mazesheets.options.pages import COUNT, TO_LEVEL, levels_in_pack
from mazesheets.options.schema import Options
from mazesheets.options.seed import seed_number
from mazesheets.options.twists import setup_work
from mazesheets.options.view import SOLUTION
from mazesheets.puzzles.kind import PuzzleKind, data_of
from mazesheets.puzzles.puzzle import Entry
from mazesheets.words import N_, Refusal

MAX_REPEATS = 50  # in a row, before we conclude that the size has no more mazes


def pack(kind: PuzzleKind, options: Options, site: Site) -> Document:
    each = _options_of_each(kind, options)
    check_printable(kind, each, site)
    return document_of(options, pack_entries(kind, each), site)


def at_each_level(options: Options) -> list[Options]:
    """The options of each puzzle in a pack, before it has a seed of its own."""
    levels = levels_in_pack(options)
    by_level = {level: options.as_if_given(level=level, count=len(levels)) for level in set(levels)}
    return [by_level[level] for level in levels]


def _options_of_each(kind: PuzzleKind, options: Options) -> list[Options]:
    each = at_each_level(options)
    check_amount(kind, each, "count")
    return each


def pack_entries(kind: PuzzleKind, each: list[Options]) -> list[Entry]:
    with counting(MAKING, len(each)) as made:
        entries = list(made.each(_different(kind, each)))
    return [
        entry._replace(number=number if len(each) > 1 else None)
        for number, entry in enumerate(entries, 1)
    ]


def _different(kind: PuzzleKind, each: list[Options]) -> Iterator[Entry]:
    first = kind.entry(each[0])
    found = {first.puzzle.identity: first}
    yield first
    seeds = (short_seed(seed_number(each[0]), "pack", number) for number in count(2))
    for one in each[1:]:
        earlier = list(found.values())
        tries = (kind.entry(one.patched(seed=next(seeds)), earlier) for _ in range(MAX_REPEATS))
        new = next((tried for tried in tries if tried.puzzle.identity not in found), None)
        if new is None:
            message = N_("Only {found} different mazes were found. Ask for fewer, or larger ones.")
            raise Refusal("count", message, found=len(found)).remedied_by(count=len(found))
        found[new.puzzle.identity] = new
        yield new


def nth_entry(kind: PuzzleKind, options: Options, number: int) -> Entry:
    """Counted from 1. It must differ from those before it, so they are made too."""
    return pack_entries(kind, _options_of_each(kind, options)[:number])[-1]


def _figures(kind: PuzzleKind, options: Options) -> list[Callable[[bool], Picture]]:
    return [entry.alone for entry in pack_entries(kind, _options_of_each(kind, options))]


def _pack_work(kind: PuzzleKind, options: Options) -> int:
    last = options.as_if_given(level=options[TO_LEVEL]) if options[TO_LEVEL] else options
    return options[COUNT] * max(kind.work(options), kind.work(last)) + setup_work(options)


def _pack_obstacles(kind: PuzzleKind, options: Options, site: Site) -> Obstacles:
    hardest = options.as_if_given(level=max(levels_in_pack(options), key=lambda level: level or 0))
    return obstacles(kind, hardest, options[COUNT], site)


def as_packs(kind: PuzzleKind) -> Kind:
    """What the routes, the form and the command see of a kind of puzzle."""
    return Kind(
        name=kind.name,
        path=kind.path,
        label=kind.label,
        summary=kind.summary,
        schema=kind.schema,
        starter=kind.starter,
        sample=kind.sample,
        work=partial(_pack_work, kind),
        document=partial(pack, kind),
        data=lambda options: data_of(kind.entry(options)),
        picture=lambda options: kind.entry(options).alone(options[SOLUTION]),
        figures=partial(_figures, kind),
        obstacles=partial(_pack_obstacles, kind),
    )
