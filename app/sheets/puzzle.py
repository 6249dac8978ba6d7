"""A puzzle: one maze, and all that a sheet says about it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from app.draw.drawing import Drawing
from app.draw.figure import Figure
from app.maze.algorithms import ALGORITHMS
from app.maze.grid import Box
from app.maze.measure import dead_ends, decisions
from app.maze.solve import Route, solve
from app.options.maze import MazeOptions
from app.options.paper import PaperOptions
from app.options.view import ViewOptions
from app.sheets.page import Picture, scale_to_fit

ALONE = Box(0, 0, 170, 170)  # in mm: a figure that is pasted into a document fits its text width
SMALLEST_UNIT_ALONE_MM = 1.6


class PuzzleOptions(PaperOptions, ViewOptions, MazeOptions):
    pass


@dataclass(frozen=True)
class Puzzle:
    options: PuzzleOptions
    figure: Figure
    title: str
    instructions: str

    @cached_property
    def route(self) -> Route | None:
        maze = self.figure.maze
        return solve(maze, *maze.ends) if maze.ends else None

    @property
    def footer(self) -> str:
        options, _ = self.options, self.options.translate
        algorithm = _(ALGORITHMS[options.algorithm].label)
        seed = _("Seed {seed}").format(seed=options.seed)
        return f"{options.width} × {options.height} · {algorithm} · {seed}"

    def picture(self, space: Box, solved: bool) -> Picture:
        def draw(unit_mm: float) -> Drawing:
            return self.figure.draw(unit_mm, self.route if solved else None)

        _ = self.options.translate
        description = _("A maze with its solution") if solved else _("A maze")
        return Picture.fitted(space, self.figure.frame, draw, description)

    def alone(self) -> Picture:
        """The figure with no paper around it."""
        frame = self.figure.frame
        unit_mm = max(scale_to_fit(frame, ALONE), SMALLEST_UNIT_ALONE_MM)
        space = Box(0, 0, frame.width * unit_mm, frame.height * unit_mm)
        picture = self.picture(space, self.options.solution)
        return picture._replace(description=self.options.title or picture.description)

    def stats(self) -> dict[str, int | None]:
        maze, route = self.figure.maze, self.route
        return {
            "dead_ends": len(dead_ends(maze)),
            "route_length": len(route) if route else None,
            "decisions": decisions(maze, route) if route else None,
        }

    def data(self) -> dict[str, Any]:
        options, maze = self.options, self.figure.maze
        start, finish = maze.ends or (None, None)
        return {
            "seed": options.seed_number,
            "algorithm": options.algorithm,
            "width": options.width,
            "height": options.height,
            "cells": maze.grid.centres,
            "passages": sorted(maze.passages),
            "start": start,
            "finish": finish,
            "solution": self.route if options.solution else None,
            "stats": self.stats(),
        }
