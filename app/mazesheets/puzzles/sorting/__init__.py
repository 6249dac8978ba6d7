"""Sorting: tiles with no walls, where only knowing the rule shows the path."""

from typing import Any

from mazesheets.content.scenes import CASTS, SCENES
from mazesheets.i18n import length_in
from mazesheets.layout.maths import plain
from mazesheets.layout.typeset import isolated
from mazesheets.options.level import EVERY_LEVEL, LEVEL, with_levels
from mazesheets.options.paper import LANG, translator
from mazesheets.options.schema import Levels, Options
from mazesheets.options.seed import seed_number, stream
from mazesheets.options.view import SOLUTION
from mazesheets.puzzles.common.labelled import printing_work
from mazesheets.puzzles.common.levelling import at_level
from mazesheets.puzzles.kind import Kind
from mazesheets.puzzles.puzzle import Puzzle
from mazesheets.puzzles.sorting.board import trail
from mazesheets.puzzles.sorting.dealing import SIDES, board_for, labels_for, room_for
from mazesheets.puzzles.sorting.figure import TilesFigure
from mazesheets.puzzles.sorting.options import (
    GROUPS,
    OF,
    RIGHT,
    RULE,
    TILES,
    WRONG,
    level_of,
    subject_of,
)
from mazesheets.puzzles.sorting.rules import RULES, Stock
from mazesheets.puzzles.sorting.values import items_in
from mazesheets.words import N_

RULES_FOR_ANY_AGE = "counting", "sums"


def puzzle(options: Options) -> Puzzle:
    _, stock = translator(options), _stock(options)
    widest = max([*stock.right, *stock.wrong], key=lambda label: room_for(options, label))
    board, length = board_for(stock, level_of(options), options[TILES], room_for(options, widest))
    found = trail(board, length, stream(options, "chain"))
    labels = labels_for(stock, board, found, stream(options, "labels"))
    scene = SCENES[stream(options, "characters").choice(CASTS)]
    figure = TilesFigure(board, labels, widest, found.chain, scene)

    def facts(unit_mm: float) -> dict[str, object]:
        side = length_in(options[LANG], unit_mm, "0")
        return {N_("Route length"): length, N_("Tiles"): side}

    made = Puzzle(
        figure,
        *_words(options, stock),
        details=[],
        identity=(board, tuple(labels)),
        data=lambda: _data(options, figure),
        facts=facts,
        course=figure.course,
        description=_("Labelled tiles between a character and its goal"),
    )
    return at_level(made, options, options[LEVEL])


def _levels(options: Options) -> Levels:
    """The default rule follows the level. Most that the teacher chooses decide the age."""
    is_chosen = RULE.name in options.given or options[RULE] == "lists"
    has_ages = not options[OF] and (not is_chosen or options[RULE] in RULES_FOR_ANY_AGE)
    return Levels(EVERY_LEVEL, has_ages)


def _stock(options: Options) -> Stock:
    if options[RULE] == "lists":
        return Stock(items_in(options[RIGHT] or ""), items_in(options[WRONG] or ""))
    return RULES[options[RULE]].stock(level_of(options), subject_of(options))


def _words(options: Options, stock: Stock) -> tuple[str, str]:
    """The title and the instructions. Only the teacher knows a list's rule, so it gets examples."""
    _, of = translator(options), subject_of(options)
    if options[RULE] == "lists":
        title = N_("Colour the path")
        instructions = N_("Colour the path of tiles that belong with these: {first_three}.")
    else:
        title, instructions = RULES[options[RULE]].title, RULES[options[RULE]].instructions
    if (options[RULE], of) == ("counting", "1"):
        title = N_("Count to {last}")
    first_three = ", ".join(isolated(plain(label)) for label in stock.right[:3])
    values = {
        "of": of,
        "first": stock.right[0],
        "last": stock.right[-1],
        "first_three": first_three,
    }
    return _(title).format_map(values), _(instructions).format_map(values)


def _data(options: Options, figure: TilesFigure) -> dict[str, Any]:
    board, chain = figure.board, figure.chain
    return {
        "seed": seed_number(options),
        "algorithm": None,
        "width": board.columns,
        "height": board.rows,
        "level": options[LEVEL],
        "grid": board.grid,
        "cells": board.centres,
        "passages": board.pairs(),
        "crossings": [],
        "start": chain[0],
        "finish": chain[-1],
        "solution": chain if options[SOLUTION] else None,
        "stats": {"dead_ends": 0, "route_length": len(chain), "decisions": len(chain) - 1},
        "target": None,
        "labels": [{"cell": cell, "text": plain(text)} for cell, text in enumerate(figure.labels)],
        "rule": options[RULE],
        "of": subject_of(options) or None,
    }


KIND = Kind(
    name="sorting",
    number=7,
    groups=[*GROUPS, with_levels(_levels)],
    make=puzzle,
    work=lambda options: printing_work(options, SIDES[level_of(options) - 1] ** 2),
    sizing=None,
    label=N_("Colour the path"),
    summary=N_("Tiles with no walls: only the rule shows the way."),
    starter={"level": "3", "grid": "hex"},
    sample="level=1&grid=hex&solution=true&seed=3",
)
