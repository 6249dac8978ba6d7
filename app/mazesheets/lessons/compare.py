"""Algorithms side by side: a sample of each, and its figures over a range of seeds."""

from typing import Any

from mazesheets.core.algorithms import ALGORITHMS
from mazesheets.core.grid import Box
from mazesheets.draw.arcs import without_arcs
from mazesheets.draw.drawing import Drawing, Label, moved
from mazesheets.draw.figure import Figure
from mazesheets.draw.look import Look
from mazesheets.kind import Kind
from mazesheets.layout.page import Document, Fact, Picture
from mazesheets.layout.site import Site
from mazesheets.lessons import tables
from mazesheets.lessons.compare_options import CompareOptions
from mazesheets.lessons.comparison import Spread, spreads
from mazesheets.lessons.scripts import LESSONS
from mazesheets.making.carving import Recipe, carve
from mazesheets.making.shaping import Form, shaped
from mazesheets.making.walled import ALONE
from mazesheets.options.ranges import numbers_in
from mazesheets.options.twists import MazeOptions
from mazesheets.words import N_

MOST_COLUMNS = 3  # of the figure alone


def _spreads(maze: MazeOptions, seeds: str) -> dict[str, Spread]:
    return spreads(map(Recipe.of(maze).carve, numbers_in(seeds)))


def document(options: CompareOptions, _site: Site) -> Document:
    _ = options.translate
    entries = [
        tables.Entry(
            _(ALGORITHMS[maze.algorithm].label),
            _(LESSONS[maze.algorithm].structure),
            Figure(carve(maze), Look()),
            _spreads(maze, options.seeds),
        )
        for maze in options.mazes
    ]
    title = options.title or _("Maze algorithms compared")
    seeds = options.seeds.replace("-", "–").replace(",", ", ")
    footer = f"{options.width} × {options.height} · " + _("Seeds") + f" {seeds}"
    instructions = options.instructions or _(
        "Under each sample: what its algorithm remembers. A bar runs from the least to the most "
        "over all seeds, and its dot is the mean."
    )
    size = options.paper_sizes()[0]
    pages = tables.pages(entries, (title, instructions, footer), size, options.lang)
    mazes = Fact(N_("Mazes measured"), str(len(entries) * len(numbers_in(options.seeds))))
    return Document(title, options.lang, size, pages, [mazes])


def picture(options: CompareOptions) -> Picture:
    """The samples alone, each over its name."""
    figures = {maze.algorithm: Figure(carve(maze), Look()) for maze in options.mazes}
    one = next(iter(figures.values()))
    columns, text = min(len(figures), MOST_COLUMNS), one.frame.width / 11
    across, down = one.frame.width + text, one.frame.height + 2.5 * text
    frame = Box(0, 0, columns * across, -(-len(figures) // columns) * down)

    def draw(unit_mm: float) -> Drawing:
        shapes, labels = [], []
        for index, (name, figure) in enumerate(figures.items()):
            x, y = index % columns * across, index // columns * down
            offset = x + text / 2 - one.frame.left, y + text / 2 - one.frame.top
            for shape in figure.draw(unit_mm).shapes:
                shapes.append(shape._replace(path=moved(without_arcs(shape.path), 1, offset)))
            words = options.translate(ALGORITHMS[name].label)
            labels.append(Label((x + across / 2, y + down - text), words, text))
        return Drawing(frame, shapes, one.corridor, labels)

    return Picture.fitted(ALONE, frame, draw, options.translate(N_("Maze algorithms compared")))


def data(options: CompareOptions) -> dict[str, Any]:
    def entry(maze: MazeOptions) -> dict[str, Any]:
        figures = _spreads(maze, options.seeds)
        return {
            "algorithm": maze.algorithm,
            "structure": options.translate(LESSONS[maze.algorithm].structure),
            **{measure: spread._asdict() for measure, spread in figures.items()},
            "passages": sorted(carve(maze).passages),
        }

    return {
        "width": options.width,
        "height": options.height,
        "seeds": numbers_in(options.seeds),
        "cells": shaped(Form.of(options)).grid.centres,
        "algorithms": list(map(entry, options.mazes)),
    }


COMPARE = Kind(
    name="compare",
    path="/compare",
    label=N_("Comparison"),
    summary=N_("The algorithms side by side, with their figures."),
    options=CompareOptions,
    starter={"seeds": "1-30"},
    sample="size=8x7&seeds=1",
    work=lambda options: options.work,
    document=document,
    data=data,
    picture=picture,
)
