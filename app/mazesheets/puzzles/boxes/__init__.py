"""Boxes: solve each question, and follow the arrow that carries its answer."""

from dataclasses import replace
from functools import partial
from typing import Any

from mazesheets.content.question import Question
from mazesheets.layout.item import Item
from mazesheets.layout.listing import Listing
from mazesheets.layout.maths import plain
from mazesheets.layout.typeset import MM_PER_POINT
from mazesheets.options.level import LEVEL, level_in_span
from mazesheets.options.look import LARGE_POINTS, LARGE_PRINT
from mazesheets.options.paper import LANG, translator
from mazesheets.options.schema import Options
from mazesheets.options.seed import seed_number, stream
from mazesheets.options.view import SOLUTION
from mazesheets.puzzles.boxes.board import Board, board_of
from mazesheets.puzzles.boxes.course import course_of
from mazesheets.puzzles.boxes.figure import BoxesFigure
from mazesheets.puzzles.boxes.fitting import LEAST_EM_MM, Wording
from mazesheets.puzzles.boxes.message import Message, picture_word, riddle, spelt
from mazesheets.puzzles.boxes.network import places_for
from mazesheets.puzzles.boxes.options import (
    CHECK,
    GROUPS,
    HEIGHT,
    MESSAGE,
    WIDTH,
    WORKING,
    box_count,
)
from mazesheets.puzzles.common.questions import ROWS, TOPIC, questions_for, topic_title
from mazesheets.puzzles.kind import Kind
from mazesheets.puzzles.puzzle import Puzzle
from mazesheets.words import N_, Translate

WORK_PER_BOX = 100  # as much as so many cells of a maze
HOW_TO_PLAY = N_("Answer the question in the box, then follow the arrow with your answer.")


def puzzle(options: Options) -> Puzzle:
    _, board = translator(options), _board(options)
    wording = _wording(options, board)
    em_mm = LARGE_POINTS * MM_PER_POINT if options[LARGE_PRINT] else LEAST_EM_MM
    figure = BoxesFigure(board, wording, em_mm)

    def facts(unit_mm: float) -> dict[str, object]:
        return {
            N_("Questions"): len(board.questions),
            N_("Questions on the route"): len(board.route) - 1,
            N_("Text size"): f"{unit_mm / MM_PER_POINT:.0f} pt",
        }

    given = questions_for(options, len(board.questions)) if options[ROWS] else []
    is_cut = len(board.arrows) < sum(1 + len(question.wrong) for question in given)
    note = _("Some of your wrong answers are left out: a box has room for only a few arrows.")
    figures = [each.figure.description.rstrip(".") for each in wording.questions if each.figure]
    made = Puzzle(
        figure,
        _("Follow the right answers") if options[ROWS] else topic_title(options),
        f"{_(HOW_TO_PLAY)} {_(_how_to_check(wording.message))}",
        details=[],
        level=level_in_span(options),
        identity=(board, wording),
        data=lambda: _data(options, board, wording),
        facts=facts,
        course=partial(course_of, figure),
        description=". ".join(
            [_("Boxes with questions, joined by arrows that carry answers"), *figures]
        ),
        notes=[note] if is_cut else [],
        refit=figure.within,
        has_working=options[WORKING],
    )
    return replace(made, explained=_explained(made, figure, _))


def _how_to_check(message: Message | None) -> str:
    if not message:
        return N_("The circled numbers on your way add up to the total at the finish.")
    if message.pictures:
        return N_("Copy the letters on your way. Which picture do they spell?")
    if message.riddle:
        return N_("The letters on your way answer the riddle.")
    return N_("Copy the letters on your way. What do they spell?")


def _explained(made: Puzzle, figure: BoxesFigure, _: Translate) -> Puzzle | None:
    """Each wrong arrow has the number of its misconception in a list."""
    reasons = _reasons(figure.board, figure.wording)
    if not (listed := list(dict.fromkeys(filter(None, reasons)))):
        return None
    marks = tuple(listed.index(why) + 1 if why else 0 for why in reasons)
    marked = replace(figure, wording=figure.wording._replace(marks=marks))
    listing = Listing(solved=[Item(why) for why in listed])
    legend = _("On a wrong arrow, the number in [ ] names the mistake that leads to it.")
    return replace(made, figure=marked, refit=marked.within, listing=listing, instructions=legend)


def _reasons(board: Board, wording: Wording) -> list[str | None]:
    """By arrow. Right answers have none, and nor have the teacher's own wrong ones."""
    by_box = [dict(enumerate(question.why, 1)) for question in wording.questions]
    return [by_box[arrow.tail].get(arrow.answer) for arrow in board.arrows]


def _board(options: Options) -> Board:
    places = places_for(box_count(options), options[WIDTH], options[HEIGHT])
    # The choice of wrong answers looks at their text, so it always looks at the English.
    questions = questions_for(options.patched(lang="en"), len(places) - 1)
    # Or a class that had one seed on two topics would know the second route.
    rng = stream(options, f"boxes {options[TOPIC]} {options[LEVEL]}")
    return board_of(options, questions, places, rng)


def _wording(options: Options, board: Board) -> Wording:
    _, questions = translator(options), questions_for(options, len(board.questions))
    asked = [questions[number] for number in board.questions]
    answers = [(question.right, *question.wrong) for question in asked]
    message = _message(options, board)
    return Wording(
        questions=tuple(asked),
        answers=tuple(answers[arrow.tail][arrow.answer] for arrow in board.arrows),
        start=_("START"),
        finish=_("FINISH"),
        tokens=message.signs if message else tuple(str(token or "") for token in board.tokens),
        total="" if message else _("Total {total}").format(total=board.total),
        message=message,
    )


def _message(options: Options, board: Board) -> Message | None:
    rng, (lang, *_) = stream(options, f"message {board.route}"), options[LANG].split("-")
    if own := options[MESSAGE]:
        return spelt(own, board, rng)
    choose = {"word": picture_word, "riddle": riddle}.get(options[CHECK])
    return choose(board, lang, rng) if choose else None


def _data(options: Options, board: Board, wording: Wording) -> dict[str, Any]:
    finish = Question("", "", ())
    boxes = zip((*wording.questions, finish), board.tokens, board.places, strict=True)
    message, is_solved = wording.message, options[SOLUTION]
    return {
        "seed": seed_number(options),
        "level": options[LEVEL],
        "topic": options[TOPIC],
        "width": options[WIDTH],
        "height": options[HEIGHT],
        "boxes": [
            {"text": plain(each.text), **each.figure_data, "token": token, "column": x, "row": y}
            for each, token, (x, y) in boxes
        ],
        "arrows": [
            {"from": arrow.tail, "to": arrow.head, "text": plain(text)}
            for arrow, text in zip(board.arrows, wording.answers, strict=True)
        ],
        "start": board.route[0],
        "finish": board.route[-1],
        "check": board.total,
        "letters": message and list(message.signs),
        "riddle": (message and message.riddle) or None,
        "message": message.text if message and is_solved else None,
        "misconceptions": _reasons(board, wording) if is_solved else None,
        "solution": list(board.route) if is_solved else None,
    }


KIND = Kind(
    name="boxes",
    number=6,
    groups=GROUPS,
    make=puzzle,
    work=lambda options: WORK_PER_BOX * options[WIDTH] * options[HEIGHT],
    sizing=None,
    room_varies=True,
    label=N_("Answer maze"),
    summary=N_("Solve each box and follow the arrow with its answer, on any topic."),
    sample="size=3x3&level=3&seed=1",
)
