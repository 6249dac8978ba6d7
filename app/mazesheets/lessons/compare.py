"""Algorithms side by side: a sample of each, and its figures over a range of seeds."""

from functools import partial
from typing import Any

from mazesheets.core.algorithms import ALGORITHMS
from mazesheets.core.grid import Box
from mazesheets.documents.poster import handout_surfaces
from mazesheets.draw.arcs import without_arcs
from mazesheets.draw.drawing import Drawing, Label, moved
from mazesheets.draw.figure import Figure
from mazesheets.draw.look import Look
from mazesheets.layout.page import ALONE, Document, Fact, Picture
from mazesheets.lessons import tables
from mazesheets.lessons.compare_options import (
    COMPARE_GROUPS,
    SEEDS,
    check_limits,
    comparing_work,
    samples_of,
)
from mazesheets.lessons.comparison import Spread, spreads
from mazesheets.lessons.scripts import LESSONS
from mazesheets.lessons.shrinking import no_room
from mazesheets.options.advice import advised
from mazesheets.options.carving import ALGORITHM
from mazesheets.options.paper import INSTRUCTIONS, LANG, TITLE, translator
from mazesheets.options.ranges import numbers_in
from mazesheets.options.schema import Options
from mazesheets.options.shape import HEIGHT, WIDTH
from mazesheets.options.tiles import check_tiles
from mazesheets.puzzles.common.carving import Recipe, carve
from mazesheets.puzzles.common.shaping import Blueprint, shaped
from mazesheets.puzzles.kind import Kind, LessonSheet
from mazesheets.words import N_

MOST_COLUMNS = 3  # of the figure alone


def _spreads(maze: Options, seeds: str) -> dict[str, Spread]:
    return spreads(map(Recipe.of(maze).carve, numbers_in(seeds)))


def document(options: Options, size: tuple[float, float] | None) -> Document:
    """`size` is that of a booklet's page, in place of the paper's."""

    def from_one_seed(each: Options) -> Document:
        """Laid out as the real one is, for much less work."""
        return _document(each, "0", size)

    return advised(lambda each: _document(each, each[SEEDS], size), options, trial=from_one_seed)


def _document(options: Options, measured: str, size: tuple[float, float] | None) -> Document:
    check_limits(options)
    _ = translator(options)
    entries = [
        tables.Entry(
            _(ALGORITHMS[maze[ALGORITHM]].label),
            _(LESSONS[maze[ALGORITHM]].structure),
            Figure(carve(maze), Look()),
            _spreads(maze, measured),
        )
        for maze in samples_of(options)
    ]
    title = options[TITLE] or _("Maze algorithms compared")
    seeds = options[SEEDS].replace("-", "–").replace(",", ", ")
    footer = f"{options[WIDTH]} × {options[HEIGHT]} · " + _("Seeds") + f" {seeds}"
    instructions = options[INSTRUCTIONS] or _(
        "Under each sample: what its algorithm remembers. A bar runs from the least to the most "
        "over all seeds, and its dot is the mean."
    )
    meanings = _(
        "A dead end is a cell with one passage. Route length counts the cells from corner to "
        "corner. Decisions are the side branches off that route that go at least 3 cells deep."
    )
    surface = handout_surfaces(options, size)[0]
    pages = tables.pages(
        entries, (title, instructions, meanings, footer), surface.size, options[LANG]
    )
    if not pages:
        raise no_room(options)
    mazes = Fact(N_("Mazes measured"), str(len(entries) * len(numbers_in(options[SEEDS]))))
    check_tiles(options, posters=len(pages))
    printed, facts = surface.printed(pages, _), [mazes, *surface.facts(options[LANG])]
    return Document(title, options[LANG], surface.paper, printed, facts, surface.notes(_))


def picture(options: Options) -> Picture:
    """The samples alone, each over its name."""
    check_limits(options)
    figures = {maze[ALGORITHM]: Figure(carve(maze), Look()) for maze in samples_of(options)}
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
            words = translator(options)(ALGORITHMS[name].label)
            labels.append(Label((x + across / 2, y + down - text), words, text))
        return Drawing(frame, shapes, one.corridor, labels)

    return Picture.fitted(ALONE, frame, draw, translator(options)(N_("Maze algorithms compared")))


def data(options: Options) -> dict[str, Any]:
    check_limits(options)

    def entry(maze: Options) -> dict[str, Any]:
        figures = _spreads(maze, options[SEEDS])
        return {
            "algorithm": maze[ALGORITHM],
            "structure": translator(options)(LESSONS[maze[ALGORITHM]].structure),
            **{measure: spread._asdict() for measure, spread in figures.items()},
            "passages": sorted(carve(maze).passages),
        }

    return {
        "width": options[WIDTH],
        "height": options[HEIGHT],
        "seeds": numbers_in(options[SEEDS]),
        "cells": shaped(Blueprint.of(options)).grid.centres,
        "algorithms": list(map(entry, samples_of(options))),
    }


COMPARE_KIND = Kind(
    name="compare",
    label=N_("Comparison"),
    summary=N_("The algorithms side by side, with their figures."),
    groups=COMPARE_GROUPS,
    starter={"seeds": "1-30"},
    sample="size=8x7&seeds=1",
    work=comparing_work,
    handout=lambda options: LessonSheet(
        document=partial(document, options),
        alone=lambda _solved: advised(picture, options),
        data=partial(advised, data, options, trial=picture),
    ),
)
