"""A puzzle as places and the moves between them, which is all that a player on a screen knows.

A place is a state of the game: a spot on the figure, and whatever else decides the next move, such
as a heading or the keys held. So several places may share a spot, as where a road crosses itself.
Moves join states and not spots, and the player needs to know no rule but them.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mazesheets.core.grid import Pair, Point
from mazesheets.draw.diagram import Diagram

Place = int


class Move(NamedTuple):
    tail: Place
    head: Place
    bends: Sequence[Point] = ()  # where its line turns on the way
    covered: float = 0  # the length of its middle that runs under a bridge


class Bar(NamedTuple):
    """A move that the figure seems to offer, and that a rule refuses."""

    reason: str
    to: Point | None = None  # none stands for every move that is not allowed


class Answer(NamedTuple):
    leads_to: Place
    text: str
    letter: str = ""  # if that stands for it in the figure
    at: Point | None = None  # where it is written, if not at the place that it leads to


class Ask(NamedTuple):
    """A question, with its answers in an order that tells nothing."""

    text: str
    answers: Sequence[Answer]
    number: int | None = None
    figure: Diagram | None = None


@dataclass(frozen=True, kw_only=True)
class Course:
    """In the units of its puzzle's figure."""

    places: Sequence[Point]  # the spot of each
    moves: Sequence[Move]
    legs: Sequence[Pair]  # a start and a finish for each line that is to be drawn
    room: float  # how wide the way usually is: a finger is followed while it stays about so near
    line: float  # the pencil's width
    is_one_way: bool = False  # else each move can be made from either end
    is_hopped: bool = False  # a move passes over other spots, and only its landing counts
    bars: Mapping[Place, Sequence[Bar]] = field(default_factory=dict)
    labels: Mapping[Place, str] = field(default_factory=dict)
    asks: Mapping[Place, Ask] = field(default_factory=dict)
    # The places that are coloured in when reached, each with its corners as seen from its middle.
    tiles: Mapping[Place, Sequence[Point]] = field(default_factory=dict)
    is_picture: bool = False  # its tiles make one, and the line is only the means
    # The one right way, if there is more to it than finding the finish. It never leaves the server.
    route: Sequence[Place] | None = None
    setback: str = ""  # what to say at the end of another way, if more than that it is wrong
