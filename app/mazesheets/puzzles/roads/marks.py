"""What is drawn on a road. Points are complex numbers, and `along` is a direction of length 1."""

from collections.abc import Iterable

import numpy as np

from mazesheets.content.stories.story import Way
from mazesheets.core.grid import Point
from mazesheets.draw.drawing import Path, joined, line, polygon
from mazesheets.puzzles.roads.scenery import Disc

SQUARE = 0, 1, 1 + 1j, 1j
CHEQUERS_ACROSS, CHEQUERS_DEEP = 8, 2
_ARROW = -0.1 - 0.1j, 0.35 - 0.1j, 0.35 - 0.3j, 0.8, 0.35 + 0.3j, 0.35 + 0.1j, -0.1 + 0.1j
_MARKS: dict[Way, list[complex]] = {
    Way.ROAD: [-0.08, 0.08],
    Way.RAILS: [-0.2j, 0.2j],
    Way.WATER: [complex(x, 0.025 * np.sin(x * 39)) for x in np.linspace(-0.12, 0.12, 10)],
    Way.PATH: [-0.002, 0.002],
}


def point(at: complex) -> Point:
    return float(at.real), float(at.imag)


def surface(way: Way, middles: Iterable[tuple[complex, complex]]) -> Path:
    """A light mark at each place and direction, which tells a road from the ground beside it."""

    def mark(at: complex, along: complex) -> Path:
        turn = 1 if way is Way.WATER else along  # ripples stay level
        return line([point(at + offset * turn) for offset in _MARKS[way]])

    return joined(sorted(mark(at, along) for at, along in middles))


def arrow(at: complex, along: complex, size: float) -> Path:
    return polygon([point(at + along * size * corner) for corner in _ARROW])


def chequers(clearing: Disc, mouth: complex, side: float) -> Path:
    """A finishing line that follows the inside of the clearing's rim."""
    centre, radius = clearing
    middle = np.angle(mouth - centre)

    def bent(at: complex) -> Point:
        angle = middle + (at.imag - CHEQUERS_ACROSS / 2) * side / radius
        return point(centre + (radius - at.real * side) * np.exp(1j * angle))

    return joined(
        polygon([bent(complex(row, i) + corner) for corner in SQUARE])
        for row in range(CHEQUERS_DEEP)
        for i in range(row % 2, CHEQUERS_ACROSS, 2)
    )
