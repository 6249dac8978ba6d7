"""Quiz: each numbered fork asks a question, and each way out of it carries an answer."""

from collections.abc import Iterable, Iterator, Sequence
from string import ascii_uppercase
from typing import Annotated, Any, ClassVar, NamedTuple, Self

from mazesheets.collections.pack import puzzle_kind
from mazesheets.core.grid import Cell
from mazesheets.core.maze import Maze
from mazesheets.core.rng import Rng, derived
from mazesheets.layout.listing import Item, Listing
from mazesheets.layout.typeset import ems, isolated
from mazesheets.making.labelled import (
    DIGIT_HEIGHT,
    LETTER_HEIGHT,
    LabelledOptions,
    check_cell_count,
    check_search,
)
from mazesheets.making.walled import Puzzle
from mazesheets.options.ranges import numbers_in
from mazesheets.puzzles.quiz.arithmetic import Arithmetic
from mazesheets.puzzles.quiz.drafting import with_forks
from mazesheets.puzzles.quiz.figure import DISC_EMS, QuizFigure
from mazesheets.puzzles.quiz.forks import Fork, decoy
from mazesheets.puzzles.quiz.options import ARITHMETIC, QuizRule
from mazesheets.readers.questions import MOST_QUESTIONS, Question, questions_in
from mazesheets.words import N_, Refusal

SIZE = 12
SIDE_FOR_QUESTIONS = {12: SIZE, 16: 15, MOST_QUESTIONS: 17}
QUESTIONS_AT_LEVEL = {1: 2, 2: 4}
MOST_WRONG_WAYS = 2
DRAFTING_WORK = 40  # finding a maze with the forks takes as long as carving so many
LABELS_EACH = 9  # for a question, with its decoys and its line in the list
BETWEEN_CHOICES = " \u2002"
WIDEST_IN_A_CELL = 1.9  # in ems: three digits
_FIXED = ("start", "finish", "placement", "difficulty")


class QuizOptions(QuizRule, LabelledOptions):
    kind: ClassVar[str] = "quiz"

    width: Annotated[int, LabelledOptions.declared()["width"]] = SIZE
    height: Annotated[int, LabelledOptions.declared()["height"]] = SIZE

    @property
    def asked(self) -> int:
        return len(questions_in(self.rows)) if self.rows else self.questions

    @property
    def work(self) -> int:
        return self.carving_work * DRAFTING_WORK + self.printing_work(LABELS_EACH * self.asked)

    def applies(self, name: str) -> bool:
        unused = name in _FIXED or (self.rows and name in ARITHMETIC)
        return not unused and super().applies(name)

    def implied(self) -> dict[str, Any]:
        preset = super().implied() | {"difficulty": "none"}
        if self.level in QUESTIONS_AT_LEVEL:
            preset["questions"] = QUESTIONS_AT_LEVEL[self.level]
        if "width" not in preset:
            side = next(side for most, side in SIDE_FOR_QUESTIONS.items() if self.asked <= most)
            preset |= {"width": side, "height": side}
        return preset

    def settled(self) -> Self:
        for name in self.parameters():
            if name == "difficulty" and self.difficulty != "none":
                raise Refusal(name, N_("A quiz is as hard as its questions. Leave this out."))
            if name in ("start", "finish", "placement"):
                message = N_("A quiz is built around its route, so start and finish cannot move.")
                raise Refusal(name, message)
            if self.rows and name in ARITHMETIC:
                raise Refusal(name, N_("This is for arithmetic. Leave out either it or your rows."))
        return super().settled()


class Asked(NamedTuple):
    """A question at its fork."""

    cell: Cell
    question: Question
    ways: dict[Cell, str]  # what stands in the first cell of each
    choices: dict[str, str] | None  # what each letter stands for
    text: str  # in the list
    answer: str  # in the key


def puzzle(options: QuizOptions) -> Puzzle:
    check_cell_count(options)
    check_search(options.carving_work * DRAFTING_WORK)
    _, rng = options.translate, Rng(derived(options.seed_number, "labels"))
    questions, bounds = _questions(options)
    answers = [answer for each in bounds for answer in (each.right, *each.wrong)]
    too_wide = max(map(ems, answers)) > WIDEST_IN_A_CELL
    lettered = options.choices == "letters" or (options.choices == "auto" and too_wide)
    maze, forks = with_forks(options, [min(len(each.wrong), MOST_WRONG_WAYS) for each in questions])
    ask = _lettered if lettered else _in_cells
    asked = [ask(question, fork, rng) for question, fork in zip(questions, forks, strict=True)]
    labels = _labels(asked, _decoys(maze, forks, asked, rng))
    figure = QuizFigure(
        maze,
        options.look,
        {label["cell"]: label["text"] for label in labels},
        _label_box([] if lettered else answers),
        [label["cell"] for label in labels if label["role"] == "fork"],
    )
    longest = [_longest(each) if lettered else each.text for each in bounds]
    listing = Listing(
        unsolved=[Item(each.text, room) for each, room in zip(asked, longest, strict=True)],
        solved=[Item(_solved(each, is_sum=not options.rows)) for each in asked],
        answers=[each.answer for each in asked],
    )
    instructions = _("At each numbered circle, answer that question and follow the right answer.")
    words = options.title or _("Quiz maze"), options.instructions or instructions
    data = {"labels": labels, "questions": list(_questions_data(asked, options.solution))}
    return Puzzle(options, figure, *words, more_data=data, listing=listing)


def _questions(options: QuizOptions) -> tuple[list[Question], list[Question]]:
    """This seed's, and in the place of each the longest that any seed could give."""
    if options.rows:
        questions = questions_in(options.rows)
        return questions, questions
    firsts, seconds = numbers_in(options.numbers), numbers_in(options.second or options.numbers)
    arithmetic = Arithmetic(options.operations.split(), firsts, seconds)
    if signs := arithmetic.impossible():
        message = N_("With these numbers, {sign} gives no whole answer of 0 or more.")
        raise Refusal("second" if options.second else "numbers", message, sign=signs[0])
    rng = Rng(derived(options.seed_number, "questions"))
    questions = arithmetic.questions(options.questions, rng, options.translate)
    if len(questions) < options.questions:
        message = N_(
            "The different questions with these numbers come to only {count}. "
            "Ask for fewer, or add numbers."
        )
        raise Refusal("questions", message, count=len(questions))
    widest = str(arithmetic.ceiling)
    bound = Question(arithmetic.longest_text, widest, (widest,) * MOST_WRONG_WAYS)
    return questions, [bound] * len(questions)


def _in_cells(question: Question, fork: Fork, rng: Rng) -> Asked:
    ways = dict(zip(fork.wrong, rng.shuffled(question.wrong), strict=False))
    ways[fork.right] = question.right
    return Asked(fork.cell, question, ways, None, question.text, question.right)


def _lettered(question: Question, fork: Fork, rng: Rng) -> Asked:
    answers = _in_cells(question, fork, rng).ways
    letters = dict(zip(rng.shuffled(list(answers)), ascii_uppercase, strict=False))
    choices = {cell: _choice(letter, answers[cell]) for cell, letter in letters.items()}
    text = BETWEEN_CHOICES.join([question.text, *choices.values()])
    meanings = {letter: answers[cell] for cell, letter in letters.items()}
    return Asked(fork.cell, question, letters, meanings, text, choices[fork.right])


def _choice(letter: str, answer: str) -> str:
    return f"({letter})\u00a0{isolated(answer)}"


def _longest(question: Question) -> str:
    answers = question.right, *sorted(question.wrong, key=ems)[-MOST_WRONG_WAYS:]
    return BETWEEN_CHOICES.join([question.text, *(_choice("A", answer) for answer in answers)])


def _solved(asked: Asked, is_sum: bool) -> str:
    return f"{asked.question.text} {'=' if is_sum else '—'} {asked.answer}"


def _label_box(answers: Sequence[str]) -> tuple[float, float]:
    """Large enough for a fork's disc too."""
    height = DIGIT_HEIGHT if all(map(str.isdecimal, answers)) else LETTER_HEIGHT
    return max([DISC_EMS, *map(ems, answers)]), height


def _decoys(
    maze: Maze, forks: Sequence[Fork], asked: Sequence[Asked], rng: Rng
) -> Iterator[tuple[int, Asked]]:
    """Wrong ways lead to the next number too, or a pupil could just go from circle to circle."""
    for number, (fork, following) in enumerate(zip(forks, asked[1:], strict=False), 2):
        *wrong, right = sorted(following.ways, key=lambda cell: cell == forks[number - 1].right)
        for way in fork.wrong:
            if found := decoy(maze, fork.cell, way, len(following.ways)):
                cell, onward = found
                texts = map(following.ways.__getitem__, (right, *wrong))
                ways = dict(zip(rng.shuffled(onward), texts, strict=False))
                yield number, following._replace(cell=cell, ways=ways)


def _labels(asked: Sequence[Asked], decoys: Iterable[tuple[int, Asked]]) -> list[dict[str, Any]]:
    """In the order of their cells, which does not tell the right answer."""
    labels: list[dict[str, Any]] = []
    for number, each in (*enumerate(asked, 1), *decoys):
        texts = [(each.cell, str(number), "fork"), *((*way, "answer") for way in each.ways.items())]
        labels += ({"cell": c, "text": t, "role": role, "question": number} for c, t, role in texts)
    return sorted(labels, key=lambda label: label["cell"])


def _questions_data(asked: Sequence[Asked], solved: bool) -> Iterator[dict[str, Any]]:
    for number, each in enumerate(asked, 1):
        yield {
            "number": number,
            "cell": each.cell,
            "text": each.question.text,
            "choices": each.choices,
            "answer": each.question.right if solved else None,
        }


QUIZ = puzzle_kind(
    QuizOptions,
    puzzle,
    label=N_("Quiz"),
    summary=N_("Only the right answers lead out."),
    starter={"operations": "+ -"},
    sample="size=6x5&questions=2&seed=3",
)
