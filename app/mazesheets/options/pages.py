"""How many mazes there are, and how they share the pages."""

from typing import Annotated, Self

from mazesheets.options.level import LEVEL_NUMBERS, LevelOptions
from mazesheets.options.schema import Group, Option
from mazesheets.options.values import Choice, Flag, Whole
from mazesheets.words import N_, Refusal

PER_PAGE = Choice({count: str(count) for count in (1, 2, 4, 6, 9)})


class PackOptions(LevelOptions):
    count: Annotated[
        int, Option(N_("How many mazes"), Whole(1, 200), "pack", "Different mazes in the PDF.")
    ] = 1
    to_level: Annotated[
        int | None,
        Option(
            N_("Rising to level"),
            Choice(LEVEL_NUMBERS),
            "pack",
            "The pack goes from `level` to this level.",
            blank=N_("All alike"),
        ),
    ] = None

    def settled(self) -> Self:
        if self.to_level and not self.level:
            raise Refusal("to_level", N_("Choose the level to start from, too."))
        if self.to_level and self.count == 1:
            raise Refusal("to_level", N_("Ask for two mazes or more to rise through levels."))
        return super().settled()

    def levels(self) -> list[int | None]:
        """The level of each maze: equal shares, from the first level to the last."""
        if not (self.level and self.to_level):
            return [self.level] * self.count
        step = 1 if self.to_level > self.level else -1
        span = range(self.level, self.to_level + step, step)
        if self.count < len(span):
            return [span[i * (len(span) - 1) // (self.count - 1)] for i in range(self.count)]
        return [span[i * len(span) // self.count] for i in range(self.count)]


class PagesOptions(Group):
    per_page: Annotated[
        int, Option(N_("Mazes per page"), PER_PAGE, "pages", "Puzzles on each page.")
    ] = 1
    answers_per_page: Annotated[
        int | None,
        Option(
            N_("Answers per page"),
            PER_PAGE,
            "pages",
            "Answers on each page. By default 1 for one maze, else 6.",
            blank=N_("Automatic"),
        ),
    ] = None
    two_sided: Annotated[
        bool,
        Option(
            N_("I print on both sides"),
            Flag(),
            "pages",
            "Add blank pages, so that no answer is on the back of a puzzle, and no pupil's sheet "
            "on the back of another's.",
            hint=N_("Blank pages keep answers off the back of a puzzle."),
        ),
    ] = False
    qr: Annotated[
        bool,
        Option(
            N_("QR code that opens the puzzle"),
            Flag(),
            "pages",
            "A QR code that opens the puzzle. The server needs `MAZESHEETS_PUBLIC_URL`.",
        ),
    ] = False
