"""One puzzle of a pack. It follows from those before it, so a worker keeps what it has made."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from cachetools import LRUCache

from mazesheets.documents.pack import pack
from mazesheets.options.pages import COUNT
from mazesheets.options.shape import cell_count
from mazesheets.playing.link import NUMBER, PlayLink
from mazesheets.puzzles.puzzle import Entry

KEPT_CELLS = 200_000
LEAST_CELLS = 1_000  # what a small puzzle counts as


class _Begun(NamedTuple):
    made: list[Entry]
    rest: Iterator[Entry]

    def size(self) -> int:
        """A pack that is too large to be kept with others is kept alone."""
        cells = sum(max(cell_count(entry.options), LEAST_CELLS) for entry in self.made)
        return min(cells, KEPT_CELLS)


_begun = LRUCache[tuple[str, str], _Begun](KEPT_CELLS, _Begun.size)


def entry_of(link: PlayLink) -> Entry:
    return _made(link, most_new=link.play[NUMBER])[link.play[NUMBER] - 1]


def step_towards(link: PlayLink) -> bool:
    """Makes at most one more puzzle of its pack, and says whether its own is now made."""
    return len(_made(link, most_new=1)) >= link.play[NUMBER]


def _made(link: PlayLink, most_new: int) -> list[Entry]:
    key = link.kind.name, link.sheet.query()
    # Taken out meanwhile, because a pack that raises a refusal cannot go on.
    begun = _begun.pop(key, None) or _Begun([], pack(link.kind, link.sheet).numbered())
    missing = max(link.play[NUMBER] - len(begun.made), 0)
    begun.made.extend(islice(begun.rest, min(missing, most_new)))
    if link.sheet[COUNT] > 1:
        _begun[key] = begun
    return begun.made
