"""A puzzle on a page of its own: name and date, title, instructions, figure, footer."""

from typing import NamedTuple

from app.maze.grid import Box
from app.sheets.page import Page, Text, printable_area, scale_to_fit
from app.sheets.puzzle import Puzzle
from app.sheets.typeset import at_bottom, at_top, below

FOOTER_POINTS = 8
GAP_MM = 3


class Surround(NamedTuple):
    """The words above and below a figure, and the space that they leave it."""

    head: list[Text]
    space: Box
    foot: list[Text]


def puzzle_surround(puzzle: Puzzle, size: tuple[float, float]) -> Surround:
    _, area = puzzle.options.translate, printable_area(size)
    writing = area._replace(top=area.top + 2)
    split = area.left + area.width * 0.66
    name = at_top(writing._replace(right=split - 6), _("Name"), "blank", 12)
    date = at_top(writing._replace(left=split), _("Date"), "blank", 12)
    title = at_top(below(area, name, GAP_MM), puzzle.title, "title", 24, least=15)
    instructions = at_top(below(area, title), puzzle.instructions, "instructions", 13, lines=2)
    return _surround(puzzle, area, [name, date, title, instructions])


def answer_surround(puzzle: Puzzle, size: tuple[float, float]) -> Surround:
    _, area = puzzle.options.translate, printable_area(size)
    heading = _("Answer: {title}").format(title=puzzle.title)
    return _surround(puzzle, area, [at_top(area, heading, "title", 20, least=15)])


def _surround(puzzle: Puzzle, area: Box, head: list[Text]) -> Surround:
    footer = at_bottom(area, puzzle.footer, "footer", FOOTER_POINTS)
    space = below(area, head[-1], GAP_MM)._replace(bottom=footer.box.top - GAP_MM / 2)
    return Surround(head, space, [footer])


def best_paper(puzzle: Puzzle) -> tuple[tuple[float, float], float]:
    """The way up that gives the larger figure, and the size in mm of a unit on it."""
    scales = {
        size: scale_to_fit(puzzle.figure.frame, puzzle_surround(puzzle, size).space)
        for size in puzzle.options.paper_sizes()
    }
    return max(scales.items(), key=lambda item: item[1])


def page(puzzle: Puzzle, surround: Surround, solved: bool) -> Page:
    return Page([*surround.head, puzzle.picture(surround.space, solved), *surround.foot])
