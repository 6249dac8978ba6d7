"""A clock. Its numerals stand outside its marks, so that no hand covers one."""

from mazesheets.content.topics.everyday.figures.ink import BOLD, dialled, stroked
from mazesheets.core.grid import Box
from mazesheets.draw.diagram import Diagram
from mazesheets.draw.drawing import BLACK, Drawing, Label, Shape, circle, joined, line
from mazesheets.words import N_

RIM, NUMERALS, MARKS = 4.3, 3.37, 2.6  # radii: it is 33 mm across at 11 pt


def _marks(count: int, length: float, width: float) -> Shape:
    ends = ([dialled(n / count, MARKS - length), dialled(n / count, MARKS)] for n in range(count))
    return stroked("marks", joined(map(line, ends)), width)


_FACE = [
    stroked("rim", circle((0, 0), RIM), BOLD),
    _marks(60, 0.18, BOLD / 2),
    _marks(12, 0.32, BOLD),
    Shape("pivot", circle((0, 0), 0.24), fill=BLACK),
]
_NUMERALS = [Label(dialled(hour / 12, NUMERALS), str(hour), 1) for hour in range(1, 13)]


def clock(hour: int, minute: int) -> Diagram:
    hands = [
        stroked("hand", line([(0, 0), dialled((hour + minute / 60) / 12, 1.4)]), 0.3),
        stroked("hand", line([(0, 0), dialled(minute / 60, 2.25)]), BOLD),
    ]
    numeral, marks = divmod(minute, 5)
    return Diagram(
        Drawing(Box(0, 0, 0, 0).grown(RIM + BOLD), _FACE + hands, labels=_NUMERALS),
        {"kind": "clock", "hour": hour, "minute": minute},
        N_("A clock. Short hand: past {hour}. Long hand: at mark {marks} after {numeral}.")
        if marks
        else N_("A clock. Short hand: at or past {hour}. Long hand: at {numeral}."),
        {"numeral": numeral or 12, "marks": marks},
    )
