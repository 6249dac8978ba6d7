"""What a style of drawing is given, and what it gives back."""

from collections.abc import Callable
from typing import NamedTuple

from mazesheets.core.maze import Maze
from mazesheets.draw.bridges import Bridge
from mazesheets.draw.distances import Shading
from mazesheets.draw.drawing import Shape
from mazesheets.draw.ends import End


class Subject(NamedTuple):
    maze: Maze
    ends: list[tuple[End, float]]  # each with the width of its cell
    corridor: float  # between the middles of the lines on its two sides
    line_width: float
    colour: str
    shading: Shading


class Layers(NamedTuple):
    below: list[Shape]  # the solution and the markers go between these two
    above: list[Shape]
    bridges: list[Bridge]


class Style(NamedTuple):
    draw: Callable[[Subject], Layers]
    corridor: float  # as a share of the grid's
    route: float  # the solution's width, as a share of that corridor
    clearing: float  # the share of its cell in which a marker stands
