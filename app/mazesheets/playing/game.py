"""What the play page shows of a puzzle, and the route that it is not told."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from markupsafe import Markup

from mazesheets.core.grid import Box, Point
from mazesheets.draw.diagram import Diagram
from mazesheets.draw.drawing import Drawing
from mazesheets.draw.ligatures import spelled_out
from mazesheets.draw.svg import PX_PER_MM, svg
from mazesheets.layout.maths import described, has_maths, illustrated, plain, set_text
from mazesheets.layout.maths.wrapping import CENTRED
from mazesheets.options.pages import COUNT
from mazesheets.playing.link import PlayLink
from mazesheets.playing.packs import entry_of
from mazesheets.puzzles.console import Console
from mazesheets.puzzles.course import Ask, Course, Move, Place

MATHS_EMS, MATHS_PX = 13, 26  # the longest line of a text with maths in it, and its size
MATHS_MARGIN = 0.15  # in ems, for a viewer whose font is a little wider


class Game(NamedTuple):
    title: str
    instructions: str
    figure: Markup
    course: dict[str, Any]
    asks: dict[Place, Ask]  # with maths and figures as SVG
    console: Console | None
    code: str | None  # of its whole pack; none if the settings are too long for one
    route: Sequence[Place] | None  # it never leaves the server

    def first_slip(self, trail: Sequence[Place]) -> int | None:
        """How many places of `trail` are right before its first wrong one, if it has one."""
        right = dict(enumerate(self.route or trail))
        return next((i for i, place in enumerate(trail) if right.get(i) != place), None)


def game_of(link: PlayLink) -> Game:
    entry = entry_of(link).for_screen()
    course, picture = entry.puzzle.course(), entry.figure_alone(solved=False)
    return Game(
        spelled_out(entry.title),
        spelled_out(entry.instructions),
        Markup(svg(picture.drawing, picture.description, picture.unit_mm)),
        course_data(course),
        {place: _typeset(ask) for place, ask in sorted(course.asks.items())},
        entry.puzzle.console() if entry.puzzle.console else None,
        entry.code if link.sheet[COUNT] == 1 else link.pack_code,
        course.route,
    )


def course_data(course: Course) -> dict[str, Any]:
    outlines = {place: tuple(corners) for place, corners in course.tiles.items()}
    numbers = {outline: n for n, outline in enumerate(dict.fromkeys(outlines.values()))}
    reasons = sorted({bar.reason for bars in course.bars.values() for bar in bars})
    return {
        "places": _rounded(course.places),
        "moves": [_move(move) for move in course.moves],
        "legs": course.legs,
        "room": round(course.room, 3),
        "line": round(course.line, 3),
        "isOneWay": course.is_one_way,
        "isHopped": course.is_hopped,
        "isPicture": course.is_picture,
        "isJudged": course.route is not None,
        "setback": course.setback,
        "reasons": reasons,
        "bars": {
            place: [(reasons.index(reason), to) for reason, to in bars]
            for place, bars in sorted(course.bars.items())
        },
        "labels": {place: plain(text) for place, text in sorted(course.labels.items())},
        "asks": {place: _asked(ask) for place, ask in sorted(course.asks.items())},
        "outlines": [_rounded(outline) for outline in numbers],
        "tiles": {place: numbers[outline] for place, outline in sorted(outlines.items())},
    }


def _move(move: Move) -> Sequence[object]:
    """Most are straight and in the open, and need only their ends."""
    tail, head, bends, covered = move
    return (tail, head, _rounded(bends), covered) if bends or covered else (tail, head)


def _rounded(points: Iterable[Point]) -> list[Point]:
    return [(round(x, 2), round(y, 2)) for x, y in points]


def _asked(ask: Ask) -> dict[str, object]:
    answers = {
        answer.leads_to: {"text": plain(answer.text), "at": answer.at and _rounded([answer.at])[0]}
        for answer in ask.answers
    }
    return {"text": plain(described(ask.text, ask.figure)), "answers": answers}


def _typeset(ask: Ask) -> Ask:
    answers = [answer._replace(text=on_screen(answer.text)) for answer in ask.answers]
    return ask._replace(text=on_screen(ask.text, ask.figure), answers=answers)


def on_screen(text: str, figure: Diagram | None = None) -> str:
    """As it is, or as SVG if it has maths or a figure."""
    if not (figure or has_maths(text)):
        return spelled_out(text)
    setting = illustrated(set_text(text, MATHS_EMS), figure, CENTRED)
    frame = Box(0, 0, setting.width, setting.height)
    shapes, labels = setting.at(frame.centre, 1)
    drawing = Drawing(frame.grown(MATHS_MARGIN), shapes, labels=labels)
    return Markup(svg(drawing, plain(described(text, figure)), MATHS_PX / PX_PER_MM))
