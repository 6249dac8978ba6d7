"""Pupils' sheets in edition 1: their pictures, their letters, and their seeds in a booklet."""

from collections.abc import Iterator, Sequence
from string import ascii_uppercase, digits

from mazesheets.core.rng import short_seed
from mazesheets.documents.pupils import dealt, drawn_word, numbered, word_from
from mazesheets.options.level import LEVEL, LEVELS
from mazesheets.options.pages import COUNT, TO_LEVEL
from mazesheets.options.schema import Options
from mazesheets.options.seed import seed_number
from mazesheets.options.shape import CASE
from mazesheets.puzzles.kind import Kind
from mazesheets.readers.class_list.pupil import Pupil

_ALPHABET = frozenset(ascii_uppercase + digits + "-' ÁÀÂÃÄÇĆČĐÉÈÊÍÌÑÓÒÔÕÖŠÚÙÜŽ")


def numbered_and_dealt(options: Options, pupils: Sequence[Pupil]) -> list[Pupil]:
    """Pictures are dealt afresh down the list each time."""
    return dealt(
        options, [pupil._replace(picture="") for pupil in numbered.newest(options, pupils)]
    )


def word_in_capitals(options: Options, pupil: Pupil) -> str | None:
    """Without `letters`, a name is in capitals and keeps only some accents."""
    if CASE.name in options.given:
        return drawn_word.newest(options, pupil)
    name = (pupil.word or pupil.name).upper().replace("’", "'")
    return word_from(options, pupil, name, _ALPHABET)


def options_in_part(
    options: Options, _kind: Kind, pupils: Sequence[Pupil], levels: Sequence[int], /
) -> Iterator[Options]:
    """The seed follows the level on the list, not the level of the sheet."""
    for pupil in numbered.newest(options.patched(level=None), pupils):
        who = pupil.name.casefold(), pupil.level, pupil.namesake
        yield options.as_if_given(
            level=_shifted(options[LEVEL], pupil, levels) or pupil.level,
            to_level=_shifted(options[TO_LEVEL], pupil, levels),
            count=options[COUNT],
            seed=short_seed(seed_number(options), "pupil", *who),
        )


def _shifted(level: int | None, pupil: Pupil, levels: Sequence[int]) -> int | None:
    """The booklet's first level becomes the pupil's, and the later ones keep their distance."""
    shift = pupil.level - levels[0] if pupil.level and levels else 0
    return level and min(max(level + shift, min(LEVELS)), max(LEVELS))
