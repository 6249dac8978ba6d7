"""A whole puzzle: questions in boxes, answers on arrows, and tokens that check the route."""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from mazesheets.content.question import Question
from mazesheets.core.rng import Rng
from mazesheets.options.edition import Revised
from mazesheets.options.level import LEVEL
from mazesheets.options.schema import Options
from mazesheets.puzzles.boxes.guessing import lucky_guesses
from mazesheets.puzzles.boxes.network import Answers, Network, Place, networks
from mazesheets.puzzles.common.check import is_telling

TRIES = 30
LARGEST_TOKEN, LARGEST_TOKEN_AT_LEVEL = 9, {1: 3, 2: 4}


class Arrow(NamedTuple):
    tail: int
    head: int
    answer: int  # 0 for the right one, and from 1 for its question's wrong ones

    @property
    def is_right(self) -> bool:
        return self.answer == 0


class Board(NamedTuple):
    """It holds no words, so it is the same in every language."""

    places: tuple[Place, ...]
    questions: tuple[int, ...]  # which one each box asks; the finish asks none
    arrows: tuple[Arrow, ...]  # in order of their boxes, which tells nothing
    tokens: tuple[int, ...]
    route: tuple[int, ...]

    @property
    def total(self) -> int:
        return sum(self.tokens[box] for box in self.route)

    def exits(self, box: int) -> list[int]:
        return [arrow.head for arrow in self.arrows if arrow.tail == box]

    def is_two_way(self, arrow: Arrow) -> bool:
        return arrow.tail in self.exits(arrow.head)


def board_of(
    options: Options, questions: Sequence[Question], places: Sequence[Place], rng: Rng
) -> Board:
    largest_token = LARGEST_TOKEN_AT_LEVEL.get(options[LEVEL] or 0, LARGEST_TOKEN)
    order = rng.shuffled(range(len(questions)))
    answers = [(question.right, *question.wrong) for question in questions]
    network, tokens = next(
        (network, tokens)
        for network in networks(options, places, [answers[number] for number in order], rng)
        if (tokens := _tokens(network, largest_token, rng))
    )
    order = varied_on_route(options, order, answers, network.route)
    arrows = _arrows(network, [answers[number] for number in order], rng)
    return Board(tuple(places), tuple(order), arrows, tokens, tuple(network.route))


@Revised
def varied_on_route(
    _options: Options, order: Sequence[int], answers: Answers, route: Sequence[int], /
) -> list[int]:
    """A question whose answer repeats on the route changes boxes with one off it, if that helps."""
    varied, on_route = list(order), route[:-1]
    off_route = [box for box in range(len(order)) if box not in route]
    for box, other in product(on_route, off_route):
        met = Counter(answers[varied[each]][0] for each in on_route)
        own, offered = answers[varied[box]], answers[varied[other]]
        if len(own) == len(offered) and met[own[0]] > met[offered[0]] + 1:
            varied[box], varied[other] = varied[other], varied[box]
    return varied


def _tokens(network: Network, largest: int, rng: Rng) -> tuple[int, ...] | None:
    for _ in range(TRIES):
        tokens = (*(1 + rng.below(largest) for _ in network.exits[1:]), 0)
        total, *totals = (sum(tokens[b] for b in way) for way in (network.route, *network.ways))
        if is_telling(total, totals):
            return tokens
    return None


def _arrows(network: Network, answers: Sequence[Sequence[str]], rng: Rng) -> tuple[Arrow, ...]:
    """With the wrong answers that leave a guesser the least hope."""

    def deal() -> list[list[int]]:
        return [
            [0, *rng.shuffled(range(1, len(own)))][: len(exits)]
            for own, exits in zip(answers, network.exits, strict=False)
        ]

    def luck(dealt: list[list[int]]) -> int:
        shown = [[own[n] for n in numbers] for own, numbers in zip(answers, dealt, strict=True)]
        return lucky_guesses(shown, network.route[:-1])

    tried = []
    for _ in range(TRIES):
        dealt = deal()
        tried.append((luck(dealt), dealt))
        if not tried[-1][0]:
            break
    _, best = min(tried, key=lambda each: each[0])
    arrows = (
        Arrow(box, head, answer)
        for box, numbers in enumerate(best)
        for head, answer in zip(network.exits[box], numbers, strict=True)
    )
    return tuple(sorted(arrows))
