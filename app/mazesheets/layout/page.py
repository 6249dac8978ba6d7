"""Pages as plain values. Everything on one has a box in mm, so nothing can spill off it."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from mazesheets.core.grid import Box
from mazesheets.draw.drawing import WHITE, Drawing
from mazesheets.options.paper import is_trim

T = TypeVar("T")

MARGIN_MM = 11
TRIM_MARGIN_MM = 13.2  # book printers ask for 12.7, and a letter can overhang its box
ALONE = Box(0, 0, 170, 170)  # in mm: a figure that is pasted into a document fits its text width


class Text(NamedTuple):
    box: Box
    text: str
    role: str  # a class in sheet.css
    points: float
    bookmark: str = ""
    link: str = ""
    depth: int = 0  # its bookmark's level, if not that of its role


class Picture(NamedTuple):
    box: Box
    drawing: Drawing
    description: str

    @classmethod
    def fitted(
        cls, space: Box, frame: Box, draw: Callable[[float], Drawing], description: str
    ) -> "Picture":
        """As large as `space` allows, and in its middle. `draw` is told the scale."""
        unit_mm = scale_to_fit(frame, space)
        x, y = space.centre
        dx, dy = frame.width * unit_mm / 2, frame.height * unit_mm / 2
        return cls(Box(x - dx, y - dy, x + dx, y + dy), draw(unit_mm), description)

    @property
    def unit_mm(self) -> float:
        return self.box.width / self.drawing.frame.width


Block = Text | Picture


class Window(NamedTuple):
    """A view of part of something larger: its blocks are cut off at the edge of `box`."""

    box: Box
    blocks: Sequence[Block]  # placed on the page, like any others

    @classmethod
    def onto(cls, box: Box, blocks: Iterable[Block]) -> "Window":
        """With those of `blocks` that can be seen in it."""

        def shows(block: Block) -> bool:
            left, top, right, bottom = block.box.grown(1)  # a rule lies just under its words
            return left < box.right and box.left < right and top < box.bottom and box.top < bottom

        return cls(box, list(filter(shows, blocks)))


class Page(NamedTuple):
    blocks: Sequence[Block]  # in reading order
    window: Window | None = None  # over them, on a tile of a poster


class Fact(NamedTuple):
    """A figure shown beside the preview."""

    label: str
    value: str


class Document(NamedTuple):
    title: str
    lang: str
    size: tuple[float, float]
    pages: Sequence[Page]
    facts: Sequence[Fact] = ()
    notes: Sequence[str] = ()  # those of its puzzles, each once
    is_folded: bool = False  # its pages are the sides of sheets that turn over on the short edge
    key_pages: int = 0  # how many of a handout's last pages are its answers
    paper: str = WHITE  # its colour
    has_bleed: bool = False  # it is a book's cover, which the printer cuts to size

    @property
    def is_for_the_press(self) -> bool:
        return self.has_bleed or is_trim(self.size)


def by_the_page(things: Sequence[T], per_page: int) -> list[Sequence[T]]:
    return [things[first : first + per_page] for first in range(0, len(things), per_page)]


def moved(blocks: Iterable[Block], dx: float, dy: float, scale: float = 1.0) -> list[Block]:
    """Scaled about the page's corner, with their text and lines, and then shifted."""

    def one(block: Block) -> Block:
        left, top, right, bottom = (side * scale for side in block.box)
        box = Box(left + dx, top + dy, right + dx, bottom + dy)
        if isinstance(block, Text):
            return block._replace(box=box, points=block.points * scale)
        return block._replace(box=box)

    return list(map(one, blocks))


def margin_mm(size: tuple[float, float]) -> float:
    return TRIM_MARGIN_MM if is_trim(size) else MARGIN_MM


def printable_area(size: tuple[float, float]) -> Box:
    return Box(0, 0, *size).grown(-margin_mm(size))


def scale_to_fit(frame: Box, space: Box) -> float:
    return min(space.width / frame.width, space.height / frame.height)
