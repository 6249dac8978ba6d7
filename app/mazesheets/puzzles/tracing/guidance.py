"""Where a letter's stroke numbers, arrows and dots go, and the way that a finger takes."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from math import atan2, cos, dist
from typing import NamedTuple

from mazesheets.core.grid import Point
from mazesheets.puzzles.tracing.ruler import Ruler
from mazesheets.puzzles.tracing.strokes import Bend, Stroke, strokes_of

# In hundredths of a capital's height.
BADGE = 8  # the radius of the dot that holds a stroke's number
SHORT_STROKE = 46  # its number stands before it, and so does not hide it
SHORTEST_RUN = 23  # with an arrow, unless it begins a stroke
ARROW, CLEAR = 13, 11  # its length, and the room that its head needs
STEP = 9  # of a finger


class Guide(NamedTuple):
    badge: Point
    arrows: list[list[Point]]  # the shaft of each, from tail to tip
    trail: list[Point]  # for a finger; none for a dot


@cache
def guides_of(letter: str) -> list[Guide]:
    """One for each stroke."""
    strokes, badges, trails = strokes_of(letter), list[Point](), []
    for stroke in strokes:
        ruler = Ruler(stroke)
        # Of two strokes from one place, the later has its number a little way along.
        free = (d for d in range(int(ruler.length)) if _gap(ruler.at(d), badges) > 2.1 * BADGE)
        skipped = next(free, 0)
        is_short = 0 < ruler.length < SHORT_STROKE and not skipped
        badges.append(_before(ruler) if is_short else ruler.at(skipped))
        trails.append(_trail(stroke, skipped) if ruler.length else [])
    return list(map(Guide, badges, _arrows(strokes, badges), trails))


@cache
def dots_of(letter: str, spacing: int) -> list[Point]:
    """Along its strokes, and only once where the pencil passes twice. Stems keep all theirs."""
    runs = [run for stroke in strokes_of(letter) for run in _runs(stroke)]
    dots: list[Point] = []
    for run in sorted(runs, key=lambda run: (len(run), -Ruler(run).length)):
        for dot in Ruler(run).spaced(spacing):
            if _gap(dot, dots) > 0.65 * spacing:
                dots.append(dot)
    return dots


def _gap(point: Point, others: Sequence[Point]) -> float:
    return min((dist(point, other) for other in others), default=float("inf"))


def _before(ruler: Ruler) -> Point:
    (x, y), (x1, y1) = ruler.at(0), ruler.at(1)
    return x - (x1 - x) * BADGE * 0.8, y - (y1 - y) * BADGE * 0.8


def _arrows(strokes: Sequence[Stroke], badges: Sequence[Point]) -> Iterator[list[list[Point]]]:
    """Those of each stroke. Where the pencil passes twice, the first pass has the arrow."""
    runs = [[Ruler(run) for run in _runs(stroke)] for stroke in strokes]
    ink = [run.spaced(3) for own in runs for run in own]
    passed: list[Point] = []
    for own in runs:
        arrows = []
        for run in own:
            points = ink.pop(0)
            to_come = [point for later in ink for point in later if _gap(point, points) > 1.6]
            if run.length >= (ARROW if run is own[0] else SHORTEST_RUN):
                arrows.append(_arrow(run, passed + to_come, badges))
            passed += points
        yield arrows


def _arrow(run: Ruler, ink: Sequence[Point], badges: Sequence[Point]) -> list[Point]:
    """At the first place that is clear of the other strokes, or else the clearest."""

    def room(tip: int) -> float:
        head, tail = run.at(tip - 2), run.at(tip - ARROW)
        beside_badges = min(_gap(head, badges) - 4, _gap(tail, badges)) - BADGE
        return min(_gap(head, ink), _gap(tail, ink) + CLEAR / 2, 3 * beside_badges, CLEAR)

    first = min(2 * ARROW, int(run.length))
    tip = max([*range(first, int(run.length) + 1), *range(first, ARROW, -1)], key=room)
    return [run.at(tip - ARROW * i / 4) for i in range(4, -1, -1)]


def _straightness(before: Bend, after: Bend) -> float:
    """1 where the pencil goes straight on, and -1 where it turns right back."""
    one, other = (atan2(b[1] - a[1], b[0] - a[0]) for a, b in (before[-2:], after[:2]))
    return cos(one - other)


def _runs(stroke: Stroke) -> list[Stroke]:
    """Its parts between corners."""
    corners = [i for i, pair in enumerate(pairwise(stroke), 1) if _straightness(*pair) < 0.8]
    return [stroke[start:end] for start, end in pairwise([0, *corners, len(stroke)])]


def _trail(stroke: Stroke, skipped: float) -> list[Point]:
    """A line that is gone over twice is one step each way, so a finger may turn a little early."""
    ruler, bends, single = Ruler(stroke), [list(bend) for bend in stroke], set[int]()
    for i, (before, after) in enumerate(pairwise(stroke)):
        if len(before) == len(after) == 2 and _straightness(before, after) < -0.999:
            fork = min(before[0], after[1], key=lambda end: dist(end, after[0]))
            bends[i][1], bends[i + 1][0] = fork, fork
            single.add(i)
    trail = [ruler.at(skipped)]
    for i, bend in enumerate(bends):
        own = Ruler([bend])
        places = own.spaced(STEP)
        for n, place in enumerate(places[1:], 1):
            along = ruler.start_of(i) + own.length * n / (len(places) - 1)
            if own.length and along > skipped + STEP / 3:
                trail.append(place)
        if i in single:
            trail += stroke[i][-1], bend[-1]
    return trail
