"""A stack, queue or list, drawn beside the grid as one numbered column with its ends named."""

from typing import NamedTuple

from mazesheets.core.grid import Box
from mazesheets.draw.drawing import BLACK, Drawing, Label, Shape, joined, line, rectangle
from mazesheets.layout.widths import ems
from mazesheets.lessons.inks import FAINT, FILLS, WALL, dashed_box

ROWS = 7  # beside the grid, and as tall as it
EXERCISE_ROWS = 12  # a pupil writes out more of the pile


class Entry(NamedTuple):
    name: str
    state: str  # a key of FILLS, or "taken" for the one that has just left


def draw_pile(
    entries: list[Entry] | None, ends: tuple[str, str], beside: Box, rows: int
) -> Drawing:
    """`entries` go from the bottom up, and `ends` are the words for the first and the last.

    Without `entries`, it is empty boxes for a pupil to write in.
    """
    height = max(beside.height, 0.6 * beside.width, 3) / ROWS
    small, left = 0.68 * height, beside.right + 1.3 * height
    right = left + 2.1 * height
    base = line([(left, beside.bottom), (right, beside.bottom)])
    shapes, labels = [Shape("pile", base, stroke=WALL, width=height / 8)], []
    boxes = [
        Box(left, beside.bottom - (row + 1) * height, right, beside.bottom - row * height)
        for row in range(rows)
    ]
    if entries is None:
        shapes.append(
            Shape("ruled", joined(map(rectangle, boxes)), stroke=FAINT, width=height / 18)
        )
        labels.append(
            Label((right + small * (0.3 + ems(ends[0]) / 2), boxes[0].centre[1]), ends[0], small)
        )
        entries = []
    held = [index for index, entry in enumerate(entries) if entry.state != "taken"]
    for box, index in zip(boxes, _rows(entries, rows), strict=False):
        labels.append(
            Label(box.centre, "…" if index is None else entries[index].name, 0.75 * height)
        )
        if index is None:
            continue
        if index not in held:
            shapes.append(Shape("taken", dashed_box(box), stroke=BLACK, width=height / 12))
            continue
        shapes.append(Shape("pile", rectangle(box), FILLS[entries[index].state], WALL, height / 20))
        y = box.centre[1]
        labels.append(Label((left - 0.55 * height, y), str(held.index(index) + 1), small))
        words = [word for word, end in zip(ends, (held[0], held[-1]), strict=True) if end == index]
        for place, word in enumerate(words):
            x = right + small * (0.3 + ems(word) / 2)
            labels.append(Label((x, y + small * ((len(words) - 1) / 2 - place)), word, small))
    far = right + small * (0.3 + max(map(ems, ends)))
    frame = Box(beside.right, boxes[-1].top, far, beside.bottom + height / 4)
    return Drawing(frame.grown(0.05), shapes, labels=labels)


def _rows(entries: list[Entry], most: int) -> list[int | None]:
    """Which entry each row shows. A high pile keeps both ends and what changed; None is a gap."""
    last = len(entries) - 1
    taken = [index for index, entry in enumerate(entries) if entry.state == "taken"]
    rows: list[int | None] = list(range(len(entries)))
    for reach in range(most, 0, -1):
        if len(rows) <= most:
            break
        rows = []
        for index in range(len(entries)):
            if index <= reach // 2 or last - index < reach or index in taken:
                rows.append(index)
            elif rows[-1] is not None:
                rows.append(None)
    return rows
