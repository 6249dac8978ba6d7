"""The convex polygon round an area, as rows of x and y."""

import numpy as np
from PIL import Image, ImageDraw

from mazesheets.readers.pictures.areas import Area
from mazesheets.readers.pictures.pixels import Pixels

STRAIGHT = 0.008  # of the perimeter: a side may bulge so far


def corners_of(area: Area) -> Pixels:
    """Clockwise."""
    y = np.flatnonzero(area.any(axis=1))
    left, right = area[y].argmax(axis=1), area.shape[1] - 1 - area[y, ::-1].argmax(axis=1)
    ends = np.r_[left, right] + 1j * np.r_[y, y]
    directions = np.exp(1j * np.radians(np.arange(0.5, 360)))
    hull = ends[(ends / directions[:, None]).real.argmax(axis=1)]
    hull = np.roll(hull, -np.abs(hull - hull.mean()).argmax())  # the farthest point is a corner
    opposite = np.abs(hull - hull[0]).argmax()
    bulge = STRAIGHT * np.abs(hull - np.roll(hull, 1)).sum()
    halves = hull[: opposite + 1], np.r_[hull[opposite:], hull[0]]
    return np.array([(each.real, each.imag) for half in halves for each in _bends(half, bulge)])


def _bends(path: Pixels, bulge: float) -> list[complex]:
    """Douglas and Peucker's simplification, without the last point."""
    chord = path[-1] - path[0]
    off = np.abs(((path - path[0]) * chord.conjugate()).imag)
    if off[farthest := off.argmax()] <= bulge * abs(chord):
        return [path[0]]
    return _bends(path[: farthest + 1], bulge) + _bends(path[farthest:], bulge)


def size_of(corners: Pixels) -> float:
    x, y = corners.T
    return float(abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2)


def inside(corners: Pixels, picture: Pixels) -> Area:
    image = Image.new("1", picture.shape[1::-1])
    ImageDraw.Draw(image).polygon(corners.ravel().tolist(), fill=1)
    return np.asarray(image) > 0


def straightened(colours: Pixels, corners: Pixels) -> Pixels:
    """A rectangle's four corners as seen from straight above, turned as little as possible."""
    sides = np.roll(corners, -1, axis=0) - corners
    lengths = np.hypot(*sides.T)
    first = int(np.argmax(sides[:, 0] / lengths))  # the side that runs most nearly rightwards
    top, right, bottom, left = np.roll(lengths, -first)
    width, height = round((top + bottom) / 2), round((left + right) / 2)
    upright = (0, 0), (width, 0), (width, height), (0, height)
    seen = np.roll(corners, -first, axis=0) + 0.5  # Pillow measures from a pixel's corner
    equations = [
        row
        for (x, y), (u, v) in zip(upright, seen, strict=True)
        for row in ([x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y])
    ]
    view = np.linalg.solve(equations, seen.ravel()).tolist()
    return np.asarray(
        Image.fromarray(colours).transform(
            (width, height), Image.Transform.PERSPECTIVE, view, Image.Resampling.BILINEAR
        )
    )
