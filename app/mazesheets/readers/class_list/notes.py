"""What deserves a second look in a list that was read."""

import re
from collections import Counter
from collections.abc import Sequence

from mazesheets.readers.class_list import vocabulary as words
from mazesheets.readers.class_list.columns import Layout
from mazesheets.readers.class_list.headings import is_heading
from mazesheets.readers.class_list.meanings import is_about_others, meaning
from mazesheets.readers.class_list.name_columns import are_single_words, cells_of, is_wordy
from mazesheets.readers.class_list.vocabulary import key, keys
from mazesheets.readers.table import Row
from mazesheets.words import N_

DAMAGED = N_("A letter of this name seems to be lost or damaged. Check its spelling.")
NAMESAKE = N_("This name is on the list more than once.")
UNUSED_COLUMN = N_("This column seems to hold names too, but was not used.")
MAYBE_TITLE = N_("This was read as a pupil, but may be a title or a heading.")
MAYBE_ONE = N_("This line was read as two pupils, but may be one.")
MAYBE_YEARS = N_("This column was read as maze levels, but may hold school years or ages.")
LEFT_OUT = N_("Remarks beside the names are not printed.")
MAYBE_REMARK = N_(
    "What follows the dash may be a remark or more of the name. "
    "Put a remark in brackets, or join a double name with no spaces."
)

# What a code page writes for a letter that it lacks, or UTF-8 that was once read as Windows text.
_DAMAGE = re.compile(r"\?|[ÃÄÅ][¡-¿ŒœŸƒˆ˜†‡‰‹›€™]")
_YOUNGEST = 4  # years of age


def name_doubts(names: Sequence[str]) -> dict[int, str]:
    """What deserves a second look, by the name's index. The sentences are not yet translated."""
    folded = [name.casefold() for name in names]
    counts = Counter(filter(None, folded))
    namesakes = {at: NAMESAKE for at, name in enumerate(folded) if counts[name] > 1}
    damaged = {at: DAMAGED for at, name in enumerate(names) if _DAMAGE.search(name)}
    return dict(sorted((namesakes | damaged).items()))


def unused_columns(where: Layout, kept: list[Row]) -> list[str]:
    """The headings of columns that may hold a part of the names which is now missing."""
    names = [where.name.read(row).name for row in kept]
    said = {word for name in names for word in keys(name)}
    used = {*where.name.parts, where.name.preferred, where.name.preferred_last, where.name.prefix}
    unused = []
    for column, heading in enumerate(where.header.cells if where.header else []):
        cells = [] if column in used else cells_of(kept, column)
        if not is_wordy(cells) or all(said.issuperset(keys(cell)) for cell in cells):
            continue
        could_be_half = are_single_words(names) and 2 * len(set(cells)) > len(kept)
        is_unknown = not is_heading(heading) and not is_about_others(heading)
        if meaning(heading) or (
            could_be_half and is_unknown and all(c[0].istitle() for c in cells)
        ):
            unused.append(heading or cells[0])
    return unused


def may_be_years(source: str | int, levels: list[int | None]) -> bool:
    """Whether levels are as close together as a class's school years or ages."""
    given = [level for level in levels if level]
    spread = max(given) - min(given)
    if isinstance(source, str):
        return key(source) in words.LEVEL_OR_YEAR and spread <= 1
    if len(given) < len(levels):  # every pupil has a year and an age
        return False
    are_ages = min(given) >= _YOUNGEST and spread <= 2
    return are_ages or (spread <= 1 and len(given) > 1 + spread)
