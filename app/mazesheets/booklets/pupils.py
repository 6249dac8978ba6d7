"""A booklet's parts for each pupil: at that pupil's level, and with puzzles of their own."""

from collections.abc import Iterator, Sequence

from mazesheets.booklets.parts import Part, blamed_on_part
from mazesheets.documents.pupils import numbered, own_options
from mazesheets.options.edition import Revised
from mazesheets.options.level import LEVEL, LEVELS
from mazesheets.options.pages import COUNT, TO_LEVEL
from mazesheets.options.schema import Options
from mazesheets.puzzles.kind import PuzzleKind
from mazesheets.puzzles.table import PUZZLES
from mazesheets.readers.class_list.pupil import Pupil


def parts_for(pupils: Sequence[Pupil], parts: Sequence[Part]) -> list[list[Part]]:
    """Each pupil's parts. A lesson's handout is the same for all."""
    first = next(filter(None, (part.options[LEVEL] for part in parts)), None)
    each = [list(parts) for _ in pupils]
    for index, part in enumerate(parts):
        if part.is_handout:
            continue
        options = options_in_part(part.options, PUZZLES[part.kind.name], pupils, first)
        for pupil, own in zip(pupils, each, strict=True):
            with blamed_on_part(index + 1, pupil.name):
                own[index] = Part(part.kind, next(options))
    return each


@Revised
def options_in_part(
    options: Options, kind: PuzzleKind, pupils: Sequence[Pupil], first: int | None, /
) -> Iterator[Options]:
    """As in a class set, but a kept picture is left out, since every part would show it."""
    placed = [
        pupil._replace(level=shifted(options[LEVEL], pupil, first) or pupil.level, picture="")
        for pupil in pupils
    ]
    for pupil, in_part in zip(pupils, numbered(options, placed), strict=True):
        last = shifted(options[TO_LEVEL], pupil, first)
        yield own_options(options.patched(to_level=last, count=options[COUNT]), kind, in_part)


def shifted(level: int | None, pupil: Pupil, first: int | None) -> int | None:
    """The booklet's `first` level becomes the pupil's, and the later ones keep their distance."""
    shift = pupil.level - first if pupil.level and first else 0
    return level and min(max(level + shift, min(LEVELS)), max(LEVELS))
