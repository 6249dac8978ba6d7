"""A comparison on paper: the samples, then a table with a plot for each measure."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from mazesheets.core.grid import Box
from mazesheets.documents.worksheet import FOOTER_POINTS, GAP_MM, THUMBNAIL_POINTS
from mazesheets.draw.figure import Figure
from mazesheets.i18n import decimal_in, translations
from mazesheets.layout.page import (
    Block,
    Page,
    Picture,
    Text,
    by_the_page,
    printable_area,
    scale_to_fit,
)
from mazesheets.layout.typeset import at_bottom, at_top, below, height_mm, line_count, tiles
from mazesheets.lessons.comparison import MEASURES, Spread
from mazesheets.lessons.plot import range_plot
from mazesheets.words import N_

POINTS = 12
NOTE_POINTS = 10
ROW_MM = height_mm(1, POINTS)
COLUMN_EDGES_MM = 0, 46, 58, 76, 91
LEAST_SAMPLE_MM = 28  # if they would be smaller, the samples get a page to themselves
FINEST_CORRIDOR_MM = 0.6
HEADINGS = N_("Min"), N_("Mean"), N_("Max")


class Entry(NamedTuple):
    name: str
    structure: str
    sample: Figure
    spreads: Mapping[str, Spread]


def pages(
    entries: Sequence[Entry], words: tuple[str, str, str, str], size: tuple[float, float], lang: str
) -> list[Page]:
    """`words` are the title, instructions, measures' meanings and footer. Empty if no room."""
    area = printable_area(size)
    title = at_top(area, words[0], "title", 20, least=14)
    instructions = at_top(below(area, title), words[1], "instructions", POINTS)
    footer = at_bottom(area, words[3], "footer", FOOTER_POINTS)
    meanings = at_bottom(
        area._replace(bottom=footer.box.top - 1), words[2], "instructions", NOTE_POINTS
    )
    space = below(area, instructions, GAP_MM)._replace(bottom=meanings.box.top)
    table_mm = (len(entries) + 1) * ROW_MM + GAP_MM
    if table_mm > space.height:
        return []

    def tables(measures: Sequence[str], top: float) -> list[Block]:
        boxes = (space._replace(top=top + n * table_mm) for n in range(len(measures)))
        return [
            b for m, box in zip(measures, boxes, strict=True) for b in _table(entries, m, box, lang)
        ]

    above = space._replace(bottom=space.bottom - len(MEASURES) * table_mm - GAP_MM)
    if samples := _samples(entries, above, LEAST_SAMPLE_MM):
        bodies = [samples + tables(list(MEASURES), above.bottom + GAP_MM)]
    elif samples := _samples(entries, space, 0):
        shares = by_the_page(list(MEASURES), int(space.height // table_mm))
        bodies = [samples, *(tables(measures, space.top) for measures in shares)]
    else:
        return []
    return [Page([title, instructions, *body, meanings, footer]) for body in bodies]


def _samples(entries: Sequence[Entry], space: Box, least_mm: float) -> list[Block]:
    """The sample mazes, in the columns that make them largest. None if still too small."""
    frame = entries[0].sample.frame

    def rooms(columns: int) -> list[tuple[Box, Box]]:
        """Each sample's tile, and the space in it above the caption."""
        boxes = tiles(space, columns, ceil(len(entries) / columns), GAP_MM)
        width = boxes[0].width
        names = max(line_count(each.name, POINTS, width) for each in entries)
        notes = max(line_count(each.structure, THUMBNAIL_POINTS, width) for each in entries)
        words_mm = height_mm(names, POINTS) + height_mm(notes, THUMBNAIL_POINTS)
        return [(box, box._replace(bottom=box.bottom - words_mm)) for box in boxes]

    best = max(map(rooms, range(1, 7)), key=lambda each: scale_to_fit(frame, each[0][1]))
    unit_mm = scale_to_fit(frame, best[0][1])
    if unit_mm * frame.span < least_mm or unit_mm * entries[0].sample.corridor < FINEST_CORRIDOR_MM:
        return []
    blocks: list[Block] = []
    for entry, (tile, room) in zip(entries, best, strict=False):
        picture = Picture.fitted(room, frame, entry.sample.draw, entry.name)
        name = at_top(tile._replace(top=picture.box.bottom), entry.name, "caption", POINTS)
        blocks += (
            picture,
            name,
            at_top(below(tile, name), entry.structure, "under", THUMBNAIL_POINTS),
        )
    return blocks


def _table(entries: Sequence[Entry], measure: str, space: Box, lang: str) -> list[Block]:
    _ = translations(lang).gettext
    rows = [[_(MEASURES[measure]), *map(_, HEADINGS)]]
    for entry in entries:
        least, mean, most = entry.spreads[measure]
        rows.append([entry.name, str(least), decimal_in(lang, mean), str(most)])
    edges = [space.left + edge for edge in COLUMN_EDGES_MM]
    blocks: list[Block] = []
    for number, row in enumerate(rows):
        top = space.top + number * ROW_MM
        for column, text in enumerate(row):
            role = ("number" if column else "item") + ("" if number else " heading")
            blocks.append(
                Text(Box(edges[column], top, edges[column + 1], top + ROW_MM), text, role, POINTS)
            )
    box = Box(edges[-1] + GAP_MM, space.top, space.right, space.top + len(rows) * ROW_MM)
    plot = range_plot([entry.spreads[measure] for entry in entries], box.width / ROW_MM)
    return [*blocks, Picture(box, plot, rows[0][0])]
