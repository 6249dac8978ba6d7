"""Finding the sheet of paper in a photo that also shows the desk."""

from collections.abc import Iterator

import numpy as np

from mazesheets.readers.pictures.areas import Area, extent, frame_of, grown, pieces, shrunk, spread
from mazesheets.readers.pictures.pixels import Pixels, lowest, steepness, without_strokes
from mazesheets.readers.pictures.polygons import corners_of, inside, size_of, straightened

SMALLEST_SHEET = 0.12  # of the photo
SMALLEST_DRAWING = 0.15  # of the sheet's length
FAINTEST_EDGE = 0.008  # in steepness: white paper on a pale desk
DIMMEST_PAPER = 120  # of 255
TRIM = 0.015  # of the photo's length: an edge is never quite straight, and casts a shadow


def on_paper(colours: Pixels) -> Pixels:
    """The sheet alone, or the whole picture if it shows none."""
    bare = without_strokes(colours)
    edges = steepness(bare) > FAINTEST_EDGE
    near_edge = grown(edges, 4)
    trim = TRIM * max(edges.shape) + 2
    for corners in sorted(_polygons(bare, edges), key=size_of, reverse=True):
        sheet = inside(corners, colours)
        inner, rim = shrunk(sheet, trim), sheet & ~shrunk(sheet, 1.5)
        if not (rim.any() and inner.any() and near_edge[rim].mean() > 0.85):
            continue
        if _is_crossed(colours, bare, inner, ~grown(sheet, trim)):
            continue
        if _is_paper(bare, sheet) and _is_drawn_on(colours, bare, inner):
            alone = spread(colours, inner)
            is_whole = len(corners) == 4 and not (sheet & frame_of(sheet)).any()
            return straightened(alone, corners) if is_whole else alone
    return colours


def _polygons(bare: Pixels, edges: Area) -> Iterator[Pixels]:
    """The corners of each even or pale area that has at most four sides within the photo."""
    whiteness = lowest(bare)
    inland = np.zeros_like(edges)  # joins the lit and the shaded part of one sheet
    for piece in pieces(~edges, edges.size / 100):
        if not (piece & frame_of(piece)).any():
            inland |= piece
    for area in (
        ~edges,
        shrunk(grown(inland, 20), 20),
        *(whiteness > level for level in range(50, 250, 20)),
    ):
        for piece in pieces(area, SMALLEST_SHEET * area.size / 2):
            corners = corners_of(piece)
            middles = (corners + np.roll(corners, 1, axis=0)) / 2
            within = ((middles > 3) & (middles < np.array(area.shape[::-1]) - 4)).all(axis=1)
            is_large = size_of(corners) > SMALLEST_SHEET * area.size
            if is_large and len(corners) >= 4 and 1 <= within.sum() <= 4:
                yield corners


def _is_paper(bare: Pixels, sheet: Area) -> bool:
    """Paper is pale, and not much darker than its desk. A square silhouette is not."""
    whiteness = lowest(bare)
    paper, desk = (np.percentile(whiteness[part], 75) for part in (sheet, ~sheet))
    return bool(paper > max(DIMMEST_PAPER, 0.85 * desk))


def _is_drawn_on(colours: Pixels, bare: Pixels, inner: Area) -> bool:
    paper = spread(lowest(bare), inner & grown(~inner, 2))
    marks = inner & (lowest(colours) < 0.8 * paper)
    return max(extent(marks)) > SMALLEST_DRAWING * max(extent(inner))


def _is_crossed(colours: Pixels, bare: Pixels, inner: Area, desk: Area) -> bool:
    """A drawing runs on across the edge of a shadow, but never across that of its sheet."""
    strokes = lowest(colours) < 0.75 * lowest(bare)
    if any((line & inner).any() and (line & desk).any() for line in pieces(strokes, 100)):
        return True
    # A solid shape shows as a dark stretch of the margin, with sharp ends.
    margin = inner & grown(~inner, 2)
    whiteness = lowest(bare)[margin]
    is_dark = whiteness < 0.45 * np.percentile(whiteness, 90)
    return bool(is_dark.mean() > 0.05 and (steepness(bare)[margin] > 0.1).any())
