"""A booklet's parts for each pupil: at that pupil's level, and with puzzles of their own."""

from collections.abc import Iterator, Sequence
from statistics import median_high

from mazesheets.booklets.parts import Part, blamed_on_part
from mazesheets.documents.pupils import numbered, own_options
from mazesheets.options.edition import Revised
from mazesheets.options.level import LEVEL, LEVELS
from mazesheets.options.pages import COUNT, TO_LEVEL, levels_in_pack
from mazesheets.options.schema import Options
from mazesheets.puzzles.kind import Kind
from mazesheets.readers.class_list.pupil import Pupil


def parts_for(pupils: Sequence[Pupil], parts: Sequence[Part]) -> list[list[Part]]:
    """Each pupil's parts. A lesson's handout is the same for all."""
    levels = [level for part in parts for level in levels_in_pack(part.options) if level]
    each = [list(parts) for _ in pupils]
    for index, part in enumerate(parts):
        if part.is_handout:
            continue
        options = options_in_part(part.options, part.kind, pupils, levels)
        for pupil, own in zip(pupils, each, strict=True):
            with blamed_on_part(index + 1, pupil.name):
                own[index] = Part(part.kind, next(options))
    return each


@Revised
def options_in_part(
    options: Options, kind: Kind, pupils: Sequence[Pupil], levels: Sequence[int], /
) -> Iterator[Options]:
    """As in a class set, but a kept picture is left out, since every part would show it.

    Namesakes are numbered by their level on the list, so a booklet printed alone matches the key.
    """
    for pupil in numbered(options.patched(level=None), pupils):
        first, last = (_for_pupil(options[each], pupil, levels) for each in (LEVEL, TO_LEVEL))
        in_part = pupil._replace(level=first or pupil.level, picture="")
        yield own_options(options.patched(to_level=last, count=options[COUNT]), kind, in_part)


def _for_pupil(level: int | None, pupil: Pupil, levels: Sequence[int]) -> int | None:
    """The pupil's own level, or one less for the easier half of the booklet's `levels`."""
    if not (level and pupil.level):
        return level
    return max(pupil.level - 1, min(LEVELS)) if level < median_high(levels) else pupil.level
