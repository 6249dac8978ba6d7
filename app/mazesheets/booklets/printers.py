"""What each print-on-demand service asks of a paperback in black ink on white paper."""

from typing import NamedTuple

INCH_MM = 25.4
BLEED_MM = 0.125 * INCH_MM  # a cover's colour runs this far past where it is cut
SAFE_MM = 0.5 * INCH_MM  # words stay this far from the cut: Lulu's rule, which is the stricter
# Each prints its barcode at the foot of the back cover, within this height of the cut.
BARCODE_MM = 1.75 * INCH_MM


class Printer(NamedTuple):
    label: str
    fewest_pages: int
    page_inches: float  # what each page adds to the spine
    glue_inches: float
    fewest_for_spine_text: int
    fold_inches: float  # a fold may miss by this much, so the spine's text stays clear of it

    def spine_mm(self, pages: int) -> float:
        return (pages * self.page_inches + self.glue_inches) * INCH_MM

    def spine_text_mm(self, pages: int) -> float:
        """The height that letters on the spine may have."""
        if pages < self.fewest_for_spine_text:
            return 0
        return self.spine_mm(pages) - 2 * self.fold_inches * INCH_MM


PRINTERS = {
    "kdp": Printer("Amazon KDP", 24, 0.002252, 0, 80, 0.0625),
    "lulu": Printer("Lulu", 32, 1 / 444, 0.06, 81, 0.125),
}
