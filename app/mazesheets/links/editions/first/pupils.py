"""Pupils' sheets in edition 1: their pictures, their letters, and their seeds in a booklet."""

from collections.abc import Iterator, Sequence
from string import ascii_uppercase, digits

from mazesheets.booklets.pupils import shifted
from mazesheets.core.rng import short_seed
from mazesheets.documents.pupils import drawn_word, numbered, own_seed, word_from
from mazesheets.options.level import LEVEL
from mazesheets.options.pages import COUNT, TO_LEVEL
from mazesheets.options.scene import least_used_scene, scenes_on_offer
from mazesheets.options.schema import Options
from mazesheets.options.seed import seed_number
from mazesheets.options.shape import CASE
from mazesheets.puzzles.kind import PuzzleKind
from mazesheets.readers.class_list.pupil import Pupil

_ALPHABET = frozenset(ascii_uppercase + digits + "-' ÁÀÂÃÄÇĆČĐÉÈÊÍÌÑÓÒÔÕÖŠÚÙÜŽ")


def numbered_and_dealt(options: Options, pupils: Sequence[Pupil]) -> list[Pupil]:
    """A pupil's picture is their seed's favourite among those least used by the pupils above."""
    result: list[Pupil] = []
    for pupil in numbered.newest(options, pupils):
        picture = ""
        if scenes_on_offer(options) and not drawn_word(options, pupil):
            own = options.patched(seed=own_seed(options, pupil))
            picture = least_used_scene(own, [above.picture for above in result])
        result.append(pupil._replace(picture=picture))
    return result


def word_in_capitals(options: Options, pupil: Pupil) -> str | None:
    """Without `letters`, a name is in capitals and keeps only some accents."""
    if CASE.name in options.given:
        return drawn_word.newest(options, pupil)
    name = (pupil.word or pupil.name).upper().replace("’", "'")
    return word_from(options, pupil, name, _ALPHABET)


def options_in_part(
    options: Options, _kind: PuzzleKind, pupils: Sequence[Pupil], first: int | None
) -> Iterator[Options]:
    """The seed follows the level on the list, not the level of the sheet."""
    for pupil in numbered.newest(options.patched(level=None), pupils):
        who = pupil.name.casefold(), pupil.level, pupil.namesake
        yield options.as_if_given(
            level=shifted(options[LEVEL], pupil, first) or pupil.level,
            to_level=shifted(options[TO_LEVEL], pupil, first),
            count=options[COUNT],
            seed=short_seed(seed_number(options), "pupil", *who),
        )
