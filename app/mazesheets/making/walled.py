"""A puzzle: one maze, and all that a sheet says about it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar
from urllib.parse import urlencode

from mazesheets.core.algorithms import ALGORITHMS
from mazesheets.core.grid import Box
from mazesheets.core.grids import GRIDS
from mazesheets.core.measure import dead_ends, decisions
from mazesheets.core.solve import Route, solve
from mazesheets.draw.drawing import Drawing
from mazesheets.draw.figure import Figure
from mazesheets.layout.listing import Listing, with_list
from mazesheets.layout.page import Picture, scale_to_fit
from mazesheets.layout.typeset import isolated
from mazesheets.making import code
from mazesheets.making.carving import target
from mazesheets.making.shaping import Form
from mazesheets.options.level import LevelOptions
from mazesheets.options.look import LookOptions
from mazesheets.options.pages import PagesOptions
from mazesheets.options.paper import PaperOptions
from mazesheets.options.twists import DIFFICULTIES, MazeOptions
from mazesheets.options.view import ViewOptions

ALONE = Box(0, 0, 170, 170)  # in mm: a figure that is pasted into a document fits its text width
NARROWEST_ALONE_MM = 1.6


class PuzzleOptions(
    PagesOptions, PaperOptions, LookOptions, ViewOptions, MazeOptions, LevelOptions
):
    """What every kind of puzzle takes, alone, in a pack or in a class set."""

    kind: ClassVar[str] = "maze"
    smallest_cell_mm: ClassVar[int] = 1  # nothing finer need be carved to know that it cannot print

    @property
    def form(self) -> Form:
        return Form.of(self)


def page_path(kind: str) -> str:
    return "/" if kind == "maze" else f"/{kind}"


@dataclass(frozen=True)
class Puzzle:
    options: PuzzleOptions
    figure: Figure
    title: str
    instructions: str
    more_data: Mapping[str, Any] = field(default_factory=dict)  # its own kind's JSON fields
    is_secret: bool = False  # a code or link would give away a pupil's name
    listing: Listing = field(default_factory=Listing)  # questions that stand beside the figure

    @property
    def kind(self) -> str:
        return self.options.kind

    @cached_property
    def route(self) -> Route | None:
        maze = self.figure.maze
        return solve(maze, *maze.ends) if maze.ends else None

    @cached_property
    def code(self) -> str | None:
        if self.is_secret:
            return None
        return code.encode(self.kind, self.options, self.options.seed_number)

    @property
    def parameters(self) -> dict[str, str]:
        """Those that give this one puzzle again, unsolved."""
        shaping = {"level", "seed", "rings", *code.SETTINGS}
        chosen = {name: text for name, text in self.options.parameters().items() if name in shaping}
        return chosen | ({"endpoints": "true"} if self.options.endpoints else {})

    @property
    def link(self) -> str:
        """The path of its page."""
        if self.code:
            return f"/reprint?code={self.code}"
        return f"{page_path(self.kind)}?{urlencode(self.parameters, safe=',')}"

    @property
    def description(self) -> list[str]:
        """What the footer says, unless the sheet is a pupil's."""
        options, _ = self.options, self.options.translate
        parts = [_("Level {level}").format(level=options.level)] if options.level else []
        parts.append(f"{options.width} × {options.height}")
        if options.applies("algorithm"):
            parts.append(_(ALGORITHMS[options.algorithm].label))
        if options.grid != "square":
            parts.append(_(GRIDS[options.grid].label))
        if options.difficulty != "none":
            parts.append(_(DIFFICULTIES[options.difficulty]))
        return [*parts, _("Seed {seed}").format(seed=isolated(str(options.seed)))]

    def picture(self, space: Box, solved: bool) -> Picture:
        def draw(unit_mm: float) -> Drawing:
            return self.figure.draw(unit_mm, self.route if solved else None)

        _ = self.options.translate
        description = _("A maze with its solution") if solved else _("A maze")
        return Picture.fitted(space, self.figure.frame, draw, description)

    def corridor_mm(self, space: Box) -> float:
        """The narrowest, between the middles of its walls, with the figure in `space`."""
        return scale_to_fit(self.figure.frame, space) * self.figure.corridor

    def slack(self, space: Box, solved: bool) -> float:
        """How many times larger than it must be the figure is in `space`."""
        if solved:
            return self.corridor_mm(space) / self.figure.finest_answer_mm
        return scale_to_fit(self.figure.frame, space) / self.figure.least_unit_mm

    def alone(self) -> Picture:
        """The figure with no paper around it."""
        frame = self.figure.frame
        unit_mm = max(
            scale_to_fit(frame, ALONE),
            NARROWEST_ALONE_MM / self.figure.corridor,
            self.figure.least_unit_mm * 1.01,
        )
        space = Box(0, 0, frame.width * unit_mm, frame.height * unit_mm)
        solved = self.options.solution
        picture = with_list(self.picture(space, solved), self.listing.items(solved))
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
        aim = target(options)
        return {
            "seed": options.seed_number,
            "algorithm": options.algorithm,
            "width": options.width,
            "height": options.height,
            "level": options.level,
            "grid": options.grid,
            "cells": maze.grid.centres,
            "passages": sorted(maze.passages),
            "crossings": [crossing._asdict() for crossing in maze.crossings],
            "start": start,
            "finish": finish,
            "solution": self.route if options.solution else None,
            "stats": self.stats(),
            "target": aim._asdict() if aim else None,
            "code": self.code,
            **self.more_data,
        }
