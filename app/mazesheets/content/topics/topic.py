"""What a topic is: a function that sets problems, in steps that get harder."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from typing import NamedTuple

from mazesheets.content.topics.region import UK, Region
from mazesheets.core.rng import Rng
from mazesheets.draw.diagram import Diagram
from mazesheets.words import N_, Phrase

OVER = "\u2044"  # the fraction slash: what stands on its two sides is printed stacked
WRONG_ANSWERS = 2  # as many as a box or a fork has room for
DRAWS = 20

Number = int | Fraction | Decimal


class Written(NamedTuple):
    """An answer in a form of its own: with a unit, a letter or a remainder, or unsimplified."""

    text: str  # maths, or a `Phrase`
    value: Hashable  # two answers are the same if this is


Answer = Number | Written
# By the misconception that leads to them, as the key words it. None where that one does not arise.
Slips = Mapping[str, Answer | Sequence[Answer | None] | None]


class Slip(NamedTuple):
    why: str
    answer: Answer


class Problem(NamedTuple):
    wording: str  # words marked for translation, with a {} for each of `parts`; or just "{}"
    parts: tuple[str, ...]  # each is maths in English signs, or a `Phrase`
    answer: Answer
    slips: Slips
    most: int | None = None  # for the youngest: no wrong answer is above this, or below zero
    # Its labels are as `parts`, and its description is words with a {field} for any of its data.
    figure: Diagram | None = None

    @property
    def each_slip(self) -> list[Slip]:
        return [
            Slip(why, answer)
            for why, found in self.slips.items()
            for answer in ([found] if isinstance(found, Answer) else found or ())
            if answer is not None
        ]

    @property
    def wrong(self) -> list[Slip]:
        """Each different wrong answer that pupils could give, under its first name."""
        by_value: dict[Hashable, Slip] = {}
        for slip in self.each_slip:
            value = value_of(slip.answer)
            if self.most is None or not isinstance(value, Number) or 0 <= value <= self.most:
                by_value.setdefault(value, slip)
        by_value.pop(value_of(self.answer), None)
        return list(by_value.values())


class Strand(Enum):
    NUMBER = N_("Number")
    FRACTIONS = N_("Fractions and decimals")
    RATIO = N_("Ratio and proportion")
    MEASURE = N_("Measurement")
    GEOMETRY = N_("Geometry")
    STATISTICS = N_("Statistics and probability")
    ALGEBRA = N_("Algebra")


class Step(NamedTuple):
    level: int
    year: int  # in England; 0 is Reception
    grade: int  # in the US; 0 is Kindergarten
    standard: str | None  # its code in the Common Core, if that has one for it


class Topic(NamedTuple):
    name: str
    label: str
    strand: Strand
    steps: tuple[Step, ...]  # at consecutive levels
    # Given an `Rng` and the step, from 0; and by keyword `of` and `region`, if it declares them.
    function: Callable[..., Problem]
    words: str = ""  # what else teachers call it, for searches
    pictured: bool = False
    of: range | None = None  # the numbers that a teacher may choose to practise
    regional: bool = False  # whether it has money or units
    title_of: str = ""  # in place of the label, once she has chosen {numbers}

    @property
    def levels(self) -> range:
        return range(self.steps[0].level, self.steps[-1].level + 1)

    def __call__(self, rng: Rng, step: int, **told: object) -> Problem:
        """So that its function can call itself by name, to draw again."""
        return self.function(rng, step, **told)

    def problem(self, rng: Rng, step: int, of: Sequence[int] = (), region: Region = UK) -> Problem:
        """Passes over numbers with which slips give the right answer, or the same wrong one."""
        for _ in range(DRAWS):
            if len((drawn := self.draw(rng, step, of, region)).wrong) >= WRONG_ANSWERS:
                break
        return drawn

    def draw(self, rng: Rng, step: int, of: Sequence[int] = (), region: Region = UK) -> Problem:
        told: dict[str, object] = {"region": region} if self.regional else {}
        if self.of:
            told["of"] = [number for number in of if number in self.of]
        return self(rng, step, **told)


def topic(
    name: str,
    label: str,
    strand: Strand,
    *steps: Step,
    words: str = "",
    pictured: bool = False,
    of: range | None = None,
    regional: bool = False,
    title_of: str = "",
) -> Callable[[Callable[..., Problem]], Topic]:
    """Declares the function below it to be a topic."""
    return lambda setter: Topic(
        name, label, strand, steps, setter, words, pictured, of, regional, title_of
    )


def sum_of(maths: str, answer: Answer, slips: Slips) -> Problem:
    """A problem with no words."""
    return Problem("{}", (maths,), answer, slips)


def worded(wording: str, *parts: str | Answer, answer: Answer, slips: Slips) -> Problem:
    maths = tuple(part if isinstance(part, str) else shown(part) for part in parts)
    return Problem(wording, maths, answer, slips)


def pictured(
    wording: str, *parts: str | Answer, figure: Diagram, answer: Answer, slips: Slips
) -> Problem:
    return worded(wording, *parts, answer=answer, slips=slips)._replace(figure=figure)


def word(text: str) -> Written:
    """An answer that is translated, such as "acute"."""
    return Written(Phrase(text), text)


def within(most: int, problem: Problem) -> Problem:
    return problem._replace(most=most)


def between(rng: Rng, least: int, most: int) -> int:
    return least + rng.below(most - least + 1)


def shown(answer: Answer) -> str:
    """A fraction is in its lowest terms, and a decimal has no trailing zeros."""
    if isinstance(answer, Written):
        return answer.text
    text = f"{answer.normalize():f}" if isinstance(answer, Decimal) else str(answer)
    return text.replace("-", "−").replace("/", OVER)


def value_of(answer: Answer) -> Hashable:
    return answer.value if isinstance(answer, Written) else answer
