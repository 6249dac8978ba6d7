"""A handwriting page as ruled rows of copies: large models, then dots to trace, then none."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from math import ceil, sqrt
from typing import NamedTuple

from mazesheets.core.grid import Box
from mazesheets.puzzles.tracing.items import is_one_letter
from mazesheets.puzzles.tracing.lanes import PAGE_HEIGHT, PAGE_WIDTH
from mazesheets.puzzles.tracing.strokes import written

PAGE = Box(0, 0, PAGE_WIDTH, PAGE_HEIGHT)
# A scale is the page's units in a hundredth of a capital's height.
SCALES = {1: 3.0, 2: 2.3, 3: 1.8, 4: 1.4}  # by level
LARGEST_SCALE, LARGEST_MODEL = 4.8, 720  # and its height
MOST_ROWS, GUTTER = 10, 60
PICTURE, ROW_PICTURE = 560, 300  # their widths: beside the large model, and at the end of a row
# In hundredths of a capital's height.
INDENT, CLEARANCE, BETWEEN_LETTERS, BETWEEN_WORDS = 20, 18, 44, 70


class Help(Enum):
    MODEL = auto()  # in outline, with numbers and arrows
    DOTS = auto()
    START = auto()  # only the dot to start from


class Copy(NamedTuple):
    text: str
    x: float
    help: Help


class Row(NamedTuple):
    left: float
    right: float
    top_line: float
    scale: float
    copies: Sequence[Copy]


class Page(NamedTuple):
    frame: Box
    rows: Sequence[Row]
    pictures: Sequence[tuple[str, Box]] = ()  # the room for that of an item


def page_of(items: Sequence[str], scale: float, pictured: Sequence[str]) -> Page:
    """Those of `items` that are `pictured` get room for a picture, if they can spare it."""
    if len(items) == 1:
        return _page_of_one(items[0], scale, bool(pictured))
    columns = ceil(len(items) / MOST_ROWS)
    has_pictures = bool(pictured) and columns == 1
    area = PAGE._replace(right=PAGE.right - ROW_PICTURE * has_pictures)
    cells = _cells(area, len(items), columns, GUTTER)
    scale, count = _fitted(items, cells[0], scale, fewest=1)
    rows, pictures = list[Row](), []
    for item, cell in zip(items, cells, strict=True):
        rows += _practice(item, cell, scale, count, _extent(items), models=1)
        if has_pictures and item in pictured:
            pictures.append(
                (item, Box(area.right + 30, cell.top + 20, PAGE.right, cell.bottom - 20))
            )
    return Page(PAGE, rows, pictures)


def models_of(items: Sequence[str]) -> Page:
    """Only the models, as large as a screen allows."""
    extent, scale = _extent(items), LARGEST_SCALE
    width, height = extent.width * scale, extent.height * scale
    columns = min(len(items), ceil(sqrt(len(items) * height / width)))
    frame = Box(0, 0, width * columns, height * ceil(len(items) / columns))
    cells = zip(items, _cells(frame, len(items), columns), strict=True)
    return Page(frame, [_model(item, cell, scale, extent) for item, cell in cells])


def _page_of_one(item: str, scale: float, is_pictured: bool) -> Page:
    extent = _extent([item])
    has_picture = is_pictured and (PAGE.width - PICTURE) / extent.width >= scale
    width = PAGE.width - PICTURE * has_picture
    large = min(LARGEST_SCALE, LARGEST_MODEL / extent.height, width / extent.width)
    head = Box(0, 0, width, extent.height * large)
    pictures = [(item, head._replace(left=width + 50, right=PAGE.right))] if has_picture else []
    parts = list(item) if is_one_letter(item) else [item]
    cells = _cells(PAGE._replace(top=head.bottom + 20), len(parts), columns=1)
    scale, count = _fitted(parts, cells[0], scale, fewest=4 // len(parts))
    rows = [_model(item, head, large, extent)]
    for part, cell in zip(parts, cells, strict=True):
        rows += _practice(part, cell, scale, count, extent, models=2)
    return Page(PAGE, rows, pictures)


def _extent(items: Sequence[str]) -> Box:
    """What a row needs to hold any one of them."""
    _, tops, rights, bottoms = zip(*(written(item).box for item in items), strict=True)
    return Box(-INDENT, min(tops) - CLEARANCE, max(rights) + INDENT, max(bottoms) + CLEARANCE)


def _cells(area: Box, count: int, columns: int, gutter: float = 0) -> list[Box]:
    across, down = (area.width + gutter) / columns, area.height / ceil(count / columns)
    places = (divmod(i, columns) for i in range(count))
    corners = ((area.left + column * across, area.top + row * down) for row, column in places)
    return [Box(x, y, x + across - gutter, y + down) for x, y in corners]


def _fitted(items: Sequence[str], cell: Box, wanted: float, fewest: int) -> tuple[float, int]:
    """The scale, and the number of rows that then fill a cell."""
    extent = _extent(items)
    scale = min(wanted, cell.width / extent.width)
    count = max(fewest, round(cell.height / (extent.height * scale)))
    if count == 1:  # a lone row grows into the room that a second would have had
        scale = min(wanted * 1.3, cell.width / extent.width)
    return min(scale, cell.height / (count * extent.height)), count


def _row(cell: Box, scale: float, extent: Box, copies: Sequence[Copy]) -> Row:
    return Row(cell.left, cell.right, cell.centre[1] - extent.centre[1] * scale, scale, copies)


def _model(item: str, cell: Box, scale: float, extent: Box) -> Row:
    x = cell.centre[0] - written(item).box.width * scale / 2
    return _row(cell, scale, extent, [Copy(item, x, Help.MODEL)])


def _practice(
    item: str, cell: Box, scale: float, count: int, extent: Box, models: int
) -> Iterator[Row]:
    """`count` rows. The first begins with models, and the last leaves the pupil alone."""
    width = written(item).box.width
    pitch = max(width, 30) + (BETWEEN_LETTERS if len(item) == 1 else BETWEEN_WORDS)
    spare = max(0, cell.width / scale - 2 * INDENT - width)
    across = 1 + int(spare / pitch)
    pitch = min(spare / max(1, across - 1), pitch * 1.4)
    for number, line in enumerate(_cells(cell, count, columns=1)):
        helps = [Help.DOTS] * across
        if number == 0:
            helps[:models] = [Help.MODEL] * min(models, across)
        elif number == count - 1:
            helps[across // 2 :] = [Help.START] * (across - across // 2)
        xs = (cell.left + (INDENT + pitch * i) * scale for i in range(across))
        yield _row(line, scale, extent, list(map(Copy, [item] * across, xs, helps)))
