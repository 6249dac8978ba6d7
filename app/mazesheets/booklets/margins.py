"""What a booklet prints around its parts' pages: their numbers, owner and answers' pages."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from mazesheets.booklets.options import COVER, FOLD, PAGE_NUMBERS
from mazesheets.core.grid import Box
from mazesheets.layout.folding import PAGES_ON_A_SHEET
from mazesheets.layout.page import Page, Text
from mazesheets.layout.typeset import at_bottom, at_top, isolated, width_mm
from mazesheets.options.paper import translator
from mazesheets.options.schema import Options
from mazesheets.words import Translate

NAME_POINTS = 16
FOOT_POINTS = 10
GAP_MM = 1
NUMBER_MM = width_mm("0000", FOOT_POINTS)


class Place(NamedTuple):
    """Where a page is in its volume."""

    number: int
    is_left: bool
    page_count: int


_WORDIEST = Place(400, is_left=False, page_count=800)


class Margins(NamedTuple):
    options: Options
    area: Box
    is_for_class: bool

    def inside(self, pupils: Collection[str]) -> Box:
        """What they leave for a part's own page, the same for all `pupils`."""
        heads = [text for pupil in pupils for text in self._head(pupil)]
        feet = [text for pupil in pupils for text in self._foot(pupil, [], _WORDIEST)]
        return self.area._replace(
            top=max((text.box.bottom + GAP_MM for text in heads), default=self.area.top),
            bottom=min((text.box.top - GAP_MM for text in feet), default=self.area.bottom),
        )

    def around(self, page: Page, pupil: str, answers: Sequence[int], place: Place) -> Page:
        """`answers` has the page of the answer to each puzzle on it."""
        foot = self._foot(pupil, answers, place)
        return Page([*self._head(pupil), *page.blocks, *foot])

    def _head(self, pupil: str) -> list[Text]:
        """With no cover, the name must be easy to see when the booklets are handed out."""
        is_needed = pupil and not self.options[COVER]
        return [at_top(self.area, pupil, "pupil", NAME_POINTS)] if is_needed else []

    def _foot(self, pupil: str, answers: Sequence[int], place: Place) -> list[Text]:
        """The page's number in its outer corner, and the owner or the answers in the middle."""
        area, is_numbered = self.area, self.options[PAGE_NUMBERS]
        middle = area._replace(left=area.left + NUMBER_MM, right=area.right - NUMBER_MM)
        number, is_left, _ = place.number, place.is_left, translator(self.options)
        words = pupil if self.options[COVER] else ""
        if self.is_for_class and self.options[FOLD]:  # the pile must be parted before it is folded
            words = f"{isolated(pupil or _('Answers'))} · {_sheet(place, _)}"
        if answers and is_numbered:
            words = _pointer(answers, _)
        texts = [at_bottom(middle, words, "under", FOOT_POINTS)] if words else []
        corner = area._replace(right=middle.left) if is_left else area._replace(left=middle.right)
        folio = at_bottom(corner, str(number), "folio" if is_left else "number", FOOT_POINTS)
        return [*texts, folio] if is_numbered else texts


def _sheet(place: Place, _: Translate) -> str:
    """Which of its volume's folded sheets a page is on, counted from the outermost."""
    from_an_end = min(place.number, place.page_count + 1 - place.number)
    number, count = (from_an_end + 1) // 2, place.page_count // PAGES_ON_A_SHEET
    return _("Sheet {number} of {count}").format(number=number, count=count)


def _pointer(pages: Sequence[int], _: Translate) -> str:
    """Where the answers to the puzzles on one page are."""
    if len(set(pages)) > 1:
        return _("Answers on pages {first} to {last}").format(first=pages[0], last=pages[-1])
    words = _("Answers on page {page}") if len(pages) > 1 else _("Answer on page {page}")
    return words.format(page=pages[0])
