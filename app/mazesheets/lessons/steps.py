"""An algorithm step by step: the handout, its exercise version, and the data."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from mazesheets.core.algorithms import ALGORITHMS
from mazesheets.core.grid import Pair
from mazesheets.core.solve import breadth_first, depth_first
from mazesheets.core.watch import TooManySteps, Watch, record
from mazesheets.documents.poster import Surface, handout_surfaces
from mazesheets.layout.page import ALONE, Document, Fact, Page, Picture
from mazesheets.layout.typeset import isolated
from mazesheets.lessons import handout, pile
from mazesheets.lessons.handout import Frame, Handout
from mazesheets.lessons.moments import in_a_row, telling
from mazesheets.lessons.rules import BY_NUMBER, RULES
from mazesheets.lessons.run import Run
from mazesheets.lessons.scripts import LESSONS, SOLVERS
from mazesheets.lessons.shrinking import no_room, smaller
from mazesheets.lessons.steps_options import (
    EXERCISE,
    FRAMES_PER_PAGE,
    LONGEST_SIDE,
    MOST_CELLS,
    MOST_FRAMES,
    MOST_STEPS,
    SOLVER,
    SOLVER_LABELS,
    STEPS,
    STEPS_GROUPS,
)
from mazesheets.lessons.still import has_columns
from mazesheets.options.advice import Misfit, advised, resetting, setting
from mazesheets.options.carving import ALGORITHM
from mazesheets.options.paper import INSTRUCTIONS, LANG, TITLE, translator
from mazesheets.options.ranges import ranges
from mazesheets.options.schema import Options
from mazesheets.options.seed import SEED, seed_number
from mazesheets.options.shape import HEIGHT, WIDTH, size_of
from mazesheets.options.tiles import check_tiles
from mazesheets.options.twists import maze_work
from mazesheets.puzzles.common.carving import Recipe, carve
from mazesheets.puzzles.kind import Kind, LessonSheet
from mazesheets.words import N_

SEARCHES = {"depth-first": depth_first, "breadth-first": breadth_first}
FRAMES_WITH_A_PILE = 4  # on a page of an exercise, so that there is room to write one
MOST_CHOICES = 8  # that a blank frame lists
SMALLEST_CELL_MM = 2.5
MOST_PRINTED_CELLS = 6000  # in all the frames of a handout


def run(options: Options) -> Run:
    width, height = size_of(options)
    if width * height > MOST_CELLS or max(width, height) > LONGEST_SIDE:
        message = N_("Steps are shown for up to {most} cells and {side} a side.")
        misfit = Misfit("width", message, most=MOST_CELLS, side=LONGEST_SIDE)
        raise misfit.mended_by(smaller(options, MOST_CELLS, LONGEST_SIDE))
    maze = carve(options)

    def solving(watch: Watch) -> Iterator[Pair]:
        SEARCHES[options[SOLVER]](maze, *maze.grid.corners, watch)
        yield from ()

    def carving(watch: Watch) -> Iterator[Pair]:
        return Recipe.of(options).passages(maze.grid, seed_number(options), watch)

    rows = pile.EXERCISE_ROWS if options[EXERCISE] else pile.ROWS
    try:
        if options[SOLVER] in SEARCHES:
            steps = record(solving, MOST_STEPS)
            return Run(SOLVERS[options[SOLVER]], maze.between(*maze.grid.corners), steps, rows)
        return Run(LESSONS[options[ALGORITHM]], maze, record(carving, MOST_STEPS), rows)
    except TooManySteps:
        message = N_("This run takes more than {most} steps.")
        misfit = Misfit("width", message, most=MOST_STEPS)
        raise misfit.mended_by(smaller(options, width * height, LONGEST_SIDE)) from None


def chosen(options: Options, shown: Run) -> list[int]:
    if (listed := options[STEPS]) is None:
        return (in_a_row if options[EXERCISE] else telling)(shown, options[FRAMES_PER_PAGE])
    spans = ranges(listed) or [range(len(shown.steps))]
    if max(span[-1] for span in spans) > shown.last:
        misfit = Misfit("steps", N_("The last step of this run is {last}."), last=shown.last)
        raise misfit.mended_by(resetting(options, STEPS))
    return sorted(set().union(*spans))


def framed(options: Options, shown: Run, most: int = MOST_FRAMES) -> list[int]:
    """The chosen steps, if they are few enough to draw."""
    if len(numbers := chosen(options, shown)) > most:
        message = N_("A handout holds up to {most} frames, and this has {count}.")
        misfit = Misfit("steps", message, most=most, count=len(numbers))
        fewer = f"{numbers[0]}-{numbers[0] + most - 1}"
        raise misfit.mended_by([setting(STEPS, fewer)], resetting(options, STEPS))
    return numbers


def name(options: Options) -> str:
    return translator(options)(
        SOLVER_LABELS.get(options[SOLVER]) or ALGORITHMS[options[ALGORITHM]].label
    )


def document(options: Options, size: tuple[float, float] | None) -> Document:
    """`size` is that of a booklet's page, in place of the paper's."""
    shown, _ = run(options), translator(options)
    numbers = framed(options, shown, min(MOST_FRAMES, MOST_PRINTED_CELLS // len(shown.maze.grid)))
    title = options[TITLE] or _("{algorithm}, step by step").format(algorithm=name(options))
    structure = _("It remembers: {structure}").format(structure=_(shown.lesson.structure))
    seed = _("Seed {seed}").format(seed=isolated(str(options[SEED])))
    algorithm = _(ALGORITHMS[options[ALGORITHM]].label)
    worked = Handout(
        title,
        structure if options[EXERCISE] else options[INSTRUCTIONS] or structure,
        {key: _(words) for key, words in shown.lesson.legend.items()},
        [
            Frame(shown.frame(n, _), _("Step {number}").format(number=n), shown.sentence(n, _))
            for n in numbers
        ],
        f"{options[WIDTH]} × {options[HEIGHT]} · {algorithm} · {seed}",
    )
    handouts = [worked]
    if options[EXERCISE]:
        key = worked._replace(title=_("Answers: {title}").format(title=isolated(title)))
        handouts = [_exercise(options, shown, numbers, worked), key]
    ways = handout_surfaces(options, size)
    writes_pile = options[EXERCISE] and shown.has_pile
    most = FRAMES_WITH_A_PILE if writes_pile else options[FRAMES_PER_PAGE]
    per_page, surface, pages = _laid_out(handouts, most, options, ways)
    check_tiles(options, posters=len(pages))
    pages = surface.printed(pages, _)
    facts = [
        Fact(N_("Steps"), str(shown.last)),
        *surface.facts(options[LANG]),
        Fact(N_("Pages"), str(len(pages))),
    ]
    if per_page != options[FRAMES_PER_PAGE]:
        facts.append(Fact(N_("Frames that fit on a page"), str(per_page)))
    key_pages = len(pages) // 2 if options[EXERCISE] else 0  # both have the same frames
    notes = surface.notes(_)
    return Document(title, options[LANG], surface.paper, pages, facts, notes, key_pages=key_pages)


def _laid_out(
    handouts: list[Handout], most: int, options: Options, ways: list[Surface]
) -> tuple[int, Surface, list[Page]]:
    """With the `most` frames on a page, or as many as can still be read."""
    _ = translator(options)
    for per_page in (count for count in handout.COLUMNS if count <= most):
        layouts = {
            on: [page for one in handouts for page in handout.pages(one, per_page, on.size, _)]
            for on in ways
        }
        cell_mm = {on: _cell_mm(pages[0]) * on.zoom for on, pages in layouts.items()}
        surface = max(cell_mm, key=cell_mm.__getitem__)
        if cell_mm[surface] >= SMALLEST_CELL_MM:
            return per_page, surface, layouts[surface]
    raise no_room(options)


def _cell_mm(page: Page) -> float:
    return [block for block in page.blocks if isinstance(block, Picture)][-1].unit_mm


def _exercise(options: Options, shown: Run, numbers: list[int], worked: Handout) -> Handout:
    """Every other frame is blank, if few enough choices lead to it from the one before."""
    _, frames = translator(options), list(worked.frames)
    rule = RULES.get(options[SOLVER]) or RULES[options[ALGORITHM]]
    for index in range(1, len(numbers), 2):
        between = range(numbers[index - 1] + 1, numbers[index] + 1)
        choices = {n: words for n in between if (words := shown.told(n, rule.chosen, _))}
        if len(choices) > MOST_CHOICES:
            continue
        if len(between) > 1:
            step = _("Step {number}")
            choices = {n: f"{words} ({step.format(number=n)})" for n, words in choices.items()}
        given = _("Chosen: {choices}").format(choices="; ".join(choices.values()))
        sentence = given if choices else _("Nothing is chosen here. Follow the rule.")
        frames[index] = Frame(shown.blank_frame(_), frames[index].heading, sentence)
    if frames == worked.frames:
        message = N_("An exercise needs at least two steps that lie close together.")
        raise Misfit("steps", message).mended_by(resetting(options, STEPS))
    task = _("Complete each blank frame from the one before it and the choices given.")
    words = _("The rule for one step: {rule}").format(rule=_(rule.words))
    if "reading order" in rule.words and not has_columns(shown.maze.grid):
        words += f" {_(BY_NUMBER)}"
    return worked._replace(frames=frames, instructions=options[INSTRUCTIONS] or task, rule=words)


def picture(options: Options) -> Picture:
    shown = run(options)
    number = chosen(options, shown)[-1]
    drawing = shown.frame(number, translator(options))
    return Picture.fitted(
        ALONE, drawing.frame, lambda _: drawing, shown.sentence(number, translator(options))
    )


def data(options: Options) -> dict[str, Any]:
    shown = run(options)
    start, finish = shown.maze.ends or (None, None)
    return {
        "seed": seed_number(options),
        "algorithm": options[ALGORITHM],
        "solver": options[SOLVER],
        "width": options[WIDTH],
        "height": options[HEIGHT],
        "cells": shown.maze.grid.centres,
        "passages": sorted(shown.maze.passages),
        "start": start,
        "finish": finish,
        "solution": shown.steps[-1].active if shown.maze.ends else None,
        "steps": [
            step._asdict() | {"text": shown.sentence(number, translator(options))}
            for number, step in enumerate(shown.steps)
        ],
        "frames": chosen(options, shown),
    }


STEPS_KIND = Kind(
    name="steps",
    label=N_("Step by step"),
    summary=N_("A handout that shows an algorithm at work."),
    groups=STEPS_GROUPS,
    sample="steps=10&seed=3",
    work=lambda options: maze_work(options) * (1000 if options[STEPS] == "all" else 100),
    handout=lambda options: LessonSheet(
        document=lambda size: advised(partial(document, size=size), options),
        alone=lambda _solved: advised(picture, options),
        data=partial(advised, data, options),
    ),
)
