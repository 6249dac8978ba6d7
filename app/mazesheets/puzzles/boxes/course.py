"""Boxes on a screen: each is a place, and each arrow a move that goes one way."""

from mazesheets.core.grid import Point
from mazesheets.puzzles.boxes.figure import CORNER, BoxesFigure
from mazesheets.puzzles.boxes.fitting import LETTERED, letters_of
from mazesheets.puzzles.course import Answer, Ask, Course, Move

HIGHLIGHTER = 1.3  # in ems: as wide as a tag is high


def course_of(figure: BoxesFigure) -> Course:
    board, wording, boxes = figure.board, figure.wording, figure.boxes
    is_lettered = figure.layout.form in LETTERED
    answers: list[list[Answer]] = [[] for _ in wording.questions]
    for n, (arrow, letter) in enumerate(zip(board.arrows, letters_of(board), strict=True)):
        text, at = wording.answers[n], figure.tag_centre(n)
        answers[arrow.tail].append(Answer(arrow.head, text, letter if is_lettered else "", at))
    across, down = figure.layout.gap
    return Course(
        places=[box.centre for box in boxes],
        moves=[Move(a.tail, a.head, figure.ends_of(n)) for n, a in enumerate(board.arrows)],
        legs=[(board.route[0], board.route[-1])],
        room=0.7 * min(min(box.width + across, box.height + down) for box in boxes),
        line=HIGHLIGHTER,
        is_one_way=True,
        asks={
            box: Ask(each.text, answers[box], figure=each.figure)
            for box, each in enumerate(wording.questions)
        },
        tiles={n: _corners(box.width / 2, box.height / 2) for n, box in enumerate(boxes)},
        route=board.route,
    )


def _corners(x: float, y: float) -> list[Point]:
    """Cut off, to stay inside the rounded ones."""
    cut = CORNER * 0.6
    top = [(-x, cut - y), (cut - x, -y), (x - cut, -y), (x, cut - y)]
    return [*top, *((-dx, -dy) for dx, dy in top)]
