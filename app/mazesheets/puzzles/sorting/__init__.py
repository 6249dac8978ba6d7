"""Sorting: tiles with no walls, where only knowing the rule shows the path."""

from dataclasses import replace
from typing import Any

from mazesheets.content.stories import GROUPS as STORY_GROUPS
from mazesheets.content.stories import STORIES
from mazesheets.core.grid import Cell
from mazesheets.i18n import length_in
from mazesheets.layout.maths import plain
from mazesheets.layout.typeset import isolated
from mazesheets.options.level import LEVEL, nearest_levels, with_levels
from mazesheets.options.paper import LANG, translator
from mazesheets.options.schema import Levels, Options
from mazesheets.options.seed import seed_number, stream
from mazesheets.options.story import FRAME_GROUP, framing_story
from mazesheets.options.view import SOLUTION
from mazesheets.puzzles.common.labelled import printing_work
from mazesheets.puzzles.common.levelling import at_level
from mazesheets.puzzles.kind import Kind
from mazesheets.puzzles.puzzle import Puzzle
from mazesheets.puzzles.sorting.dealing import SIDES, board_for, dealt, room_for
from mazesheets.puzzles.sorting.figure import TilesFigure
from mazesheets.puzzles.sorting.options import (
    GROUPS,
    OF,
    PICTURES,
    RULE,
    TILES,
    level_of,
    rule_of,
    stock_of,
    subject_of,
)
from mazesheets.puzzles.sorting.rules import ENGLISH, PICTURE_LEVELS
from mazesheets.puzzles.sorting.stock import Stock
from mazesheets.words import N_

RULES_FOR_ANY_AGE = "counting", "sums"
LABELS_TO_A_PICTURE = 30  # in the time that they take to print


def puzzle(options: Options) -> Puzzle:
    _, stock = translator(options), stock_of(options, stream(options, "stock"))
    written = [label for label in (*stock.right, *stock.wrong) if label not in stock.faces]
    widest = max(written, key=lambda label: room_for(options, label), default="0")
    board, length = board_for(stock, level_of(options), options[TILES], room_for(options, widest))
    found, labels = dealt(options, stock, board, length)
    animal = stream(options, "characters").choice(STORY_GROUPS["animals"].members)
    story = framing_story(options) or STORIES[animal]
    figure = TilesFigure(board, labels, widest, found.chain, story, stock.faces, stock.cards)

    def facts(unit_mm: float) -> dict[str, object]:
        side = length_in(options[LANG], unit_mm, "0")
        return {N_("Route length"): length, N_("Tiles"): side}

    made = Puzzle(
        figure,
        *_words(options, stock),
        details=[],
        identity=(board, tuple(stock.faces.get(label, label) for label in labels)),
        data=lambda: _data(options, figure, stock.of or subject_of(options)),
        facts=facts,
        course=figure.course,
        description=_("Labelled tiles between a character and its goal"),
        essentials=stock.essentials,
        notes=[*stock.notes, *_english_only(options)],
    )
    return at_level(made, options, options[LEVEL])


def _levels(options: Options) -> Levels:
    """The default rule follows the level. Most that the teacher chooses decide the age."""
    is_chosen = RULE.name in options.given or options[RULE] == "lists"
    has_ages = not options[OF] and (not is_chosen or options[RULE] in RULES_FOR_ANY_AGE)
    return Levels(rule_of(options).levels, has_ages)


def _english_only(options: Options) -> list[str]:
    _ = translator(options)
    is_foreign = rule_of(options).words is ENGLISH and not options[LANG].startswith("en")
    return [_("This rule has English words only.")] if is_foreign else []


def _words(options: Options, stock: Stock) -> tuple[str, str]:
    """The title and the instructions. Only the teacher knows a list's rule, so it gets examples."""
    _, rule = translator(options), rule_of(options)
    values = {
        "of": stock.of or subject_of(options),
        "first": stock.right[0],
        "last": stock.right[-1],
        "first_three": ", ".join(isolated(plain(label)) for label in stock.right[:3]),
        "example": stock.cards[0].word if stock.cards else "",
    }
    instructions = stock.instructions or _(rule.instructions).format_map(values)
    title = stock.title or _(rule.title).format_map(values)
    return title, f"{instructions} {stock.essentials}".rstrip()


def _label(figure: TilesFigure, cell: Cell) -> dict[str, Any]:
    if face := figure.faces.get(figure.labels[cell]):
        return {"cell": cell, "text": face.text, "picture": face.picture}
    return {"cell": cell, "text": plain(figure.labels[cell])}


def _data(options: Options, figure: TilesFigure, of: str) -> dict[str, Any]:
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
        "labels": [_label(figure, cell) for cell in board.cells],
        "rule": options[RULE],
        "of": of or None,
    }


def _work(options: Options) -> int:
    is_pictured = rule_of(options).levels == PICTURE_LEVELS or options[PICTURES]
    tiles = SIDES[level_of(options) - 1] ** 2
    return printing_work(options, tiles * (LABELS_TO_A_PICTURE if is_pictured else 1))


KIND = Kind(
    name="sorting",
    number=7,
    # A rule has nothing for a level that it lacks, in any edition.
    groups=[*GROUPS, replace(with_levels(_levels), rereads=nearest_levels), FRAME_GROUP],
    make=puzzle,
    work=_work,
    sizing=None,
    label=N_("Colour the path"),
    summary=N_("Phonics, words and numbers: follow a sound or a rule across the tiles."),
    starter={"level": "3", "grid": "hex"},
    sample="level=1&grid=hex&solution=true&seed=3",
)
