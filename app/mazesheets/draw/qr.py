"""A QR code as a drawing."""

from itertools import groupby

import segno

from mazesheets.core.grid import Box
from mazesheets.draw.drawing import BLACK, Drawing, Path, Shape, rectangle


def qr_code(address: str) -> Drawing:
    """The code without its blank margin. The page's layout must leave that."""
    rows = segno.make_qr(address, error="l").matrix
    path: Path = []
    for y, row in enumerate(rows):
        for dark, run in groupby(range(len(row)), row.__getitem__):
            if dark:
                xs = list(run)
                path += rectangle(Box(xs[0], y, xs[-1] + 1, y + 1))
    return Drawing(
        Box(0, 0, len(rows), len(rows)), [Shape("qr", path, fill=BLACK)], is_scanned=True
    )
