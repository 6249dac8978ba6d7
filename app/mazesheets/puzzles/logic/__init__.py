"""Logic mazes: small boards with a rule for moving, and one shortest solution."""

from functools import partial
from typing import Any

from mazesheets.options.level import LEVEL
from mazesheets.options.look import look_of
from mazesheets.options.paper import translator
from mazesheets.options.schema import Options
from mazesheets.options.seed import seed_number, stream
from mazesheets.options.view import SOLUTION
from mazesheets.puzzles.common.levelling import at_level
from mazesheets.puzzles.kind import Kind
from mazesheets.puzzles.logic.course import course_of
from mazesheets.puzzles.logic.figure import LogicFigure
from mazesheets.puzzles.logic.making import made
from mazesheets.puzzles.logic.options import GROUPS, RULE, level_of
from mazesheets.puzzles.logic.rules import RULES
from mazesheets.puzzles.logic.search import Survey
from mazesheets.puzzles.puzzle import Puzzle
from mazesheets.words import N_


def puzzle(options: Options) -> Puzzle:
    _, rule, level = translator(options), RULES[options[RULE]], level_of(options)
    survey = made(rule, rule.aims[level], stream(options, "logic"))
    board, route = survey.board, [cell for cell, _memory in survey.route]
    figure = LogicFigure(board, rule, route, look_of(options), _)
    facts = {N_("Moves"): survey.length, N_("False leads"): survey.false_leads}
    sheet = Puzzle(
        figure,
        _(rule.title),
        _(rule.sentence),
        details=[],
        identity=repr((board.finish, rule.data(board))),
        data=partial(_data, options, survey),
        facts=lambda unit_mm: facts,
        course=partial(course_of, survey, _),
        refit=figure.refit,
        essentials=_(rule.sentence),
        description=f"{_(rule.title)}. {figure.goal}",
    )
    return at_level(sheet, options, level)


def _data(options: Options, survey: Survey) -> dict[str, Any]:
    board = survey.board
    return {
        "seed": seed_number(options),
        "level": options[LEVEL],
        "rule": options[RULE],
        "width": board.width,
        "height": board.height,
        "cells": board.along(board.cells),
        **survey.rule.data(board),
        "start": board.start,
        "finish": board.finish,
        "solution": [cell for cell, _ in survey.route] if options[SOLUTION] else None,
        "stats": {"moves": survey.length, "false_leads": survey.false_leads, "traps": survey.traps},
    }


KIND = Kind(
    name="logic",
    number=9,
    groups=GROUPS,
    make=puzzle,
    work=lambda options: 700 * level_of(options) ** 2,
    sizing=None,
    label=N_("Logic maze"),
    summary=N_("A small maze with a rule: jumps, no left turn, two kinds of road, or keys."),
    starter={"level": "3"},
    sample="level=2&seed=3",
)
