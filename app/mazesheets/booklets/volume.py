"""Pages that are bound together, and where each puzzle and answer is among them."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from mazesheets.booklets.binding import Extent
from mazesheets.booklets.chapter import Chapter, has_answer
from mazesheets.booklets.key import Answer, Key
from mazesheets.documents.worksheet import Plan
from mazesheets.puzzles.puzzle import Entry


class Volume(NamedTuple):
    """A booklet, or a class's key. Its pages are numbered from 1."""

    pupil: str
    chapters: Sequence[Chapter]
    key: Key
    extent: Extent
    blanks: Extent

    @property
    def page_count(self) -> int:
        return sum(self.extent) + sum(self.blanks)

    @property
    def spare_count(self) -> int:
        """Of the pages after its key that make it long enough to be bound."""
        return self.extent.answers - self.key.page_count

    @property
    def entries(self) -> list[Entry]:
        return [entry for chapter in self.chapters for entry in chapter.entries]

    @property
    def levels(self) -> list[int]:
        """Of each entry, and 0 for one that has none."""
        return [entry.puzzle.level or 0 for entry in self.entries]

    @property
    def rises(self) -> bool:
        levels = self.levels
        return all(levels) and levels == sorted(levels) and len(set(levels)) > 1

    @property
    def chapter_pages(self) -> list[int]:
        """The first page of each."""
        lengths = [chapter.page_count for chapter in self.chapters]
        return list(accumulate(lengths, initial=1 + self.extent.cover + self.blanks.cover))[:-1]

    @property
    def puzzle_pages(self) -> list[int]:
        """The page of each of its entries."""
        starts = zip(self.chapters, self.chapter_pages, strict=True)
        return [page for chapter, first in starts for page in _slot_pages(chapter.plans, first)]

    @property
    def before_key(self) -> int:
        return self.extent.cover + self.blanks.cover + self.extent.puzzles + self.blanks.puzzles

    @property
    def answer_pages(self) -> list[int]:
        """The page of each puzzle's answer in it."""
        return list(_slot_pages(self.key.plans, self.before_key + 1))

    @property
    def worked_pages(self) -> range:
        """Those of the lessons' answers, which end its key."""
        after = self.before_key + self.key.page_count + 1
        return range(after - len(self.key.worked), after)

    @property
    def answers(self) -> list[Answer]:
        """To its puzzles, wherever they are printed."""
        placed = zip(self.entries, self.puzzle_pages, strict=True)
        return [Answer(entry, self.pupil, page) for entry, page in placed if has_answer(entry)]


def _slot_pages(plans: Sequence[Plan], page: int) -> Iterator[int]:
    for plan in plans:
        yield from [page] * len(plan.slots)
        page += 1 + len(plan.overleaf)
