"""The size of boxes, gaps and text that makes the best use of a space. Lengths are in ems."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import accumulate, groupby
from math import inf
from string import ascii_uppercase
from typing import NamedTuple

from mazesheets.content.question import Question
from mazesheets.core.grid import Box
from mazesheets.layout.maths import Setting, illustrated, set_text
from mazesheets.layout.maths.setting import row, stack
from mazesheets.layout.maths.wrapping import CENTRED, FLUSH
from mazesheets.layout.typeset import MM_PER_POINT
from mazesheets.puzzles.boxes.blanks import blanks_for
from mazesheets.puzzles.boxes.board import Board
from mazesheets.puzzles.boxes.message import Message

LEAST_EM_MM = 11 * MM_PER_POINT
AMPLE_EM_MM = 14 * MM_PER_POINT  # words wrap to reach this size; a sum breaks only if it must
FEWEST_EMS_ACROSS = 28  # or short sums would be as large as the title
AIR = 0.85  # text is this much smaller than it could be, while it stays large enough

PADDING, TAG_PADDING = (0.35, 0.3), (0.35, 0.27)  # across and down
HEAD, STUB = 0.85, 0.3  # the least of an arrow that shows after its tag, and before it
HALF_HEAD = 0.36  # across
TOKEN_RADIUS, TOKEN_REACH = 0.68, 2.1  # it sits on the top edge, and ends this far from the left
FIRST_LANE = TOKEN_REACH + HALF_HEAD  # the least indent of an upright arrow
BANNER, MARGIN = 1.5, 0.15
KEY_MARGIN = 0.6  # or small keys side by side would run together
LINE_WIDTHS = (24, 18, 15, 13, 12, 11, 10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5, 6, 5)
TAG_WIDTHS = (8, 5)
LONGEST_TAG = 14
LONGEST_WORD = 11  # anything longer may be broken: it is likely a script without spaces
INDENT = 1.4  # of a lettered choice
BEFORE_A_MARK = 0.3
BETWEEN_TAGS = 0.3  # of two arrows side by side
ABOVE_BLANKS, LEAST_FOR_BLANKS = 0.8, 26  # the gap, and the width

Size = tuple[float, float]


class Wording(NamedTuple):
    questions: tuple[Question, ...]  # by box
    answers: tuple[str, ...]  # by arrow
    start: str
    finish: str
    tokens: tuple[str, ...]  # by box: a number, or a sign of the message
    total: str  # empty where the route spells a message
    message: Message | None = None
    marks: tuple[int, ...] = ()  # by arrow, on a key: the number of its misconception, or 0


class Form(Enum):
    """What boxes and arrows say."""

    ANSWERS_ON_ARROWS = auto()
    LETTERS_ON_ARROWS = auto()
    ANSWERS_BESIDE_ARROWS = auto()  # beside those that go up or down, so that rows can close up
    LETTERS_BESIDE_ARROWS = auto()
    ANSWERS_ONLY = auto()  # a small key: each box has its answer, and only the route has arrows


LETTERED = Form.LETTERS_ON_ARROWS, Form.LETTERS_BESIDE_ARROWS
BESIDE = Form.ANSWERS_BESIDE_ARROWS, Form.LETTERS_BESIDE_ARROWS


class Layout(NamedTuple):
    form: Form
    tags: Sequence[Setting]  # by arrow
    box_width: float
    row_heights: Sequence[float]
    gap: tuple[float, float]  # across and down
    columns: int
    line_width: float  # at which the boxes' texts wrap
    blanks: tuple[int, float] = 0, 0  # the width and height kept for them under the boxes

    @property
    def frame(self) -> Box:
        width = self.columns * (self.box_width + self.gap[0]) - self.gap[0]
        height = sum(self.row_heights) + (len(self.row_heights) - 1) * self.gap[1]
        if self.form is Form.ANSWERS_ONLY:
            return Box(-KEY_MARGIN, 0, width + KEY_MARGIN, height).grown(MARGIN)
        return Box(0, -BANNER, width, height + self.blanks[1]).grown(MARGIN)

    def box(self, column: int, row: int) -> Box:
        left = column * (self.box_width + self.gap[0])
        top = [0, *accumulate(self.row_heights)][row] + row * self.gap[1]
        return Box(left, top, left + self.box_width, top + self.row_heights[row])

    def em_mm(self, space: Box) -> float:
        frame = self.frame
        return min(space.width / frame.width, space.height / frame.height)


def layout_in(
    space: Box, board: Board, wording: Wording, forms: Sequence[Form], wanted_em_mm: float
) -> Layout:
    """The first of `forms` that is legible in `space`, or else the nearest to that."""
    has_words = _has_words([question.text for question in wording.questions])
    best, enough = [], max(wanted_em_mm, AMPLE_EM_MM) if has_words else wanted_em_mm
    for form in forms:
        if layouts := _tight_layouts(board, wording, form):
            best.append(max(layouts, key=lambda each: min(each.em_mm(space), enough)))
            if best[-1].em_mm(space) >= LEAST_EM_MM:
                return _spread(best[-1], space, wanted_em_mm)
    return max(best, key=lambda each: each.em_mm(space))


def tag_size(tag: Setting) -> Size:
    return max(tag.width + 2 * TAG_PADDING[0], 1.6), max(tag.height, 0.8) + 2 * TAG_PADDING[1]


@lru_cache(maxsize=256)
def _tight_layouts(board: Board, wording: Wording, form: Form) -> list[Layout]:
    """With ever shorter lines, as far as they change the size of any box's text."""

    def sizes(width: float) -> tuple[Size, ...]:
        return tuple((text.width, text.height) for text in texts_of(board, wording, form, width))

    if not (tag_sets := list(_tag_sets(board, wording, form))):
        return []
    unbroken, widths = sizes(inf), dict[tuple[Size, ...], float]()
    widest = max(across for across, _ in unbroken)
    for width in LINE_WIDTHS:
        widths.setdefault(sizes(width) if width < widest else unbroken, width)
    return [
        _with_blanks(_tight(board, form, tags, texts, width), wording)
        for tags in tag_sets
        for texts, width in widths.items()
    ]


def _has_words(texts: Sequence[str]) -> bool:
    return any(re.search(r"[^\W\d_⁰¹²³⁴-⁹]{3}", text) for text in texts)


def _wrapped(text: str, width: float, align: float = CENTRED) -> Setting:
    return set_text(text, max(width, _widest_word(text)), align)


@lru_cache(maxsize=4096)
def _widest_word(text: str) -> float:
    words = (set_text(word).width for word in text.split())
    return max((each for each in words if each <= LONGEST_WORD), default=0)


def letters_of(board: Board) -> list[str]:
    tails = [arrow.tail for arrow in board.arrows]
    return [ascii_uppercase[index - tails.index(tail)] for index, tail in enumerate(tails)]


def _tag_sets(board: Board, wording: Wording, form: Form) -> Iterator[list[Setting]]:
    if form is Form.ANSWERS_ONLY:
        yield []
    elif form in LETTERED:
        yield [set_text(letter) for letter in letters_of(board)]
    elif (widest := max(set_text(answer).width for answer in wording.answers)) <= LONGEST_TAG:
        # An answer that is all maths would be misread if it were broken.
        has_words = _has_words(wording.answers)
        for width in widest, *(w for w in TAG_WIDTHS if has_words and w < widest):
            tags = (_wrapped(answer, width) for answer in wording.answers)
            yield [_marked(tag, wording, arrow) for arrow, tag in enumerate(tags)]


def _marked(answer: Setting, wording: Wording, arrow: int) -> Setting:
    """With the number of its misconception, if it has one: in brackets, as tokens are circled."""
    mark = wording.marks and wording.marks[arrow]
    return row([answer, Setting(BEFORE_A_MARK), set_text(f"[{mark}]")]) if mark else answer


def texts_of(board: Board, wording: Wording, form: Form, width: float) -> list[Setting]:
    if form is Form.ANSWERS_ONLY:
        answers, message = zip(board.arrows, wording.answers, strict=True), wording.message
        right = [_wrapped(answer, width) for arrow, answer in answers if arrow.is_right]
        return [*right, _wrapped(message.text, width) if message else set_text(wording.finish)]
    texts = [
        illustrated(_wrapped(each.text, width), each.figure, CENTRED) for each in wording.questions
    ]
    if form in LETTERED:
        lettered = list(zip(letters_of(board), wording.answers, strict=True))
        for box, own in groupby(range(len(lettered)), key=lambda n: board.arrows[n].tail):
            choices = [_marked(_choice(*lettered[n], width), wording, n) for n in own]
            air = 0 if form in BESIDE else PADDING[1]
            question = texts[box]._replace(below=texts[box].below + air)
            texts[box] = stack([question, stack(choices, FLUSH)], CENTRED)
    return [*texts, set_text("\n".join(filter(None, (wording.finish, wording.total))))]


@lru_cache(maxsize=4096)
def _choice(letter: str, answer: str, width: float) -> Setting:
    return row(
        [set_text(f"{letter})")._replace(width=INDENT), _wrapped(answer, width - INDENT, FLUSH)]
    )


def _tight(
    board: Board, form: Form, tags: list[Setting], texts: Sequence[Size], line_width: float
) -> Layout:
    columns, rows = (max(along) + 1 for along in zip(*board.places, strict=True))
    # The widest tag sets the gap across, even if its arrow slants; and so for the highest.
    tag_width, tag_height = map(max, zip((0, 0), (0, 0), *map(tag_size, tags), strict=True))
    width = max(across for across, _ in texts) + 2 * PADDING[0]
    above = PADDING[1] + (TOKEN_RADIUS if tags else 0)
    heights = [tag_height] * rows
    for (_, y), (_, down) in zip(board.places, texts, strict=True):
        heights[y] = max(heights[y], above + down + PADDING[1])
    beside_tag = 3 * HALF_HEAD if form in BESIDE else 0
    width = max(width, TOKEN_REACH + tag_width + beside_tag)
    for arrow, (across, down) in zip(board.arrows, map(tag_size, tags), strict=False):
        if not board.is_two_way(arrow):
            continue
        if (y := board.places[arrow.tail][1]) == board.places[arrow.head][1]:
            heights[y] = max(heights[y], 2 * (down + BETWEEN_TAGS))
        elif form in BESIDE:
            width = max(width, TOKEN_REACH + 2 * (across + beside_tag))
        else:
            lane = across + BETWEEN_TAGS
            width = max(width, 2 * lane, FIRST_LANE + 1.5 * lane)
    gap = tag_width + HEAD + STUB, tag_height + STUB + (0 if form in BESIDE else HEAD)
    return Layout(form, tags, width, heights, gap, columns, line_width)


def _with_blanks(tight: Layout, wording: Wording) -> Layout:
    if not wording.message or tight.form is Form.ANSWERS_ONLY:
        return tight
    across = max(int(tight.frame.width - 2 * MARGIN), LEAST_FOR_BLANKS)
    blanks = blanks_for(wording.message, across, solved=False)
    lacking = max(blanks.width + 2 * MARGIN - tight.frame.width, 0)
    return tight._replace(
        box_width=tight.box_width + lacking / tight.columns,
        blanks=(across, ABOVE_BLANKS + blanks.height),
    )


def _spread(tight: Layout, space: Box, wanted_em_mm: float) -> Layout:
    """Filling `space`: the rows are evened out, and then boxes and gaps share what is left."""
    largest = tight.em_mm(space)
    airy = min(largest * AIR, min(space.width, space.height) / FEWEST_EMS_ACROSS)
    em_mm = min(largest, max(airy, wanted_em_mm * 1.001))  # rounding must not take it under
    across, down = (
        space.width / em_mm - tight.frame.width,
        space.height / em_mm - tight.frame.height,
    )
    tallest, rows = max(tight.row_heights), len(tight.row_heights)
    lacking = rows * tallest - sum(tight.row_heights)
    evening = min(lacking, down * 0.7)
    heights = [h + (tallest - h) * evening / (lacking or 1) for h in tight.row_heights]
    wider, higher = across / (2 * tight.columns - 1), (down - evening) / (2 * rows - 1)
    return tight._replace(
        box_width=tight.box_width + wider,
        row_heights=[height + higher for height in heights],
        gap=(tight.gap[0] + wider, tight.gap[1] + higher),
    )
