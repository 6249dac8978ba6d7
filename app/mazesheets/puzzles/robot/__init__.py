"""A robot on a grid, and a program to write, follow or debug."""

from functools import partial
from typing import Any

from mazesheets.options.level import LEVEL
from mazesheets.options.look import look_of
from mazesheets.options.paper import translator
from mazesheets.options.schema import Options
from mazesheets.options.seed import seed_number, stream
from mazesheets.options.view import SOLUTION
from mazesheets.puzzles.common.levelling import at_level
from mazesheets.puzzles.console import Blocks, Console
from mazesheets.puzzles.course import Course, Move
from mazesheets.puzzles.kind import Kind
from mazesheets.puzzles.puzzle import Puzzle
from mazesheets.puzzles.robot.figure import RobotFigure
from mazesheets.puzzles.robot.floor import Floor
from mazesheets.puzzles.robot.making import STAGES
from mazesheets.puzzles.robot.mat import OBSTACLES, Mat, middle
from mazesheets.puzzles.robot.options import GROUPS, TASK, level_of
from mazesheets.puzzles.robot.program import (
    ARROWS,
    STEP_LABELS,
    TIMES,
    boxes_of,
    written_out,
)
from mazesheets.puzzles.robot.tasks import TASKS, Exercise, exercise_for
from mazesheets.words import N_


def puzzle(options: Options) -> Puzzle:
    _, task, level = translator(options), TASKS[options[TASK]], level_of(options)
    # Each task has its own stream, or a sheet to follow would answer the one to write.
    exercise = exercise_for(task, STAGES[level], stream(options, f"robot {options[TASK]}"))
    floor, program = exercise.floor, exercise.program
    is_pictured = floor.language == ARROWS and not exercise.toys
    obstacle = stream(options, "obstacle").choice(OBSTACLES) if is_pictured else None
    mat = Mat(exercise, obstacle, look_of(options).deepest_solution_colour)
    figure = RobotFigure(mat, _)
    sentences = [_(task.sentence)]
    if exercise.has_loops and not exercise.printed:
        sentences.append(_("Write a number after “repeat”."))
    facts = {
        N_("Steps"): len(written_out(program)),
        N_("Right programs"): None if exercise.printed else exercise.right_programs,
    }
    made = Puzzle(
        figure,
        _(task.title),
        " ".join(sentences),
        details=[],
        identity=(floor, program),
        data=partial(_data, options, exercise),
        facts=lambda unit_mm: facts,
        course=partial(_course, floor),
        console=partial(_console, options, exercise),
        on_screen=mat,
        refit=figure.refit,
        essentials=_(task.sentence),
        description=_("A robot on a grid"),
    )
    return at_level(made, options, level)


def _course(floor: Floor) -> Course:
    return Course(
        places=list(map(middle, floor.spots)),
        moves=[Move(*passage) for passage in floor.passages],
        legs=[(floor.cell(floor.start.spot), floor.cell(floor.finish))],
        room=1,
        line=0.1,
    )


def _console(options: Options, exercise: Exercise) -> Console:
    _, floor = translator(options), exercise.floor
    return Console(
        options[TASK],
        _(TASKS[options[TASK]].on_screen),
        {step: _(STEP_LABELS[step]) for step in floor.language},
        floor.start.heading,
        exercise.shown,
        list(TIMES),
        list(map(floor.cell, exercise.toys)),
    )


def _data(options: Options, exercise: Exercise) -> dict[str, Any]:
    floor, program, is_solved = exercise.floor, exercise.program, options[SOLUTION]
    is_told = is_solved or exercise.printed == program
    return {
        "seed": seed_number(options),
        "level": options[LEVEL],
        "task": options[TASK],
        "width": floor.width,
        "height": floor.height,
        "cells": floor.spots,
        "passages": floor.passages,
        "blocked": sorted(map(floor.cell, floor.walls)),
        "start": floor.cell(floor.start.spot),
        "heading": ARROWS[floor.start.heading],
        "finish": floor.cell(floor.finish),
        "pictures": [{"cell": floor.cell(s), "name": n} for s, n in exercise.pictures.items()],
        "printed": _blocks(exercise.shown),
        "program": written_out(program) if is_told else None,
        "blocks": _blocks(program) if is_told else None,
        "solution": list(map(floor.cell, exercise.route)) if is_solved else None,
        "stats": {
            "steps": len(written_out(program)),
            "boxes": len(boxes_of(program)),
            "right_programs": exercise.right_programs,
        },
    }


def _blocks(program: Blocks) -> list[dict[str, Any]]:
    return [{"steps": list(steps), "times": times} for steps, times in program]


KIND = Kind(
    name="robot",
    number=10,
    groups=GROUPS,
    make=puzzle,
    work=lambda options: 3000 + 300 * level_of(options) ** 2,
    sizing=None,
    label=N_("Robot programs"),
    summary=N_("Write, follow or debug a program that takes a robot across a grid."),
    renewal=N_("New sheet"),
    starter={"level": "3"},
    sample="level=1&seed=3",
)
