"""The kinds of sheet that are one maze to solve, and so go into packs, class sets and codes."""

from typing import Any

from mazesheets.kind import Kind
from mazesheets.puzzles.maze import MAZE
from mazesheets.puzzles.multiples import MULTIPLES
from mazesheets.puzzles.multiples.options import MultiplesRule
from mazesheets.puzzles.picture import PICTURE
from mazesheets.puzzles.quiz import QUIZ
from mazesheets.puzzles.quiz.options import QuizRule
from mazesheets.puzzles.spelling import SPELLING
from mazesheets.puzzles.spelling.options import SpellingRule

PUZZLES: dict[str, Kind[Any]] = {
    kind.name: kind for kind in (MAZE, MULTIPLES, SPELLING, QUIZ, PICTURE)
}


class Rules(QuizRule, SpellingRule, MultiplesRule):
    """The options that only one of them has."""
