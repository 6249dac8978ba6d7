"""A booklet's parts for one pupil: at that pupil's level, and with puzzles of their own."""

from collections.abc import Sequence

from mazesheets.booklets.parts import Part, blamed_on_part
from mazesheets.core.rng import short_seed
from mazesheets.options.level import LEVEL, LEVELS
from mazesheets.options.pages import COUNT, TO_LEVEL
from mazesheets.options.seed import seed_number
from mazesheets.readers.class_list.pupil import Pupil


def parts_for(pupil: Pupil, parts: Sequence[Part]) -> list[Part]:
    """The booklet's first level becomes the pupil's, and the later ones keep their distance."""
    first = next(filter(None, (part.options[LEVEL] for part in parts)), None)
    shift = pupil.level - first if pupil.level and first else 0
    own = []
    for number, part in enumerate(parts, 1):
        with blamed_on_part(number, pupil.name):
            own.append(part if part.is_handout else _part_for(pupil, part, shift))
    return own


def _part_for(pupil: Pupil, part: Part, shift: int) -> Part:
    """The seed never depends on position, so a change to the list disturbs nobody else."""

    def shifted(level: int | None) -> int | None:
        return level and min(max(level + shift, min(LEVELS)), max(LEVELS))

    options, who = part.options, (pupil.name.casefold(), pupil.level, pupil.namesake)
    own = options.as_if_given(
        level=shifted(options[LEVEL]) or pupil.level,
        to_level=shifted(options[TO_LEVEL]),
        count=options[COUNT],
        seed=short_seed(seed_number(options), "pupil", *who),
    )
    return Part(part.kind, own)
