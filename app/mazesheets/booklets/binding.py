"""How the pages are bound: their size, their margins, and where blank ones go."""

from itertools import product
from typing import NamedTuple

from mazesheets.booklets.options import FOLD, PRINTER
from mazesheets.booklets.printers import INCH_MM, PRINTERS
from mazesheets.core.grid import Box
from mazesheets.layout.folding import PAGES_ON_A_SHEET
from mazesheets.layout.page import MARGIN_MM, Page, margin_mm, moved, printable_area
from mazesheets.options.pages import TWO_SIDED
from mazesheets.options.paper import PAPER, PAPERS
from mazesheets.options.schema import Options

# Kindle Direct Publishing's least inside margin in inches, for up to so many pages.
GUTTER_INCHES = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, 828: 0.875}
PENCIL_MM = 7  # more than the least, since nobody can draw right into a book's spine


class Extent(NamedTuple):
    """A number of pages for each stretch of a booklet."""

    cover: int = 0  # with the front matter that follows it
    puzzles: int = 0
    answers: int = 0  # with the spare pages that follow them
    certificate: int = 0


class Binding(NamedTuple):
    options: Options
    gutter_mm: float = MARGIN_MM

    @classmethod
    def for_pages(cls, options: Options, count: int) -> "Binding":
        if not PAPERS[options[PAPER]].is_trim:
            return cls(options)
        enough = (inches for most, inches in GUTTER_INCHES.items() if count <= most)
        return cls(options, next(enough, max(GUTTER_INCHES.values())) * INCH_MM + PENCIL_MM)

    @property
    def sheet(self) -> tuple[float, float]:
        paper = PAPERS[self.options[PAPER]]
        return paper.width, paper.height

    @property
    def size(self) -> tuple[float, float]:
        """Of a page as it is read."""
        width, height = self.sheet
        return (height / 2, width) if self.options[FOLD] else (width, height)

    @property
    def is_trim(self) -> bool:
        return PAPERS[self.options[PAPER]].is_trim

    @property
    def fewest_pages(self) -> int:
        return PRINTERS[self.options[PRINTER]].fewest_pages if self.is_trim else 0

    @property
    def area(self) -> Box:
        """Where the ink goes on a right-hand page."""
        return printable_area(self.size)._replace(left=self.gutter_mm)

    def is_left(self, number: int) -> bool:
        is_mirrored = self.options[FOLD] or self.options[TWO_SIDED] or self.is_trim
        return is_mirrored and number % 2 == 0

    def placed(self, page: Page, number: int) -> Page:
        """With the gutter on the side of the spine."""
        shift = margin_mm(self.size) - self.gutter_mm
        return Page(moved(page.blocks, shift, 0)) if shift and self.is_left(number) else page

    def blanks(self, extent: Extent, *, is_followed: bool, has_spreads: bool) -> Extent:
        """How many come after each stretch: as few as will do, and where a book has them.

        What follows is another pupil's, and starts a sheet however the printer is set.
        Where puzzles take a spread, none comes after the cover, as it would part their pages.
        """
        is_folded, is_two_sided = self.options[FOLD], self.options[TWO_SIDED]
        multiple = PAGES_ON_A_SHEET if is_folded else 2 if is_followed or self.is_trim else 1

        def padded(gaps: tuple[int, ...]) -> Extent:
            return Extent(gaps[0], gaps[1], gaps[2], -(sum(extent) + sum(gaps)) % multiple)

        def faults(blanks: Extent) -> tuple[int, ...]:
            """The gravest first."""
            before_answers = extent.cover + blanks.cover + extent.puzzles + blanks.puzzles
            before_certificate = before_answers + extent.answers + blanks.answers
            answers_on_left = bool(extent.answers and before_answers % 2)
            certificate_on_left = bool(extent.certificate and before_certificate % 2)
            shared_sheets = answers_on_left + (certificate_on_left and extent.answers > 0)
            return (
                shared_sheets if is_two_sided else 0,
                sum(blanks),
                answers_on_left,
                certificate_on_left,
                -blanks.cover,
                -blanks.certificate,
            )

        may_follow = [(0, 1) if pages else (0,) for pages in extent[:3]]
        if has_spreads:
            may_follow[0] = (0,)
        return min(map(padded, product(*may_follow)), key=faults)
