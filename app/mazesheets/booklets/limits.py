"""Refusing a booklet that is too much for one job, before any of it is made."""

from collections.abc import Sequence

from mazesheets.booklets.options import (
    MAX_BOOKLET_CELLS,
    MAX_BOOKLET_WORK,
    MAX_CLASS_PUZZLES,
    MAX_HANDOUTS,
    MAX_PARTS,
    MAX_PUZZLES,
)
from mazesheets.booklets.parts import Part, blamed_on_part
from mazesheets.documents.pack import pack
from mazesheets.options.shape import cell_count
from mazesheets.options.twists import setup_work
from mazesheets.words import N_, Refusal


def check_part_count(count: int) -> None:
    if count > MAX_PARTS:
        message = N_("A booklet holds up to {most} parts, and this has {count}.")
        raise Refusal("part", message, most=MAX_PARTS, count=count)


def check_class_size(parts: Sequence[Part], pupils: int) -> None:
    puzzles = sum(part.puzzle_count for part in parts)
    handouts = sum(part.is_handout for part in parts)
    shares = (MAX_CLASS_PUZZLES, puzzles), (MAX_HANDOUTS, handouts)
    most = min(limit // each for limit, each in shares if each)
    if pupils > most:
        message = N_("This booklet can be made for {most} pupils at once. Shorten it or the list.")
        raise Refusal("names", message, most=most)


def check_limits(copies: Sequence[Sequence[Part]]) -> None:
    """`copies` has the parts of each pupil's booklet, or of the only one."""
    if (count := sum(part.puzzle_count for part in copies[0])) > MAX_PUZZLES:
        message = N_("A booklet holds up to {most} puzzles, and this has {count}.")
        raise Refusal("part", message, most=MAX_PUZZLES, count=count)
    if (count := sum(part.is_handout for part in copies[0])) > MAX_HANDOUTS:
        message = N_("A booklet holds up to {most} handouts, and this has {count}.")
        raise Refusal("part", message, most=MAX_HANDOUTS, count=count)
    cells = work = 0
    setups = {}  # pupils at one level share them
    for parts in copies:
        for number, part in enumerate(parts, 1):
            if part.is_handout:  # all get the same pages
                setups[number, ""] = part.kind.work(part.options)
                continue
            with blamed_on_part(number):
                each = pack(part.kind, part.options).each
            cells += sum(map(cell_count, each))
            work += sum(map(part.kind.work, each))
            setups[0, part.options.patched(seed=None).query()] = setup_work(part.options)
    if cells > MAX_BOOKLET_CELLS or work + sum(setups.values()) > MAX_BOOKLET_WORK:
        message = N_("That is too much at once. Ask for fewer puzzles, or smaller ones.")
        raise Refusal("part" if len(copies) == 1 else "names", message)
