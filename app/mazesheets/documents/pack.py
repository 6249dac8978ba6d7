"""Packs: `count` different puzzles from one seed. A single sheet is a pack of one."""

from collections.abc import Sequence

from mazesheets.documents.batch import Batch
from mazesheets.documents.rising import rises_by_the_page, stepped
from mazesheets.options.pages import COUNT, TO_LEVEL, levels_in_pack
from mazesheets.options.scene import SCENE_DECK
from mazesheets.options.schema import Options
from mazesheets.options.shape import cell_count
from mazesheets.options.twists import setup_work
from mazesheets.puzzles.kind import Kind, LessonSheet
from mazesheets.puzzles.puzzle import Entry

DRAWING_WORK = 3  # drawing a cell takes as long as carving so many


def at_each_level(kind: Kind, options: Options) -> list[Options]:
    """The options of each puzzle in a pack, before it has a seed of its own."""
    levels = levels_in_pack(options)
    by_level = {level: options.as_if_given(level=level, count=len(levels)) for level in set(levels)}
    each = [by_level[level] for level in levels]
    return stepped(kind, each) if rises_by_the_page(options, kind) else each


def pack(kind: Kind, options: Options) -> Batch:
    """Refuses what is too much for one job, and makes no puzzle."""
    batch = Batch(kind, options, at_each_level(kind, options), options[COUNT])
    batch.check_amount()
    return batch


def sheets_of(kind: Kind, options: Options) -> Sequence[Entry | LessonSheet]:
    """For files that have no pages. A lesson is one sheet."""
    if kind.handout:
        return [kind.lesson(options)]
    return pack(kind, options).entries()


def work_of(kind: Kind, options: Options, count: int | None = None) -> int:
    """What a request of any kind, or `count` of its puzzles, costs: as so many cells carved."""
    if kind.handout:
        return kind.work(options)
    last = options.as_if_given(level=options[TO_LEVEL]) if options[TO_LEVEL] else options
    count = count or options[COUNT]
    grids = min(count, len(SCENE_DECK.on_offer(options)) or 1)  # each scene has its own
    each = max(kind.work(own) + DRAWING_WORK * cell_count(own) for own in (options, last))
    return count * each + grids * setup_work(options)
