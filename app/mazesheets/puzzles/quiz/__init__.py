"""Quiz: each numbered fork asks a question, and each way out of it carries an answer."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice
from math import sqrt
from string import ascii_uppercase
from typing import Any, NamedTuple

from mazesheets.content.question import Question
from mazesheets.core.grid import Cell
from mazesheets.core.rng import Rng
from mazesheets.layout.item import Item
from mazesheets.layout.listing import Listing
from mazesheets.layout.maths import plain
from mazesheets.layout.maths.notation import has_maths
from mazesheets.layout.maths.wrapping import set_text
from mazesheets.layout.typeset import isolated
from mazesheets.layout.widths import ems
from mazesheets.options.edition import Revised
from mazesheets.options.look import look_of
from mazesheets.options.paper import translator
from mazesheets.options.ranges import numbers_in
from mazesheets.options.schema import Options
from mazesheets.options.seed import stream
from mazesheets.options.twists import carving_work
from mazesheets.options.view import SOLUTION
from mazesheets.puzzles.common.check import diamonds_for
from mazesheets.puzzles.common.labelled import (
    DIGIT_HEIGHT,
    LABELLED_GROUPS,
    LABELLED_SIZING,
    LETTER_HEIGHT,
    check_cell_count,
    check_search,
    checked_puzzle,
    printing_work,
)
from mazesheets.puzzles.common.levelling import at_level
from mazesheets.puzzles.common.questions import ROWS, TOPIC, TOPIC_GROUP, questions_for, topic_title
from mazesheets.puzzles.course import Answer, Ask, Course
from mazesheets.puzzles.kind import Kind
from mazesheets.puzzles.puzzle import Puzzle
from mazesheets.puzzles.quiz.arithmetic import Arithmetic
from mazesheets.puzzles.quiz.drafting import TooManyQuestions, with_forks
from mazesheets.puzzles.quiz.figure import DISC_EMS, QuizFigure
from mazesheets.puzzles.quiz.forks import Fork, Forked
from mazesheets.puzzles.quiz.options import (
    CHOICES,
    NUMBERS,
    OPERATIONS,
    QUESTIONS,
    QUIZ_GROUP,
    SECOND,
    question_count,
    true_level,
)
from mazesheets.words import N_, Refusal, Translate

MOST_WRONG_WAYS = 2
DRAFTING_WORK = 40  # finding a maze with the forks takes as long as carving so many
LABELS_EACH = 9  # for a question, with its answers and its line in the list
# Three digits or small letters, two Latin, Greek or Cyrillic letters, or any one character.
# It names code points, so that no font or Unicode table decides a label.
SHORT_ANSWER = re.compile(r"[0-9a-ln-vx-z.,/−-]{1,3}|[ -\u04ff]{2}|.")


class Asked(NamedTuple):
    """A question at its fork."""

    cell: Cell
    question: Question
    ways: dict[Cell, str]  # what stands in the first cell of each
    choices: dict[str, str] | None  # what each letter stands for
    letter: str = ""  # of the right answer

    @property
    def answer(self) -> str:
        right = self.question.right
        return f"({self.letter})\u00a0{isolated(right)}" if self.letter else right

    def on_screen(self, number: int) -> Ask:
        answers = [
            Answer(cell, self.choices[mark], mark) if self.choices else Answer(cell, mark)
            for cell, mark in self.ways.items()
        ]
        answers.sort(key=lambda answer: (answer.letter, answer.leads_to))
        return Ask(self.question.text, answers, number, self.question.figure)

    def unsolved(self, longest: Item) -> Item:
        choices = tuple((self.choices or {}).items())
        return Item(self.question.text, choices, longest, self.question.figure)

    def solved(self, leads_to: str) -> Item:
        text, right = f"{self.question.text} {leads_to}", self.question.right
        item = Item(text, ((self.letter, right),)) if self.letter else Item(f"{text} {right}")
        return item._replace(figure=self.question.figure)

    def explained(self, leads_to: str) -> Item:
        """With the misconception behind each wrong answer at its fork."""
        shown = self.choices or {answer: answer for answer in sorted(self.ways.values())}
        why = dict(zip(self.question.wrong, self.question.why, strict=False))
        remarks = (
            f"({mark}) {answer}: {why[answer]}" if self.choices else f"{answer}: {why[answer]}"
            for mark, answer in shown.items()
            if answer in why
        )
        return self.solved(leads_to)._replace(remarks=tuple(remarks))


def puzzle(options: Options) -> Puzzle:
    check_cell_count(options)
    check_search(options, carving_work(options) * DRAFTING_WORK)
    _, rng = translator(options), stream(options, "labels")
    questions, bounds = _questions(options)
    answers = [answer for each in bounds for answer in (each.right, *each.wrong)]
    lettered = _is_lettered(options, answers)
    forked = with_forks(options, [min(len(each.wrong), MOST_WRONG_WAYS) for each in questions])
    (maze, forks), route = forked, forked.route
    placed = list(zip(questions, forks, strict=True))
    asked = by_letter(options, placed, rng) if lettered else [in_cells(*p, rng) for p in placed]
    numbered = circles(options, forked, asked, rng)
    labels = _labels(numbered)
    discs = [label["cell"] for label in labels if label["role"] == "fork"]
    figure = QuizFigure(
        maze,
        look_of(options),
        {label["cell"]: label["text"] for label in labels},
        _label_box([] if lettered else answers),
        route,
        diamonds_for(maze, route, discs, stream(options, "check")),
        discs,
    )
    longest = [
        _longest(each) if lettered else Item(each.text, figure=each.figure) for each in bounds
    ]
    # Between two sums a dash would be a minus, and not every topic asks what something equals.
    leads_to = "—" if options[ROWS] else "→" if options[TOPIC] else "="
    listing = Listing(
        unsolved=[each.unsolved(room) for each, room in zip(asked, longest, strict=True)],
        solved=[each.solved(leads_to) for each in asked],
        answers=[each.answer for each in asked],
    )
    title = topic_title(options) if options[TOPIC] else _("Quiz maze")
    instructions = _("At each numbered circle, answer that question and follow the right answer.")
    listed = [label | {"text": plain(label["text"])} for label in labels]
    data = {"labels": listed, "questions": list(_questions_data(asked, options[SOLUTION]))}
    made = checked_puzzle(options, figure, title, instructions, **data)

    def course() -> Course:
        asks = {each.cell: each.on_screen(number) for number, each in numbered}
        return replace(made.course(), asks=asks, route=figure.route)

    notes = _left_out(asked, _) if options[ROWS] else []
    quiz = replace(made, listing=listing, course=course, notes=notes)
    quiz = at_level(quiz, options, true_level(options))
    if not any(each.why for each in questions):
        return quiz
    reasons = listing._replace(solved=[each.explained(leads_to) for each in asked])
    legend = _("Under each answer are the mistakes that lead to its wrong ones.")
    return replace(quiz, explained=replace(quiz, listing=reasons, instructions=legend))


def _left_out(asked: Sequence[Asked], _: Translate) -> list[str]:
    cut = [str(n) for n, each in enumerate(asked, 1) if len(each.ways) <= len(each.question.wrong)]
    if len(cut) == 1:
        note = _("Question {numbers} has too many wrong answers for its fork, so not all are used.")
    else:
        note = _(
            "Questions {numbers} have too many wrong answers for their forks, so not all are used."
        )
    return [note.format(numbers=", ".join(cut))] if cut else []


def _work(options: Options) -> int:
    labels = LABELS_EACH * question_count(options)
    return carving_work(options) * DRAFTING_WORK + printing_work(options, labels)


def _questions(options: Options) -> tuple[list[Question], list[Question]]:
    """This seed's questions; and the longest that any seed could give, to keep room for."""
    if options[ROWS] or options[TOPIC]:
        questions = questions_for(options, options[QUESTIONS])
        return questions, questions
    firsts, seconds = numbers_in(options[NUMBERS]), numbers_in(options[SECOND] or options[NUMBERS])
    arithmetic = Arithmetic(options[OPERATIONS].split(), firsts, seconds)
    if signs := arithmetic.impossible():
        message = N_("With these numbers, {sign} gives no whole answer of 0 or more.")
        raise Refusal("second" if options[SECOND] else "numbers", message, sign=signs[0])
    rng = stream(options, "questions")
    questions = arithmetic.questions(options[QUESTIONS], rng, translator(options))
    if len(questions) < options[QUESTIONS]:
        message = N_("The different questions with these numbers come to only {count}.")
        count = len(questions)
        raise TooManyQuestions("questions", message, count=count).remedied_by(questions=count)
    widest = str(arithmetic.ceiling)
    bound = Question(arithmetic.longest_text, widest, (widest,) * MOST_WRONG_WAYS)
    return questions, [bound] * len(questions)


def _is_lettered(options: Options, answers: Sequence[str]) -> bool:
    if options[CHOICES] != "auto":
        return options[CHOICES] == "letters"
    if options[TOPIC]:  # only whole numbers are written alike in every language
        return not all(re.fullmatch("[0-9]{1,3}", answer) for answer in answers)
    return not answers_fit_cells(options, answers)


@Revised
def answers_fit_cells(_options: Options, answers: Sequence[str]) -> bool:
    return all(map(SHORT_ANSWER.fullmatch, answers))


def in_cells(question: Question, fork: Fork, rng: Rng) -> Asked:
    ways = dict(zip(fork.wrong, rng.shuffled(question.wrong), strict=False))
    ways[fork.right] = question.right
    return Asked(fork.cell, question, ways, None)


@Revised
def by_letter(
    _options: Options, placed: Sequence[tuple[Question, Fork]], rng: Rng, /
) -> list[Asked]:
    """Among forks with as many ways, each letter is right equally often."""
    counts = [len(fork.wrong) + 1 for _, fork in placed]
    decks = {
        ways: rng.shuffled(list(islice(cycle(rng.shuffled(range(ways))), forks)))
        for ways, forks in Counter(counts).items()
    }
    asked = []
    for (question, fork), ways in zip(placed, counts, strict=True):
        cells = rng.shuffled(fork.wrong)
        cells.insert(decks[ways].pop(), fork.right)
        asked.append(with_letters(in_cells(question, fork, rng), fork, cells))
    return asked


def with_letters(asked: Asked, fork: Fork, cells: Sequence[Cell]) -> Asked:
    """The answers move to the list, and `cells` hold A, B and C."""
    letters = dict(zip(cells, ascii_uppercase, strict=False))
    meanings = {letter: asked.ways[cell] for cell, letter in letters.items()}
    return asked._replace(ways=letters, choices=meanings, letter=letters[fork.right])


def _longest(question: Question) -> Item:
    answers = question.right, *sorted(question.wrong, key=ems)[-MOST_WRONG_WAYS:]
    choices = tuple(zip(ascii_uppercase, answers, strict=False))
    return Item(question.text, choices, figure=question.figure)


def _label_box(answers: Sequence[str]) -> tuple[float, float]:
    """Its diagonal is long enough for a fork's disc too."""
    height = DIGIT_HEIGHT if all(map(str.isdecimal, answers)) else LETTER_HEIGHT
    maths = [set_text(answer) for answer in answers if has_maths(answer)]
    widths = [ems(answer) for answer in answers if not has_maths(answer)]
    widths += (each.width for each in maths)
    height = max([height, *(each.height for each in maths)])
    return max([sqrt(max(DISC_EMS**2 - height**2, 0)), *widths]), height


@Revised
def circles(
    _options: Options, _forked: Forked, asked: Sequence[Asked], _rng: Rng, /
) -> list[tuple[int, Asked]]:
    """Each question that stands in the maze, with its number."""
    return list(enumerate(asked, 1))


def _labels(numbered: Iterable[tuple[int, Asked]]) -> list[dict[str, Any]]:
    """In the order of their cells, which does not tell the right answer."""
    labels: list[dict[str, Any]] = []
    for number, each in numbered:
        texts = [(each.cell, str(number), "fork"), *((*way, "answer") for way in each.ways.items())]
        labels += ({"cell": c, "text": t, "role": role, "question": number} for c, t, role in texts)
    return sorted(labels, key=lambda label: label["cell"])


def _questions_data(asked: Sequence[Asked], solved: bool) -> Iterator[dict[str, Any]]:
    for number, each in enumerate(asked, 1):
        yield {
            "number": number,
            "cell": each.cell,
            "text": plain(each.question.text),
            **each.question.figure_data,
            "choices": each.choices and {key: plain(text) for key, text in each.choices.items()},
            "answer": plain(each.question.right) if solved else None,
        }


KIND = Kind(
    name="quiz",
    number=3,
    groups=[*LABELLED_GROUPS, TOPIC_GROUP, QUIZ_GROUP],
    make=puzzle,
    work=_work,
    sizing=LABELLED_SIZING,
    label=N_("Quiz"),
    summary=N_("Only the right answers show the way."),
    starter={"level": "3", "topic": "times-tables"},
    sample="size=6x5&questions=2&seed=3",
)
