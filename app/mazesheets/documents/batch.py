"""The puzzles that a document asks for: a sheet, a pack, a class set or a part of a booklet."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from itertools import count
from math import ceil

from mazesheets.core.progress import MAKING, counting
from mazesheets.core.rng import short_seed
from mazesheets.documents.rising import Rest, next_step, rises_by_the_page
from mazesheets.options.level import LEVEL
from mazesheets.options.pages import COUNT, PER_PAGE, TO_LEVEL
from mazesheets.options.schema import Options
from mazesheets.options.seed import seed_number
from mazesheets.options.shape import cell_count, size_of
from mazesheets.options.tiles import check_tiles
from mazesheets.puzzles.kind import Kind
from mazesheets.puzzles.puzzle import Entry
from mazesheets.words import N_, Refusal

MAX_CELLS = 550_000  # enough for 200 of any kind at its highest level
MAX_BATCH_WORK = 16_000_000  # likewise; 30 to 60 seconds
MAX_REPEATS = 50  # in a row, before we conclude that the size has no more mazes


@dataclass(frozen=True)
class Batch:
    kind: Kind
    options: Options  # of the whole document
    each: Sequence[Options]
    total: int  # in the whole document, of which `each` may be only some
    names: Sequence[str] = ()  # a pupil for each; without them, the puzzles are numbered
    # Given a name, it rewords the refusals raised inside it.
    blamed_on: Callable[[str], AbstractContextManager[object]] = nullcontext
    hides_names: bool = False  # whether each puzzle is made of its pupil's name

    def check_amount(self) -> None:
        each, parameter = self.each, "names" if self.names else COUNT.name
        cells, work = sum(map(cell_count, each)), sum(map(self.kind.work, each))
        if len(each) > 1 and (cells > MAX_CELLS or work > MAX_BATCH_WORK):
            most = max(1, min(MAX_CELLS * len(each) // cells, MAX_BATCH_WORK * len(each) // work))
            message = N_(
                "That is too much at once. Ask for smaller mazes, or at most {most} of these."
            )
            refusal = Refusal(parameter, message, most=most)
            raise refusal if self.names else refusal.remedied_by(count=most)
        check_tiles(each[0], posters=ceil(len(each) / each[0][PER_PAGE]))

    def firsts(self) -> list[int]:
        """The index of the first puzzle of each level and size, which stands for the others."""
        firsts: dict[object, int] = {}
        for index, options in enumerate(self.each):
            firsts.setdefault((options[LEVEL], size_of(options)), index)
        return list(firsts.values())

    def only(self, indexes: Iterable[int]) -> "Batch":
        kept = sorted(set(indexes))
        names = [self.names[index] for index in kept if self.names]
        return replace(self, each=[self.each[index] for index in kept], names=names)

    def name(self, index: int) -> str:
        return self.names[index] if self.names else ""

    def blamed(self, index: int) -> AbstractContextManager[object]:
        return self.blamed_on(self.name(index))

    def entries(self, check: Callable[[Entry], None] = lambda entry: None) -> list[Entry]:
        """Makes the puzzles. `check` sees each of the `firsts` at once, so it can refuse early."""
        entries, firsts = [], self.firsts()
        making = self._named() if self.names else self.numbered()
        with counting(MAKING, len(self.each)) as made:
            for index in made.each(range(len(self.each))):
                with self.blamed(index):
                    entries.append(next(making))
                    if index in firsts:
                        check(entries[index])
        return entries

    def _named(self) -> Iterator[Entry]:
        for options, name in zip(self.each, self.names, strict=True):
            entry = self.kind.entry(options)._replace(name=name)
            # A code or a link would give away a hidden name.
            yield entry._replace(code=None, link=None) if self.hides_names else entry

    def numbered(self) -> Iterator[Entry]:
        """All different. The first has the pack's seed, and the rest have seeds drawn from it."""
        first = self.kind.entry(self.each[0])
        found = {first.puzzle.identity: first}
        yield first._replace(number=1 if self.total > 1 else None)
        seeds = (short_seed(seed_number(self.options), "pack", number) for number in count(2))
        end = self._last_hardness() if first.puzzle.hardness else 0
        share = self.kind.most_candidates // self.total

        def candidates(options: Options, earlier: Sequence[Entry] = ()) -> Iterator[Entry]:
            repeats = 0
            while repeats < MAX_REPEATS:
                entry = self.kind.entry(options.patched(seed=next(seeds)), earlier)
                repeats = repeats + 1 if entry.puzzle.identity in found else 0
                if not repeats:
                    yield entry

        for options in self.each[1:]:
            earlier, entry = list(found.values()), None
            if end and (before := earlier[-1].puzzle.hardness):
                pictured = self.kind.unlike(options.patched(seed=next(seeds)), earlier)
                rest = Rest(before, end, self.total - len(found))
                entry = next_step(candidates, pictured, rest, share)
            if not (entry := entry or next(candidates(options, earlier), None)):
                message = N_(
                    "Only {found} different mazes were found. Ask for fewer, or larger ones."
                )
                raise Refusal("count", message, found=len(found)).remedied_by(count=len(found))
            found[entry.puzzle.identity] = entry
            yield entry._replace(number=len(found))

    def _last_hardness(self) -> int:
        """That of a puzzle at the last level, if each page is to be a step towards it."""
        if not rises_by_the_page(self.options, self.kind):
            return 0
        last = self.options.as_if_given(level=self.options[TO_LEVEL])
        return self.kind.entry(last).puzzle.hardness
