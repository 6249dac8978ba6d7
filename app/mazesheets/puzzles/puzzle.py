"""What the layout is given: a puzzle of any kind, and whose it is."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple, Protocol

from mazesheets.core.grid import Box
from mazesheets.draw.drawing import Drawing
from mazesheets.layout.listing import Listing, with_list
from mazesheets.layout.low_vision import picture_as_seen
from mazesheets.layout.page import ALONE, Picture, scale_to_fit
from mazesheets.layout.typeset import isolated
from mazesheets.options.edition import EDITION
from mazesheets.options.paper import INSTRUCTIONS, TITLE, translator
from mazesheets.options.schema import Options
from mazesheets.puzzles.console import Console
from mazesheets.puzzles.course import Course

NARROWEST_ALONE_MM = 1.6  # a corridor of a figure with no paper around it


class Drawable(Protocol):
    """A puzzle's figure, in units of its own."""

    @property
    def frame(self) -> Box:
        """Room for all the ink, at any scale."""

    @property
    def corridor(self) -> float:
        """The width of the narrowest way through it."""

    def least_unit_mm(self, solved: bool) -> float:
        """The smallest scale at which it can be printed."""

    def draw(self, unit_mm: float, solved: bool) -> Drawing:
        """With lines that suit paper on which one unit measures `unit_mm`."""


@dataclass(frozen=True)
class Puzzle:
    """What a kind makes from its options."""

    figure: Drawable
    title: str
    instructions: str
    details: Sequence[str]  # for the footer
    identity: Hashable  # no two puzzles in a pack share it
    data: Callable[[], dict[str, Any]]  # its JSON
    facts: Callable[[float], Mapping[str, object]]  # beside the preview, given the scale in mm
    course: Callable[[], Course]  # to solve it on a screen
    level: int | None = None  # the one that it has, which may not be the one asked for
    hardness: int = 0  # by which a rising pack is ordered; 0 if it has no choice, or no measure
    listing: Listing = field(default_factory=Listing)  # questions that stand beside the figure
    essentials: str = ""  # what it cannot be solved without, to follow any other instructions
    description: str = ""  # of the figure, for those who cannot see it, if it is no maze
    notes: Sequence[str] = ()  # sentences beside the preview that say what gave way
    cautions: Callable[[float], Sequence[str]] = lambda unit_mm: ()  # more, given the scale
    console: Callable[[], Console] | None = None  # if a program solves it there, not a line
    on_screen: Drawable | None = None  # what `course` runs over, if not the whole figure
    # For a figure that can take any proportions: the one for a space in mm, as a key or not.
    refit: Callable[[Box, bool], Drawable] | None = None
    has_working: bool = False  # room for it goes under the figure, or overleaf
    explained: "Puzzle | None" = None  # for a key with a page to itself: why wrong answers tempt


class Entry(NamedTuple):
    """A puzzle in a document, with its pupil's name or its number in the pack."""

    puzzle: Puzzle
    options: Options
    code: str | None  # none if the settings are too long for one
    link: str | None  # the path that opens it; none if that would give away a pupil's name
    name: str = ""
    number: int | None = None
    cited: str = ""  # what a booklet calls it, as a heading or a caption

    @property
    def title(self) -> str:
        return self.options[TITLE] or self.puzzle.title

    @property
    def instructions(self) -> str:
        own = self.options[INSTRUCTIONS]
        return self.with_essentials(own) if own else self.puzzle.instructions

    def data(self) -> dict[str, Any]:
        return self.puzzle.data() | {"code": self.code, "edition": self.options[EDITION]}

    def with_essentials(self, instructions: str) -> str:
        essentials = self.puzzle.essentials
        return f"{isolated(instructions)} {essentials}" if essentials else instructions

    @property
    def label(self) -> str:
        return self.cited or self.name or str(self.number or "")

    @property
    def heading(self) -> str:
        numbered = f"{isolated(self.title)} ({self.number})" if self.number else self.title
        return self.cited or numbered

    @property
    def explained(self) -> "Entry":
        return self._replace(puzzle=self.puzzle.explained or self.puzzle)

    def within(self, space: Box, is_key: bool) -> "Entry":
        """With its figure arranged for `space`, if it is one that can be."""
        if not (refit := self.puzzle.refit):
            return self
        return self._replace(puzzle=replace(self.puzzle, figure=refit(space, is_key)))

    def for_screen(self) -> "Entry":
        figure = self.puzzle.on_screen or self.puzzle.figure
        return self._replace(puzzle=replace(self.puzzle, figure=figure))

    def picture(self, space: Box, solved: bool) -> Picture:
        _, figure = translator(self.options), self.puzzle.figure
        as_maze = _("A maze with its solution") if solved else _("A maze")
        description = self.puzzle.description or as_maze
        return Picture.fitted(space, figure.frame, partial(figure.draw, solved=solved), description)

    def alone(self, solved: bool) -> Picture:
        """The figure and its list, with no paper around them."""
        shown = self.explained if solved else self
        picture = with_list(shown.figure_alone(solved), shown.puzzle.listing.items(solved))
        picture = picture._replace(description=self.options[TITLE] or picture.description)
        return picture_as_seen(picture, self.options)

    def figure_alone(self, solved: bool) -> Picture:
        figure = self.puzzle.figure
        unit_mm = max(
            scale_to_fit(figure.frame, ALONE),
            NARROWEST_ALONE_MM / figure.corridor,
            figure.least_unit_mm(solved=False) * 1.01,
        )
        space = Box(0, 0, figure.frame.width * unit_mm, figure.frame.height * unit_mm)
        return self.picture(space, solved)
